#include "core/edit/tactics/LivePositions.h"

#include "core/tactics/RoutePlan.h"

namespace defilade {

LivePositions::LivePositions(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (change.wholeMap) {
            m_errand.cancel();
            m_found.reset();
        }
        if (change.touches<PositionSearch>() ||
            (m_session.document().part<PositionSearch>() &&
             change.affectsSightIn(search().threat.bounds().united(search().area.bounds()).grown(4))))
            resume();
    });
    connect(&m_errand, &Errand::failed, this, [this](const QString& cause) {
        m_found.reset();
        m_trouble = tr("There is no answer: %1.").arg(cause);
        Q_EMIT changed();
    });
    resume();
}

void LivePositions::alter(const QString& title, const std::function<void(PositionSearch&)>& change)
{
    m_session.apply(title, [&](Edit& edit) { edit.alterPart<PositionSearch>(change); });
}

const Position* LivePositions::selected() const
{
    if (!m_found || !m_selected)
        return nullptr;
    const auto position = std::ranges::find(m_found->best, *m_selected, &Position::cell);
    return position == m_found->best.end() ? nullptr : &*position;
}

void LivePositions::select(std::optional<Cell> cell)
{
    m_selected = cell;
    Q_EMIT changed();
}

void LivePositions::occupySelected()
{
    if (!selected())
        return;
    const Position position = *selected();
    const UnitCode type = vehicleCode(search().unit, m_session.document().catalogue());
    const Metres range =
        std::max(shortestArcRange, cellSize * std::round(distance(position.cell, position.faces) / cellSize));
    LineId line{};
    m_session.apply(tr("Place unit"), [&](Edit& edit) {
        edit.alterMarkers([&](Markers& markers) {
            line = markers.add(SightLine{
                {position.faces}, markers.endAt(markers.add(Unit{type, position.cell, range})), true});
        });
    });
    m_session.select(line);
}

void LivePositions::resume()
{
    m_trouble.clear();
    if (const PositionSearch asked = search(); asked.threat.isEmpty() || asked.area.isEmpty()) {
        m_errand.cancel();
        m_found.reset();
    } else {
        m_errand.ask(m_session.document(), [this, asked](const Errand::Site& site) {
            const Catalogue& catalogue = site.map.catalogue();
            site.deliver([this, found = findPositions(
                                    site.index(), asked.threat, catalogue[UnitCode::Tank].eye, asked.area,
                                    vehicleType(asked.unit, catalogue), listed, site.progress)] {
                m_found = found;
                Q_EMIT changed();
            });
        });
    }
    Q_EMIT changed();
}

} // namespace defilade
