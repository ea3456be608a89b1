#include "core/io/tactics/CheckTable.h"

#include "core/hex/HexRules.h"
#include "core/io/Table.h"
#include "core/io/Typed.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CheckTable)
};

/// In whatever words people use for it, or as the `visible` column of a file of sight lines.
Check::Must parseMust(const QString& text)
{
    static const QRegularExpression noise("^must|only$|[^a-z0-9]");
    static const std::array<QStringList, 3> spellings{
        {{"see", "sees", "seen", "visible", "clear", "yes", "true", "1"},
         {"notsee", "notsees", "notseen", "doesnotsee", "cannotsee", "hidden", "blocked", "no", "false", "0"},
         {"hulldown"}}};
    const QString word = text.toLower().remove(noise);
    for (std::size_t index = 0; index < spellings.size(); ++index)
        if (spellings[index].contains(word))
            return Check::Must(index);
    throw Error(Text::tr("“%1” is none of %2").arg(text.left(40), mustKeys().join(", ")));
}

/// 0.6, 60% or 60.
double parseShare(const QString& text)
{
    const bool hasSign = text.endsWith('%');
    const double number = checkedRange(parseNumber(hasSign ? text.chopped(1).trimmed() : text), 0, 100);
    return hasSign || number > 1 ? number / 100 : number;
}

class RowReader {
public:
    RowReader(const Table& table, const Document& map) : m_map(map)
    {
        for (const char* name : {"name", "share", "rules", "from_col", "from_row", "eye", "to_col", "to_row",
                                 "target", "from_area", "to_area"})
            m_columns[name] = table.column(name);
        for (const char* name : {"visible", "expected", "expect", "must"})
            if (table.column(name) >= 0)
                m_columns["must"] = table.column(name);
        if (!m_columns.contains("must"))
            throw Error(Text::tr("there is no column “must”, to hold one of %1").arg(mustKeys().join(", ")));
    }

    Check read(const QStringList& fields)
    {
        static const QRegularExpression guard("^'(?=[=+@-])"); // which `csvLine` puts before a formula
        m_fields = fields;
        Check check{text("name").remove(guard), end("from", "eye"), end("to", "target"),
                    get("must", parseMust)};
        if (check.name.contains(QChar::ReplacementCharacter))
            throw Error(Text::tr("its name is not in UTF-8; save the table as “CSV UTF-8”"));
        check.share = text("share").isEmpty() ? Check::usualShare(check.must) : get("share", parseShare);
        if (!text("rules").isEmpty())
            check.rules = get("rules", [](const QString& id) { return hexRuleSet(id).id; });
        if (check.must == Check::Must::HullDown && !check.rules.isEmpty())
            throw Error(Text::tr("hex rules know nothing of hull-down"));
        if (check.must == Check::Must::HullDown &&
            !check.line({}, {}, m_map.catalogue()).target(m_map.catalogue()).hasHull())
            throw Error(Text::tr("to be hull-down, the target must be a vehicle, such as tank"));
        check.checkSize();
        return check;
    }

private:
    QString text(const QString& column) const { return m_fields.value(m_columns[column]); }

    template <typename Parse>
    std::invoke_result_t<Parse, QString> get(const QString& column, const Parse& parse) const
    {
        return concerning(column, [&] { return parse(text(column)); });
    }

    CheckEnd end(const QString& side, const QString& heightColumn) const
    {
        CheckEnd end{
            text(side + "_area").isEmpty()
                ? Place(checkedCell({get(side + "_col", parseWhole), get(side + "_row", parseWhole)},
                                    m_map.size()))
                : get(side + "_area", [&](const QString& typed) { return parsePlace(typed, m_map.size()); })};
        const QString height = text(heightColumn);
        if (rowNamed(m_map.catalogue().units, height) >= 0 || (!height.isEmpty() && height[0].isLetter()))
            end.type =
                get(heightColumn, [&](const QString& name) { return m_map.catalogue().unitNamed(name); });
        else if (!height.isEmpty())
            end.height = get(heightColumn, parseHeight);
        return end;
    }

    const Document& m_map;
    QMap<QString, int> m_columns;
    QStringList m_fields;
};

QString areaText(const Place& place)
{
    QStringList parts;
    for (const CellRect part : place.parts())
        parts << QStringLiteral("%1,%2 to %3,%4")
                     .arg(part.left)
                     .arg(part.top)
                     .arg(part.right - 1)
                     .arg(part.bottom - 1);
    return place.isPoint() ? QString() : parts.join("; ");
}

QString numberText(double value)
{
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

} // namespace

Place parsePlace(const QString& text, MapSize size)
{
    static const QRegularExpression part(R"(\G[\s;]*(\d+\s*,\s*\d+)(?:\s*(?::|to)\s*(\d+\s*,\s*\d+))?[\s;]*)",
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<CellRect> parts;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts.push_back(CellRect::spanning(parseCell(match.captured(1), size),
                                           parseCell(match.captured(match.lastCapturedIndex()), size)));
        end = match.capturedEnd();
    }
    if (parts.empty() || end < text.size())
        throw Error(Text::tr("“%1” is neither a cell, such as 12,40, nor a rectangle, such as 12,40:20,45")
                        .arg(text.mid(end, 40)));
    return checkedPlace(parts);
}

std::vector<Check> readCheckTable(const QString& path, const Document& map)
{
    return concerning(path, [&] {
        const Table table(path, {"from_col", "from_row", "to_col", "to_row"});
        if (table.rows().size() > SavedChecks::most)
            throw Error(Text::tr("it has more than the limit of %L1 checks").arg(SavedChecks::most));
        RowReader reader(table, map);
        std::vector<Check> checks;
        for (const Table::Row& row : table.rows())
            checks.push_back(
                concerning(Text::tr("line %1").arg(row.line), [&] { return reader.read(row.fields); }));
        return checks;
    });
}

QString checkTableOf(const Document& map, const std::map<CheckId, Verdict>& verdicts)
{
    const auto fieldsOf = [&](const CheckEnd& end) {
        const auto coordinate = [&](int value) {
            return end.place.isPoint() ? QString::number(value) : QString();
        };
        return QStringList{coordinate(end.place.bounds().left), coordinate(end.place.bounds().top),
                           end.height ? numberText(toMetres(*end.height).value)
                                      : map.catalogue()[knownType(end.type, map.catalogue())].name};
    };
    QString csv =
        csvLine({"name", "must", "from_col", "from_row", "eye", "to_col", "to_row", "target", "from_area",
                 "to_area", "share", "rules", "result", "margin_m", "marginal", "seen_share"});
    for (const auto& [id, check] : SavedChecks::of(map)) {
        const Verdict& verdict = verdicts.at(id);
        csv += csvLine(
            QStringList{check.name, mustKeys()[int(check.must)]} + fieldsOf(check.from) + fieldsOf(check.to) +
            QStringList{areaText(check.from.place), areaText(check.to.place), numberText(check.share),
                        check.rules, verdict.passes ? "pass" : "fail",
                        verdict.margin ? QString::number(toMetres(*verdict.margin).value, 'f', 1) : QString(),
                        verdict.isMarginal ? "1" : "0", QString::number(seenShare(check, verdict), 'f', 4)});
    }
    return csv;
}

} // namespace defilade
