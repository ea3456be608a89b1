#pragma once

#include "core/terrain/Limits.h"
#include "core/terrain/Terrain.h"

#include <variant>

namespace defilade {

/// A height that the designer can tune: a cover type's, a structure kind's, or one structure's.
using Tunable = std::variant<CoverCode, StructureCode, StructureId>;

/// Both ends included.
struct HeightRange {
    Decimetres least;
    Decimetres most = limits::greatestHeight;

    static constexpr HeightRange none() { return {limits::greatestHeight + 1_dm, {-1}}; }

    bool isEmpty() const { return most < least; }
    bool contains(Decimetres height) const { return least <= height && height <= most; }
    HeightRange intersected(HeightRange other) const
    {
        return {std::max(least, other.least), std::min(most, other.most)};
    }

    friend bool operator==(HeightRange, HeightRange) = default;
};

/// Every cover type and structure kind.
std::vector<Tunable> typesOf(const Catalogue& catalogue);
/// Absent if the map has no such thing.
std::optional<Decimetres> heightOf(Tunable tunable, const Terrain& terrain);
/// For people: "grove", "every stone building", "Olive press".
QString nameOf(Tunable tunable, const Terrain& terrain, std::optional<Cell> at = {});
/// "2.0 to 4.5 m", "up to 4.5 m", "2.0 m or more" or "any height".
QString rangeText(HeightRange range);

/// Sets it in a `Terrain`, a `Document` or an `Edit`, whose terrain is `terrain`.
template <typename Target>
void setHeight(Target& target, const Terrain& terrain, Tunable tunable, Decimetres height)
{
    if (const auto* id = std::get_if<StructureId>(&tunable)) {
        Structure structure = *terrain.structure(*id);
        structure.height = height;
        if constexpr (requires { target.replace(*id, structure); })
            target.replace(*id, std::move(structure));
        else
            target.putStructure(*id, std::make_shared<const Structure>(std::move(structure)));
        return;
    }
    Catalogue catalogue = terrain.catalogue();
    const auto* cover = std::get_if<CoverCode>(&tunable);
    (cover ? catalogue[*cover].height : catalogue[std::get<StructureCode>(tunable)].height) = height;
    target.setCatalogue(catalogue);
}

inline Terrain withHeight(Terrain terrain, Tunable tunable, Decimetres height)
{
    setHeight(terrain, terrain, tunable, height);
    return terrain;
}

/// A terrain as it would be with one height altered, for `TestPoints`.
class Retuned {
public:
    Retuned(const Terrain& terrain, Tunable tunable, Decimetres height)
        : m_terrain(terrain), m_tunable(tunable), m_height(height)
    {
    }

    bool hasCurvature() const { return m_terrain.hasCurvature(); }
    Decimetres groundAt(Cell cell) const { return m_terrain.groundAt(cell); }

    Obstacle obstacleAt(Cell cell) const
    {
        const CoverCode cover = m_terrain.coverAt(cell);
        const StructureId id = m_terrain.structureIds().at(cell);
        if (id == StructureId::None) [[likely]]
            return {is(cover) ? m_height : m_terrain.catalogue()[cover].height};
        const Structure& built = *m_terrain.structure(id);
        const auto heightIf = [this](bool isTuned) {
            return isTuned ? std::optional(m_height) : std::nullopt;
        };
        return m_terrain.builtObstacleAt(cell, heightIf(is(cover)),
                                         heightIf(is(id) || (is(built.kind) && !built.height)));
    }

private:
    template <typename Code>
    bool is(Code code) const
    {
        const Code* tuned = std::get_if<Code>(&m_tunable);
        return tuned && *tuned == code;
    }

    const Terrain& m_terrain;
    Tunable m_tunable;
    Decimetres m_height;
};

} // namespace defilade
