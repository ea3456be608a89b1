#include "core/io/SightPairs.h"

#include "core/io/Table.h"
#include "core/io/Typed.h"
#include "core/sight/SightIndex.h"
#include "core/terrain/Error.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

struct EndColumns {
    QStringList names; ///< of the column, the row and the height
    Decimetres usualHeight;
    std::array<int, 3> indices{};

    /// Reads an end, and writes it back into the row in the one form that we print.
    SightEnd read(QStringList& fields, MapSize size) const
    {
        const auto field = [&](int which, const auto& parse) {
            return concerning(names[which], [&] { return parse(fields[indices[which]]); });
        };
        const SightEnd end{checkedCell({field(0, parseWhole), field(1, parseWhole)}, size),
                           fields[indices[2]].isEmpty() ? usualHeight : field(2, parseHeight)};
        fields[indices[0]] = QString::number(end.cell.col);
        fields[indices[1]] = QString::number(end.cell.row);
        fields[indices[2]] = QString::number(toMetres(end.height).value);
        return end;
    }
};

} // namespace

QString answerSightPairs(const Terrain& terrain, const QString& path, Decimetres defaultEye,
                         Decimetres defaultTarget)
{
    std::array<EndColumns, 2> ends{
        {{{"from_col", "from_row", "eye"}, defaultEye}, {{"to_col", "to_row", "target"}, defaultTarget}}};
    const Table table = concerning(path, [&] { return Table(path, ends[0].names + ends[1].names); });
    QStringList header = table.header();
    for (EndColumns& end : ends)
        for (int which = 0; which < 3; ++which)
            header[end.indices[which] = table.column(end.names[which])] = end.names[which];

    std::vector<Table::Row> rows = table.rows();
    std::vector<std::pair<SightEnd, SightEnd>> pairs;
    for (Table::Row& row : rows) {
        try {
            const SightEnd from = ends[0].read(row.fields, terrain.size());
            pairs.emplace_back(from, ends[1].read(row.fields, terrain.size()));
        } catch (const Error& error) {
            throw Error(QCoreApplication::translate("SightPairs", "%1: line %2: %3")
                            .arg(path, QString::number(row.line), error.message()));
        }
    }

    // An earlier run's answers give way to this one's.
    const QStringList results{"visible", "lowest_visible_m"};
    const int firstOld = std::max(table.column(results[0]), table.column(results[1]));
    const int secondOld = std::min(table.column(results[0]), table.column(results[1]));
    const auto lineOf = [&](QStringList& fields, const QStringList& answers) {
        for (const int old : {firstOld, secondOld})
            if (old >= 0)
                fields.remove(old);
        return csvLine(fields << answers);
    };
    const SightIndex sight(terrain);
    std::vector<QString> lines(rows.size());
    tbb::parallel_for(std::size_t{0}, rows.size(), [&](std::size_t index) {
        const auto [from, to] = pairs[index];
        const Decimetres lowest = sight.lowestVisibleHeight(from, to.cell);
        lines[index] = lineOf(rows[index].fields, {lowest <= to.height ? "1" : "0",
                                                   QString::number(toMetres(lowest).value, 'f', 1)});
    });
    QString csv = lineOf(header, results);
    for (const QString& line : lines)
        csv += line;
    return csv;
}

} // namespace defilade
