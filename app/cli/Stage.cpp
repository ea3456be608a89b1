#include "app/cli/Stage.h"

#include "widgets/scene/HexOverlayLayer.h"
#include "widgets/scene/MovementLayer.h"

#include <QFileInfo>

namespace defilade::cli {
namespace {

/// Where each family starts among the keys.
constexpr int firstOfHexes = 6;
constexpr int firstOfMovement = 8;

void waitWhile(const std::function<bool()>& isWorking)
{
    while (isWorking())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace

QStringList overlayKeys()
{
    return {"none",           "seen",     "seen-from", "seen-by",
            "lowest-visible", "exposure", "hex-sight", "hex-disagreement",
            "going",          "bog-risk", "reach",     "watched"};
}

Stage::Stage(const Arguments& arguments, const Document& map, Extras extras)
    : m_session(map),
      m_layers(m_session),
      m_subject(map, QFileInfo(arguments.mapPath()).completeBaseName()),
      m_extras(extras)
{
    const int overlay = arguments.choice("overlay", overlayKeys()).value_or(0);
    if (arguments.has("from") && overlay == 0)
        throw Error(Text::tr("--from goes with --overlay"));
    if (arguments.has("unit") && (overlay == 0 || overlay >= firstOfHexes))
        throw Error(Text::tr("--unit goes with an --overlay of what is seen"));
    const auto from = arguments.has("from") ? std::optional(arguments.cell("from", map)) : std::nullopt;
    const UnitCode other = map.catalogue().unitNamed(arguments.unit(map).name);
    concerning("--overlay", [&] {
        if (overlay > 0 && overlay < firstOfHexes)
            showSight(OverlayKind(overlay), from, other);
        else if (overlay > 0 && overlay < firstOfMovement)
            showHexes(overlay > firstOfHexes, from);
        if (overlay >= firstOfMovement)
            showMovement(overlay - firstOfMovement + 1, from);
        else if (extras.testFlag(Extra::Markers))
            showMovement(0, {}); // for the route
    });
}

void Stage::showSight(OverlayKind kind, std::optional<Cell> from, UnitCode other)
{
    if (from && kind == OverlayKind::Exposure)
        throw Error(Text::tr("it looks from all over the map, so it takes no --from"));
    if (from) {
        Document map = m_session.document();
        Markers markers = map.markers();
        const UnitId id = markers.add(Unit{.cell = *from});
        map.setMarkers(markers);
        m_session.load(map);
        m_session.select(id);
    }
    LiveOverlay& overlay = m_session.overlay();
    overlay.setSettings({.kind = kind, .other = other});
    if (!overlay.lack().isEmpty())
        throw Error(Text::tr("the map has nothing to look from, so give --from"));
    waitWhile([&] { return overlay.isWorking(); });
    if (!overlay.isUpToDate())
        throw Error(Text::tr("there is not enough memory"));
}

void Stage::showHexes(bool isDisagreement, std::optional<Cell> from)
{
    if (!m_subject.hexes)
        throw Error(Text::tr("the map has no hex board; --hex-size gives it one"));
    Document map = m_session.document();
    HexBoard board = boardOf(map);
    board.isShown = true;
    if (from) {
        const HexEnd end{HexFrame(board.layout).hexAt(centreOf(*from))};
        board.line = HexLine{end, end};
    }
    map.setPart(board);
    m_session.load(map);
    auto* live = new LiveBoard(m_session, &m_owner);
    waitWhile([&] { return live->isDeriving(); });
    if (!live->reading() && (from || !isDisagreement))
        throw Error(Text::tr("give --from, a cell on the hex board"));
    auto* overlay = new HexOverlay(*live);
    overlay->setParent(live);
    m_layers.add<HexOverlayLayer>(*live, *overlay);
    using enum HexOverlay::Kind;
    overlay->setKind(!isDisagreement ? Rulings : from ? DisagreementFromViewer : DisagreementEverywhere);
    waitWhile([&] { return !overlay->isViewUpToDate() || overlay->isTallying(); });
}

void Stage::showMovement(int wash, std::optional<Cell> from)
{
    using enum LiveMovement::Wash;
    const auto chosen = LiveMovement::Wash(wash);
    auto* movement = new LiveMovement(m_session, &m_owner);
    m_layers.add<MovementLayer>(m_session, *movement);
    if (from)
        movement->alter({}, [&](RoutePlan& plan) {
            if (chosen == Watched) {
                plan.observers = {*from};
                plan.avoidsUnits = false;
            } else {
                plan.from = from;
            }
        });
    if ((chosen == Reach && !movement->plan().from) ||
        (chosen == Watched && movement->plan().enemiesOn(m_session.document()).empty()))
        throw Error(Text::tr("the map has nothing to look from, so give --from"));
    QString failure;
    QObject listener;
    QObject::connect(&movement->errand(), &Errand::failed, &listener,
                     [&](const QString& cause) { failure = cause; });
    movement->setWash(chosen);
    waitWhile([&] { return movement->errand().isBusy(); });
    if (!failure.isEmpty())
        throw Error(failure);
}

void Stage::dress(double pointsPerCell, const Viewpoint& view)
{
    m_subject.takeOverlays(m_layers, m_extras, pointsPerCell);
    m_subject.takeMarkers(m_session, m_layers, view);
}

} // namespace defilade::cli
