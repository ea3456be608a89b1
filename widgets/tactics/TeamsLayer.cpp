#include "widgets/tactics/TeamsLayer.h"

#include "core/tactics/Shelling.h"
#include "widgets/panels/PageParts.h"
#include "widgets/scene/TacticsInk.h"
#include "widgets/view/Sketch.h"
#include "widgets/view/SketchPainter.h"

namespace defilade {

TeamsLayer::TeamsLayer(const Session& session) : MapLayer(tr("Teams")), m_session(session)
{
    connect(&session, &Session::changed, this, &TeamsLayer::follow);
}

void TeamsLayer::follow(const Change& change)
{
    const Terrain& terrain = m_session.terrain();
    const auto isHeld = [&](StructureId id) {
        return terrain.structure(id) && !terrain.structure(id)->teams.empty();
    };
    std::erase_if(m_held, std::not_fn(isHeld));
    const auto consider = [&](StructureId id) {
        if (id != StructureId::None && isHeld(id))
            m_held.insert(id);
    };
    if (change.wholeMap || std::ssize(change.areas) * tileArea > 16 * terrain.structures().size())
        std::for_each(terrain.structures().keyBegin(), terrain.structures().keyEnd(), consider);
    else
        for (const CellRect area : change.areas)
            area.forEach([&](Cell cell) { consider(terrain.structureIds().at(cell)); });
}

void TeamsLayer::sketch(Sketch& sketch, const Viewpoint& view) const
{
    const Terrain& terrain = m_session.terrain();
    for (const StructureId id : m_held) {
        const Structure* post = terrain.structure(id);
        if (!post || post->teams.empty() || view.isAtEyeLevel())
            continue;
        const double suppression = std::ranges::max(post->teams, {}, &Team::suppression).suppression;
        const QColor colour = suppression > 0.75   ? ink::failing
                              : suppression > 0.25 ? ink::marginal.darker(115)
                                                   : plateText;
        // Beside it, so that its damage still shows.
        Spot spot = spotOn(terrain, centreOf(post->cells.front()));
        spot.at = spot.at - MapPoint{1, 1} * (view.pixelAt(spot) * 8 + cellSize * 0.4).value;
        sketch.badges.push_back({spot, Sketch::Badge::Glyph::Foot, colour});
        if (id == m_session.selected<StructureId>())
            sketch.captions.push_back({spot,
                                       tr("%n team(s), suppression %1", nullptr, int(post->teams.size()))
                                           .arg(percentText(suppression)),
                                       colour});
    }
}

QString TeamsLayer::factAt(MapPoint place) const
{
    const Cell cell = m_session.terrain().size().clamped(cellAt(place));
    const Structure* built = m_session.terrain().structureAt(cell);
    return built && built->hitsAt(cell) > 0 ? damageText(*built, cell, m_session.document().catalogue())
                                            : QString();
}

} // namespace defilade
