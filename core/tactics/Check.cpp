#include "core/tactics/Check.h"

#include "core/document/Readings.h"
#include "core/terrain/Error.h"
#include "core/terrain/Ids.h"

#include <QCoreApplication>

#include <utility>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Check)
};

QString nameOf(const Place& place)
{
    const QString cell = cellText(place.middle());
    return place.isPoint() ? cell : Text::tr("Area at %1").arg(cell);
}

} // namespace

Check Check::of(const SightLine& line, Must must)
{
    const auto endOf = [](const LineEnd& end) { return CheckEnd{Place(end.cell), end.type, end.height}; };
    return {{}, endOf(line.from), endOf(line.to), must, usualShare(must)};
}

SightLine Check::line(Cell viewer, Cell target, const Catalogue& catalogue) const
{
    return {{viewer, knownType(from.type, catalogue), from.height},
            {target, knownType(to.type, catalogue), to.height}};
}

CellRect Check::reachOn(const Terrain& terrain) const
{
    CellRect reach = bounds();
    const Structure* last = nullptr;
    const SightLine kinds = line({}, {}, terrain.catalogue());
    for (const auto& [end, kind] : {std::pair(&from, kinds.from), {&to, kinds.to}})
        for (const CellRect part :
             isTeam(kind, terrain.catalogue()) ? end->place.parts() : std::vector<CellRect>())
            part.forEach([&](Cell cell) {
                if (const Structure* built = terrain.structureAt(cell);
                    built && built != std::exchange(last, built))
                    reach = reach.united(built->bounds());
            });
    return reach;
}

std::size_t Check::decidingRank(std::size_t targets) const
{
    const double cells = share * double(targets);
    const double rank = must == Must::NotSee ? std::floor(cells + 1e-9) + 1 : std::ceil(cells - 1e-9);
    return std::clamp(std::size_t(std::max(rank, 1.0)), std::size_t{1}, targets);
}

QString Check::title() const
{
    if (!name.isEmpty())
        return name;
    return std::array{Text::tr("%1 sees %2"), Text::tr("%1 must not see %2"),
                      Text::tr("%1 sees %2 hull-down only")}[int(must)]
        .arg(nameOf(from.place), nameOf(to.place));
}

void Check::checkSize() const
{
    for (const CheckEnd* end : {&from, &to})
        if (checkedPlace(end->place.parts()).isEmpty())
            throw Error(Text::tr("an end has no cells"));
    if (double(from.place.cellCount()) * double(to.place.cellCount()) > mostLines)
        throw Error(
            Text::tr("%L1 viewers and %L2 targets make more than the limit of %L3 million lines in one check")
                .arg(from.place.cellCount())
                .arg(to.place.cellCount())
                .arg(mostLines / 1e6));
}

const std::map<CheckId, Check>& SavedChecks::of(const Document& map)
{
    static const SavedChecks none;
    const auto* saved = map.part<SavedChecks>();
    return (saved ? *saved : none).checks;
}

CheckId SavedChecks::add(const Check& check)
{
    check.checkSize();
    if (checks.size() >= most)
        throw Error(Text::tr("a map can have no more than %L1 checks").arg(most));
    const CheckId id = unusedIdIn(checks);
    checks.emplace(id, check);
    return id;
}

void SavedChecks::merge(const std::vector<Check>& incoming)
{
    std::multimap<QString, CheckId> earlier;
    for (const auto& [id, check] : checks)
        earlier.emplace(check.title(), id);
    for (const Check& check : incoming) {
        const auto [first, last] = earlier.equal_range(check.title());
        const auto same = std::find_if(first, last, [&](const auto& entry) {
            return !check.name.isEmpty() || checks.at(entry.second) == check;
        });
        if (same == last) {
            add(check);
        } else {
            checks[same->second] = check;
            earlier.erase(same);
        }
    }
}

std::size_t SavedChecks::bytes() const
{
    std::size_t total = 0;
    for (const auto& [id, check] : checks)
        total += sizeof(Check) + check.from.place.bytes() + check.to.place.bytes();
    return total;
}

SavedChecks SavedChecks::reframed(const Reframe& reframe) const
{
    SavedChecks moved = *this;
    for (auto& [id, check] : moved.checks)
        for (CheckEnd* end : {&check.from, &check.to})
            end->place = end->place.reframed(reframe);
    std::erase_if(moved.checks, [](const auto& entry) {
        return entry.second.from.place.isEmpty() || entry.second.to.place.isEmpty();
    });
    return moved;
}

QStringList mustKeys()
{
    return {"see", "not-see", "hull-down"};
}

Check::Must mustOf(Exposure exposure)
{
    if (exposure == Exposure::HullDown)
        return Check::Must::HullDown;
    return exposure == Exposure::Exposed ? Check::Must::See : Check::Must::NotSee;
}

QString nameOf(Check::Must must)
{
    return std::array{Text::tr("Must see"), Text::tr("Must not see"), Text::tr("Hull-down only")}[int(must)];
}

} // namespace defilade
