#include "core/edit/tactics/HeightTrial.h"

namespace defilade {
namespace {

/// More would hold the drag up, and paint the whole map.
constexpr std::size_t mostViewers = 8;

Observer viewerOf(const SightLine& line, const Catalogue& catalogue, const Scope& scope = {})
{
    return {line.eye(catalogue), scope, isTeam(line.from, catalogue)};
}

std::vector<Viewshed> viewsOf(const std::vector<Observer>& viewers, const SightIndex& index,
                              const Progress& progress)
{
    const Silhouette tank = Silhouette::of(index.terrain().catalogue()[UnitCode::Tank].top);
    std::vector<Viewshed> views(viewers.size());
    std::ranges::transform(viewers, views.begin(), [&](const Observer& viewer) {
        return codesFor(index, {.kind = OverlayKind::Seen, .observers = {viewer}, .target = tank}, &progress);
    });
    return views;
}

HeightTrial::Shift shiftBetween(const std::vector<Viewshed>& before, const std::vector<Viewshed>& after)
{
    HeightTrial::Shift shift{{before.front().size(), HeightTrial::Shift::Same}};
    const Tiling tiling = shift.codes.tiling();
    for (std::size_t viewer = 0; viewer < before.size(); ++viewer)
        for (int tile = 0; tile < tiling.count(); ++tile) {
            const auto& was = before[viewer].tile(tile)->cells;
            const auto& is = after[viewer].tile(tile)->cells;
            if (was == is)
                continue;
            std::uint8_t* codes =
                shift.codes.writableFrom({tiling.cellsOf(tile).left, tiling.cellsOf(tile).top});
            for (int index = 0; index < tileArea; ++index)
                if (was[index] != is[index])
                    codes[index] = is[index] == 0 ? HeightTrial::Shift::Lost : HeightTrial::Shift::Gained;
        }
    shift.tally = tallyOf(shift.codes);
    return shift;
}

} // namespace

HeightTrial& HeightTrial::of(Session& session)
{
    auto* made = session.findChild<HeightTrial*>({}, Qt::FindDirectChildrenOnly);
    return made ? *made : *new HeightTrial(session);
}

HeightTrial::HeightTrial(Session& session)
    : QObject(&session), m_session(session), m_checks(LiveChecks::of(session))
{
    connect(&session, &Session::changed, this,
            [this](const Change& change) { change.wholeMap ? end() : compare(); });
    connect(&m_checks, &LiveChecks::changed, this, [this] {
        if (m_isOn)
            Q_EMIT changed();
    });
}

void HeightTrial::begin()
{
    m_isOn = true;
    m_passed.clear();
    for (const auto& [id, verdict] : m_checks.verdicts())
        m_passed[id] = verdict.passes;
    m_before = std::make_shared<std::pair<Terrain, std::vector<Viewshed>>>(m_session.terrain(),
                                                                           std::vector<Viewshed>());
    chooseViewers();
    Q_EMIT changed();
}

void HeightTrial::end()
{
    if (!std::exchange(m_isOn, false))
        return;
    m_errand.cancel();
    m_shift.reset();
    m_before.reset();
    Q_EMIT changed();
}

std::vector<CheckId> HeightTrial::flippedTo(bool passes) const
{
    std::vector<CheckId> ids;
    for (const auto& [id, passed] : m_passed)
        if (const Verdict* now = m_checks.verdictOn(id);
            m_isOn && now && now->passes == passes && passed != passes)
            ids.push_back(id);
    return ids;
}

void HeightTrial::chooseViewers()
{
    const Markers& markers = m_session.document().markers();
    const Catalogue& catalogue = m_session.document().catalogue();
    const auto viewerAt = [&](UnitId id) {
        return viewerOf({markers.endAt(id)}, catalogue, markers.units.at(id).scope);
    };
    m_viewers.clear();
    const auto add = [&](const Observer& viewer) {
        if (m_viewers.size() < mostViewers && !std::ranges::contains(m_viewers, viewer))
            m_viewers.push_back(viewer);
    };
    if (m_checks.line()) {
        add(viewerOf(*m_checks.line(), catalogue));
        m_viewersName = tr("View of the check's viewer");
    } else if (const auto unit = m_session.selected<UnitId>(); unit != UnitId::None) {
        add(viewerAt(unit));
        m_viewersName = tr("View of the selected unit");
    } else if (const auto line = m_session.selected<LineId>(); line != LineId::None) {
        add(viewerOf(markers.lines.at(line), catalogue));
        m_viewersName = tr("View of the line's viewer");
    } else {
        for (const auto& [id, each] : markers.units)
            add(viewerAt(id));
        for (const auto& [id, each] : markers.lines)
            add(viewerOf(each, catalogue));
        for (const auto& [id, check] : m_checks.checks())
            add(viewerOf(check.line(check.from.place.middle(), {}, catalogue), catalogue));
        m_viewersName = tr("View of the map's viewers (%1)").arg(m_viewers.size());
    }
}

void HeightTrial::compare()
{
    if (!m_isOn || m_viewers.empty())
        return;
    m_errand.ask(
        m_session.document(), [this, before = m_before, viewers = m_viewers](const Errand::Site& site) {
            if (before->second.empty())
                before->second = viewsOf(viewers, SightIndex(before->first), site.progress);
            site.deliver(
                [this, shift = shiftBetween(before->second, viewsOf(viewers, site.index(), site.progress))] {
                    m_shift = shift;
                    Q_EMIT changed();
                });
        });
}

} // namespace defilade
