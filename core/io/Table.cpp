#include "core/io/Table.h"

#include "core/io/Files.h"
#include "core/io/Gdal.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextStream>

#include <cpl_csv.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Table)
};

constexpr std::array separators{',', ';', '\t', '|'};
constexpr qint64 mostBytes = qint64{256} << 20;
constexpr qsizetype mostFields = 20'000'000;
constexpr int mostLinesAboveHeader = 100;

void checkFieldCount(qsizetype count)
{
    if (count > mostFields)
        throw Error(Text::tr("it has more than the limit of %L1 fields").arg(mostFields));
}

/// As UTF-8.
QByteArray textOf(const QString& path)
{
    const auto decoded = [](const QByteArray& bytes) {
        const QString text = QTextStream(bytes).readAll();
        if (text.contains(QChar::Null))
            throw Error(Text::tr("it is not a text file; save the table as CSV"));
        return text.toUtf8();
    };
    decoded(beginningOf(path));
    QByteArray text = decoded(readFile(path, mostBytes));
    checkFieldCount(std::ranges::count_if(std::as_const(text), [](char letter) {
        return letter == '\n' || std::ranges::contains(separators, letter);
    }));
    if (text.count('"') % 2 != 0) // the rows after it would pass for one field
        throw Error(Text::tr("a quotation mark is never closed"));
    return text;
}

QString keyOf(const QString& name)
{
    static const QRegularExpression noise(R"(\(.*\)|\[.*\]|[^a-z0-9])");
    return name.left(200).toLower().remove(noise);
}

int indexOf(const QStringList& header, const QString& name)
{
    const auto found = std::ranges::find(header, keyOf(name), keyOf);
    return found == header.end() ? -1 : int(found - header.begin());
}

class Records {
public:
    Records(const gdal::MemoryFile& file, char separator)
        : m_file(VSIFOpenL(file.path(), "rb"), VSIFCloseL), m_separator(separator)
    {
    }

    std::optional<Table::Row> next()
    {
        const CPLStringList fields(CSVReadParseLine2L(m_file.get(), m_separator));
        if (!fields.List())
            return {};
        Table::Row row{++m_line};
        for (int index = 0; index < fields.size(); ++index)
            row.fields << QString::fromUtf8(fields[index]).trimmed();
        while (!row.fields.isEmpty() && row.fields.last().isEmpty())
            row.fields.removeLast();
        return row;
    }

private:
    std::unique_ptr<VSILFILE, int (*)(VSILFILE*)> m_file;
    char m_separator;
    int m_line = 0;
};

} // namespace

Table::Table(const QString& path, const QStringList& required)
{
    const QByteArray text = textOf(path);
    const gdal::MemoryFile file(text);
    QStringList fewestMissing = required;
    for (const char separator : separators) {
        Records records(file, separator);
        for (auto row = records.next(); row && row->line <= mostLinesAboveHeader && m_header.isEmpty();
             row = records.next()) {
            QStringList missing = required;
            missing.removeIf([&](const QString& name) { return indexOf(row->fields, name) >= 0; });
            if (missing.size() < fewestMissing.size())
                fewestMissing = missing;
            if (!missing.isEmpty())
                continue;
            m_header = row->fields;
            while ((row = records.next()))
                if (!row->fields.isEmpty() && row->fields != m_header)
                    m_rows.push_back(std::move(*row));
        }
    }
    if (m_header.isEmpty())
        throw Error(Text::tr("no header row has all of the columns %1; it lacks %2")
                        .arg(required.join(", "), fewestMissing.join(", ")));
    for (const QString& name : required)
        if (indexOf(m_header.mid(column(name) + 1), name) >= 0)
            throw Error(Text::tr("two columns are called %1").arg(name));
    checkFieldCount(std::ssize(m_rows) * m_header.size());
    for (Row& row : m_rows) {
        if (row.fields.size() > m_header.size())
            throw Error(Text::tr("line %1 has more fields than the header; is a decimal comma unquoted?")
                            .arg(row.line));
        row.fields.resize(m_header.size());
    }
    for (qsizetype index = m_header.size() - 1; index >= 0; --index) {
        if (!m_header[index].isEmpty() ||
            std::ranges::any_of(m_rows, [&](const Row& row) { return !row.fields[index].isEmpty(); }))
            continue;
        m_header.remove(index);
        for (Row& row : m_rows)
            row.fields.remove(index);
    }
}

int Table::column(const QString& name) const
{
    return indexOf(m_header, name);
}

QString csvLine(const QStringList& fields)
{
    QString line;
    for (QString field : fields) {
        if (!field.isEmpty() && QStringView(u"=+-@\t\r").contains(field[0])) {
            bool isNumber = false;
            field.toDouble(&isNumber);
            field.prepend(isNumber ? "" : "'");
        }
        if (std::ranges::any_of(field,
                                [](QChar letter) { return QStringView(u",;\"\t\r\n").contains(letter); }))
            field = '"' + field.replace('"', "\"\"") + '"';
        line += field + ',';
    }
    return line.chopped(1) + '\n';
}

} // namespace defilade
