#include "core/edit/LiveOverlay.h"

#include "core/edit/Session.h"

namespace defilade {

using namespace std::chrono_literals;

namespace {

/// If the selected structure holds any.
std::optional<LineEnd> selectedTeamIn(const Session& session)
{
    const Structure* post = session.terrain().structure(session.selected<StructureId>());
    if (!post || post->teams.empty())
        return {};
    return LineEnd{post->cells[post->cells.size() / 2], UnitCode::Infantry};
}

} // namespace

LiveOverlay::LiveOverlay(Session& session) : m_session(session)
{
    connect(&m_surveyor, &Surveyor::answered, this, [this] { collect(0ms); }, Qt::QueuedConnection);
    connect(&m_surveyor, &Surveyor::gaveUp, this, &LiveOverlay::stop, Qt::QueuedConnection);
    connect(&session, &Session::changed, this, &LiveOverlay::follow);
    connect(&session, &Session::markedChanged, this, [this] { ask(false); });
    connect(&session, &Session::selectionChanged, this, [this] {
        if (m_session.selected<UnitId>() != UnitId::None)
            m_lastUnit = m_session.selected<UnitId>();
        if (m_session.selected<UnitId>() != UnitId::None || m_session.selected<LineId>() != LineId::None)
            m_prefersLine = m_session.selected<LineId>() != LineId::None;
        ask(false);
    });
}

void LiveOverlay::setSettings(const OverlaySettings& settings)
{
    const bool turnsToExposure = settings.kind == OverlayKind::Exposure && m_settings.kind != settings.kind;
    m_settings = settings;
    if (turnsToExposure && !m_session.marked().isEmpty())
        m_settings.watchers = Watchers::Marked;
    ask(false);
    Q_EMIT changed();
}

void LiveOverlay::follow(const Change& change)
{
    if (change.wholeMap) {
        m_surveyor.cancel();
        m_shown.reset();
        m_lastUnit = UnitId::None;
        m_prefersLine = false;
    }
    if (int(m_settings.other) >= m_session.document().catalogue().units.size())
        m_settings.other = UnitCode::Tank;
    ask(change.affectsTerrain());
}

UnitId LiveOverlay::subject() const
{
    if (selectedTeamIn(m_session))
        return UnitId::None;
    const Markers& markers = m_session.document().markers();
    if (const auto line = markers.lines.find(m_session.currentLine());
        m_prefersLine && line != markers.lines.end())
        return (m_settings.kind == OverlayKind::SeenFrom ? line->second.to : line->second.from).unit;
    if (markers.units.contains(m_lastUnit))
        return m_lastUnit;
    return markers.units.empty() ? UnitId::None : markers.units.begin()->first;
}

QString LiveOverlay::lack() const
{
    if (m_settings.kind == OverlayKind::None || m_asked.kind != OverlayKind::None)
        return {};
    if (m_settings.kind == OverlayKind::Exposure)
        return tr("Mark an area (M) or a road (W) to look from.");
    return m_settings.kind == OverlayKind::SeenBy ? tr("Place some units (T).")
                                                  : tr("Place a unit (T), or draw a sight line (L).");
}

OverlayQuestion LiveOverlay::question() const
{
    const Markers& markers = m_session.document().markers();
    const Catalogue& catalogue = m_session.document().catalogue();
    const UnitType& other = catalogue[m_settings.other];
    const bool isReverse = m_settings.kind == OverlayKind::SeenFrom;
    OverlayQuestion question{.kind = m_settings.kind, .target = Silhouette::of(other)};
    question.othersAreTeams = !other.vehicle && m_settings.kind != OverlayKind::LowestVisible;
    question.bySpotting = m_settings.bySpotting && m_settings.kind == OverlayKind::Seen;

    if (m_settings.kind == OverlayKind::Exposure) {
        question.watchers = m_settings.watchers;
        question.every = m_settings.every;
        if (question.watchers == Watchers::Marked)
            question.marked = m_session.marked();
        if (question.watchers != Watchers::Marked || !question.marked.isEmpty())
            question.observers = {{{{}, catalogue[UnitCode::Tank].eye}}};
    } else if (m_settings.kind == OverlayKind::SeenBy) {
        for (const auto& [id, unit] : markers.units)
            question.observers.push_back(
                {{unit.cell, catalogue[unit.type].eye}, unit.scope, !catalogue[unit.type].vehicle});
    } else {
        const auto unit = markers.units.find(subject());
        const auto line = markers.lines.find(m_session.currentLine());
        const bool hasUnit = unit != markers.units.end();
        const bool isOfLine = line != markers.lines.end() && (m_prefersLine || !hasUnit);
        const std::optional<LineEnd> team = selectedTeamIn(m_session);
        if (!team && !hasUnit && !isOfLine)
            return {};
        // A line's own heights count, even where its end stands on a unit.
        const SightLine ends = team       ? SightLine{*team, *team}
                               : isOfLine ? line->second
                                          : SightLine{markers.endAt(unit->first), markers.endAt(unit->first)};
        const Scope scope = hasUnit ? unit->second.scope : Scope();
        // A unit is seen from behind too, whichever way it looks.
        question.observers = {
            isReverse ? Observer{{ends.to.cell, other.eye}, {scope.range}, isTeam(ends.to, catalogue)}
                      : Observer{ends.eye(catalogue), scope, isTeam(ends.from, catalogue)}};
        question.target = isReverse ? ends.target(catalogue) : question.target;
    }
    return m_settings.kind == OverlayKind::None || question.observers.empty() ? OverlayQuestion() : question;
}

void LiveOverlay::ask(bool terrainDiffers)
{
    OverlayQuestion next = question();
    if (next == m_asked && (!terrainDiffers || next.kind == OverlayKind::None))
        return;
    if (next.kind != m_asked.kind)
        m_surveyor.cancel();
    m_asked = std::move(next);
    if (m_asked.kind == OverlayKind::None) {
        m_state = State::Idle;
        m_shown.reset();
    } else {
        m_state = State::Working;
        m_surveyor.ask(m_session.terrain(), m_asked);
        // Most answers take less than this, and so are drawn in the same frame as what caused them.
        collect(m_asked.isHeavy() ? 0ms : 8ms);
    }
    Q_EMIT changed();
}

void LiveOverlay::collect(std::chrono::milliseconds patience)
{
    std::optional<Surveyor::Answer> answer = m_surveyor.take(patience);
    if (!answer)
        return;
    m_shown = std::move(answer->overlay);
    m_state = answer->isLatest && m_shown->isFinal() ? State::UpToDate : State::Working;
    Q_EMIT changed();
}

void LiveOverlay::stop()
{
    if (m_state != State::Working)
        return;
    m_surveyor.cancel();
    m_state = State::Stopped;
    Q_EMIT changed();
}

} // namespace defilade
