#include "app/cli/Command.h"

#include "core/io/Json.h"
#include "core/io/MapFile.h"
#include "core/io/Typed.h"
#include "core/terrain/Limits.h"

#include <QFileInfo>

#include <cstdio>
#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace defilade::cli {

Document Arguments::map() const
{
    return openMap(mapPath()).document;
}

QString Arguments::text(const QString& option) const
{
    if (all(option).size() != 1)
        throw Error((has(option) ? Text::tr("--%1 is given more than once") : Text::tr("--%1 is required"))
                        .arg(option));
    return m_parser.value(option);
}

void Arguments::forbidTogether(const QString& option, const QStringList& others) const
{
    for (const QString& other : others)
        if (has(option) && has(other))
            throw Error(Text::tr("--%1 can't be combined with --%2").arg(other, option));
}

std::optional<int> Arguments::choice(const QString& option, const QStringList& names) const
{
    return find(option, [&](const QString& typed) { return json::asChoice(typed.toLower(), names); });
}

QList<int> Arguments::choices(const QString& option, const QStringList& names) const
{
    QList<int> chosen;
    for (const QString& name : all(option).join(',').toLower().split(',', Qt::SkipEmptyParts))
        if (const int index =
                concerning("--" + option, [&] { return json::asChoice(name.trimmed(), names); });
            !chosen.contains(index))
            chosen << index;
    return chosen;
}

Cell Arguments::cell(const QString& option, const Document& map) const
{
    return get(option, [&](const QString& typed) { return parseCell(typed, map.size()); });
}

double Arguments::number(const QString& option, double least, double most, double usual) const
{
    return find(option, [&](const QString& typed) { return checkedRange(parseNumber(typed), least, most); })
        .value_or(usual);
}

int Arguments::whole(const QString& option, int least, int most, std::optional<int> usual) const
{
    const auto parse = [&](const QString& typed) {
        return int(checkedRange(parseWhole(typed), least, most));
    };
    return usual && !has(option) ? *usual : get(option, parse);
}

Decimetres Arguments::eye(const Document& map) const
{
    return find("eye", parseHeight).value_or(map.catalogue()[UnitCode::Tank].eye);
}

Decimetres Arguments::target(const Document& map) const
{
    return find("target", parseHeight).value_or(map.catalogue()[UnitCode::Tank].top);
}

const UnitType& Arguments::unit(const Document& map) const
{
    return map.catalogue()[find("unit", [&](const QString& name) {
                               return map.catalogue().unitNamed(name);
                           }).value_or(UnitCode::Tank)];
}

QString Arguments::outputPath() const
{
    QString path = text("output");
    if (QFileInfo(path) == QFileInfo(mapPath()))
        throw Error(Text::tr("--output: %1 is the map itself, which would be lost").arg(path));
    return path;
}

QString Arguments::exportPath() const
{
    QString path = outputPath();
    if (QStringList{"defilade", "png", "jpg", "pdf", "svg", "csv", "json", "geojson", "vmod", "raw", "r16"}
            .contains(QFileInfo(path).suffix().toLower()))
        throw Error(Text::tr("--output: %1 would be a GeoTIFF, so name it .tif").arg(path));
    return path;
}

void withProgress(const std::function<void(Progress&)>& work)
{
    Progress progress;
    if (isatty(fileno(stderr)) == 0) {
        work(progress);
        return;
    }
    std::future<void> result = std::async(std::launch::async, [&] { work(progress); });
    while (result.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready)
        std::fprintf(stderr, "%3d%%\r", int(progress.share() * 100));
    std::fputs("    \r", stderr);
    result.get();
}

Report writtenReport(const Document& map, const QString& path)
{
    return {{{"map", path}, {"columns", map.size().columns}, {"rows", map.size().rows}},
            Text::tr("Wrote %1: %2 × %3 cells.")
                .arg(path, QString::number(map.size().columns), QString::number(map.size().rows))};
}

} // namespace defilade::cli
