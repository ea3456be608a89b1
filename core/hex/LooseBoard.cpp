#include "core/hex/LooseBoard.h"

#include "core/hex/HexSurvey.h"
#include "core/terrain/Error.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>

namespace defilade {
namespace {

template <typename T>
std::optional<T> ifOther(T wanted, T derived)
{
    return wanted == derived ? std::nullopt : std::optional(wanted);
}

/// The hex that has the same column and row numbers.
Hex renumbered(Hex hex, const HexNumbering& from, const HexNumbering& to)
{
    return to.hexNumbered(from.columnOf(hex), from.rowOf(hex));
}

/// `board` must name its hexes in the same pattern as `wanted` does.
void overrideToMatch(HexBoard& board, const Terrain& terrain, const HexMap& wanted)
{
    const HexSurvey survey(terrain, board);
    const HexMap& derived = survey.map();
    for (const Hex source : wanted.hexes()) {
        const Hex hex = renumbered(source, wanted.numbering(), board.numbering);
        if (!derived.has(hex))
            continue;
        const HexFace face = wanted[source];
        const HexFace found = derived[hex];
        HexOverride said{
            ifOther<int>(face.level, found.level), {}, {}, ifOther(face.isDepression, found.isDepression)};
        if (face.terrain != found.terrain || face.storeys != found.storeys)
            std::tie(said.terrain, said.storeys) = std::pair(face.terrain, ifOther<int>(face.storeys, 0));
        if (said != HexOverride())
            board.paint(hex, said);
        for (int side = 0; side < 3; ++side) {
            const Hex next = renumbered(neighbourOf(source, side), wanted.numbering(), board.numbering);
            if (!wanted.has(neighbourOf(source, side)) || !derived.has(next))
                continue;
            const HexEdge edge{hex, sideTowards(hex, next)};
            const Hexside want = wanted[HexEdge{source, side}];
            const Hexside have = derived[edge];
            if (want != have)
                board.paint(edge, {ifOther(want.barrier, have.barrier), ifOther(want.isRoad, have.isRoad),
                                   ifOther(want.isChannel, have.isChannel), ifOther(want.slope, have.slope)});
        }
    }
}

/// Whether hexes of the same numbers have the same neighbours in both.
bool interlockAlike(const HexNumbering& a, const HexNumbering& b)
{
    return std::ranges::all_of(std::array{1, 2, 4, 5}, [&](int side) {
        return rangeBetween(renumbered({}, a, b), renumbered(neighbourOf({}, side), a, b)) == 1;
    });
}

/// The standard catalogue, with the covers that only boards have, and trees and houses a level high.
Catalogue catalogueFor(Metres levelHeight)
{
    Catalogue catalogue = Catalogue::standard();
    const Decimetres tall = toDecimetres(levelHeight);
    catalogue[CoverCode::Grove].height = catalogue[CoverCode::Village].height = tall;
    const auto addLike = [&](CoverCode model, const char* name, Rgb colour, HexKind kind) {
        CoverType type = catalogue[model];
        std::tie(type.name, type.colour, type.hex) = std::tuple(name, colour, kind);
        catalogue.covers << type;
    };
    addLike(CoverCode::Grove, QT_TRANSLATE_NOOP("Catalogue", "orchard"), 0xcbd6a2, HexKind::Orchard);
    addLike(CoverCode::Rock, QT_TRANSLATE_NOOP("Catalogue", "rubble"), 0xcdb49f, HexKind::Rubble);
    addLike(CoverCode::Wadi, QT_TRANSLATE_NOOP("Catalogue", "water"), 0x9cc3dc, HexKind::Water);
    return catalogue;
}

CoverCode coverFor(HexFace face, const Catalogue& catalogue)
{
    const HexKind kind =
        face.isDepression && face.terrain == HexKind::Open ? HexKind::Depression : face.terrain;
    for (int code = 0; code < catalogue.covers.size(); ++code)
        if (hexKindOf(catalogue.covers[code]) == kind)
            return CoverCode(code);
    return face.isDepression ? CoverCode::Wadi : CoverCode::Open;
}

} // namespace

LooseBoard LooseBoard::of(const Document& document, const HexBoard& board)
{
    LooseBoard loose{document.details().title, board, document.size(),
                     HexSurvey(document.terrain(), board).map()};
    loose.settings.hexes.clear();
    loose.settings.hexsides.clear();
    std::map<int, int> counts;
    for (const Hex hex : loose.map.hexes())
        ++counts[loose.map[hex].level];
    if (!counts.empty())
        loose.usualLevel =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    return loose;
}

Document LooseBoard::asMap() const
{
    HexBoard board = settings;
    board.isShown = board.isDrawnAsGameBoard = true;
    // Every step of the terraces would be a slope.
    board.thresholds.slopeGrade = board.thresholds.extremeGrade = 0;
    MapSize extent = size.value_or(MapSize());
    if (!size) {
        board.layout = {board.layout.width};
        const HexRect bounds = map.bounds();
        const Metres column = board.layout.sideLength() * 1.5;
        // With a whole hex to spare all round, where such hexes have names.
        const double west = map.numbering().columnOf({bounds.left, 0}) > 0 ? 1.8 : 0.8;
        board.layout.origin = {column.value * (west - bounds.left),
                               board.layout.width.value * (1.5 - bounds.top)};
        extent = checkedSize({int(column * (west + bounds.width() + 0.9) / cellSize),
                              int(board.layout.width * (bounds.height() + 2.5) / cellSize)});
        board.thresholds.levelZero = board.thresholds.levelHeight * -0.5;
    }

    const HexFrame frame(board.layout);
    const Catalogue catalogue = catalogueFor(board.thresholds.levelHeight);
    const auto groundOf = [&](int level) {
        const Metres middle = board.thresholds.levelZero + board.thresholds.levelHeight * (level + 0.5);
        return toDecimetres(
            std::clamp(middle, toMetres(limits::lowestGround), toMetres(limits::highestGround)));
    };
    Layers layers = Layers::flat(extent, groundOf(usualLevel));
    extent.bounds().forEach([&](Cell cell) {
        if (const Hex hex = frame.hexAt(centreOf(cell)); map.has(hex)) {
            layers.ground.set(cell, groundOf(map[hex].level));
            layers.cover.set(cell, coverFor(map[hex], catalogue));
        }
    });
    Document document(std::move(layers), catalogue);
    document.setDetails({.title = title, .contourInterval = 0_dm});
    document.settle();
    overrideToMatch(board, document.terrain(), map);
    document.setPart(std::move(board));
    document.settle();
    return document;
}

HexBoard LooseBoard::laidOver(const Document& document) const
{
    const auto* own = document.part<HexBoard>();
    HexBoard board = settings;
    if (size != document.size() && own && own->numbering.style == map.numbering().style &&
        interlockAlike(own->numbering, map.numbering())) {
        // Its grid may have been fitted to a scan, with care.
        std::tie(board.layout, board.numbering, board.thresholds) =
            std::tie(own->layout, own->numbering, own->thresholds);
    } else if (!size) {
        board.layout.origin.y = -board.layout.width.value / 2;
        board.thresholds.levelZero =
            HexBoard::preset(hexRuleSet(board.rules).preset, document.terrain()).thresholds.levelZero;
    }
    board.isShown = true;
    board.isDrawnAsGameBoard = own && own->isDrawnAsGameBoard;

    const HexExtent extent(board, document.size());
    const auto moved = [&](Hex hex) { return renumbered(hex, map.numbering(), board.numbering); };
    const HexTile plain{{std::int16_t(usualLevel)}, true};
    for (const Hex hex : map.hexes())
        if (map[hex] != plain && !extent.has(moved(hex)))
            throw Error(
                QCoreApplication::translate(
                    "LooseBoard", "this map has no room for hex %1; open the board as a map of its own")
                    .arg(map.nameOf(hex)));
    if (board.line) {
        for (HexEnd* end : {&board.line->from, &board.line->to})
            end->hex = moved(end->hex);
        if (!extent.has(board.line->from.hex) || !extent.has(board.line->to.hex))
            board.line.reset();
    }
    overrideToMatch(board, document.terrain(), map);
    return board;
}

} // namespace defilade
