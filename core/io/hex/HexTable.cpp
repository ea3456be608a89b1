#include "core/io/hex/HexTable.h"

#include "core/io/Files.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QIODevice>
#include <QStorageInfo>

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

namespace defilade {
namespace {

/// The pieces of the rows, made once.
class Rows {
public:
    Rows(const HexMap& map, const HexRuleSet& rules, const RuleOptions& options)
        : m_map(map), m_rules(rules), m_options(options), m_hexes(map.hexes())
    {
        for (const Hex hex : m_hexes)
            m_names.push_back(map.nameOf(hex).toStdString() + ',');
        for (int number = 0; number <= map.bounds().width() + map.bounds().height(); ++number)
            m_numbers.push_back(std::to_string(number));
        for (int reason = 0; reason <= int(HexReason::Hindrance); ++reason)
            m_endings.push_back(',' + keyOf(HexReason(reason)).toStdString() + '\n');
    }

    std::size_t hexCount() const { return m_hexes.size(); }

    std::string from(std::size_t first, bool bothWays) const
    {
        std::string text;
        text.reserve(40 * m_hexes.size());
        for (std::size_t second = bothWays ? 0 : first + 1; second < m_hexes.size(); ++second) {
            if (second == first)
                continue;
            const HexRuling ruling =
                m_rules.judge(m_map, {m_hexes[first]}, {m_hexes[second]}, m_options, nullptr);
            text.append(m_names[first]).append(m_names[second]).append(m_numbers[ruling.range]);
            text.append(ruling.isClear() ? std::string_view(",clear,") : std::string_view(",blocked,"));
            if (ruling.hasHindranceTotal())
                text.append(m_numbers[ruling.hindrance]);
            text.append(m_endings[int(ruling.reason)]);
        }
        return text;
    }

private:
    const HexMap& m_map;
    const HexRuleSet& m_rules;
    const RuleOptions& m_options;
    std::vector<Hex> m_hexes;
    std::vector<std::string> m_names;
    std::vector<std::string> m_numbers;
    std::vector<std::string> m_endings;
};

/// Sooner than filling the disk, hours later.
void checkRoom(const QString& path, std::int64_t rows)
{
    constexpr std::int64_t leastRowBytes = 20;
    const QStorageInfo disk(QFileInfo(path).absolutePath());
    if (disk.isValid() && disk.isReady() && rows * leastRowBytes > disk.bytesAvailable())
        throw Error(QCoreApplication::translate(
                        "HexTable", "the table's %L1 rows need at least %L2 MB, and the disk has %L3 MB free")
                        .arg(rows)
                        .arg((rows * leastRowBytes) >> 20)
                        .arg(disk.bytesAvailable() >> 20));
}

} // namespace

std::int64_t writeHexTable(const HexMap& map, const HexRuleSet& rules, const RuleOptions& options,
                           bool bothWays, const QString& path, Progress& progress)
{
    const Rows rows(map, rules, options);
    const auto hexes = std::int64_t(rows.hexCount());
    const std::int64_t total = hexes * (hexes - 1) / (bothWays ? 1 : 2);
    const auto write = [&](QIODevice& file) {
        file.write("from,to,range,los,hindrance,reason\n");
        std::size_t next = 0;
        const auto take = [&](tbb::flow_control& flow) {
            if (next == rows.hexCount())
                flow.stop();
            return next++;
        };
        const auto judge = [&](std::size_t first) {
            progress.advance(double(bothWays ? hexes - 1 : hexes - 1 - std::int64_t(first)) /
                             double(std::max<std::int64_t>(1, total)));
            return rows.from(first, bothWays);
        };
        const auto put = [&](const std::string& text) {
            if (file.write(text.data(), qint64(text.size())) < 0)
                throw Error(
                    QCoreApplication::translate("Files", "it can't be written: %1").arg(file.errorString()));
        };
        tbb::parallel_pipeline(
            4 * std::size_t(tbb::this_task_arena::max_concurrency()),
            tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, take) &
                tbb::make_filter<std::size_t, std::string>(tbb::filter_mode::parallel, judge) &
                tbb::make_filter<std::string, void>(tbb::filter_mode::serial_in_order, put));
    };
    concerning(path, [&] {
        checkRoom(path, total);
        writeFile(path, write);
    });
    return total;
}

} // namespace defilade
