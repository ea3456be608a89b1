#pragma once

#include <algorithm>
#include <cstdint>

/// The viewshed's workings; docs/viewshed.md explains the method.
///
/// In a quadrant, the cell `i` columns and `j` rows from the observer lies on diagonal `d = i + j`, in
/// direction `j / d`, at slope `(height - eye) / d`. A position is a direction times the number of bins.
/// The floats here only ever bound the truth; what they can't decide goes to the exact rule.
namespace defilade::sweep {

inline constexpr float farBelow = -1e9F;
/// Several times what float arithmetic can lose on the way to a slope, as a share of its size.
inline constexpr float rounding = 2e-6F;

/// Something that may hide what lies behind it: two edges of the ground, or the top of an obstacle.
/// Either is two straight pieces that meet at a pole.
struct Tent {
    float left, pole, right;                ///< positions
    float leftSlope, poleSlope, rightSlope; ///< there
    float leftRise, rightRise;              ///< for each bin
    float doubt;                            ///< in any of its slopes
    std::int32_t diagonal;                  ///< it lies between this one and the one before
};

/// A tent's outermost directions, exactly.
struct TentEnds {
    std::int32_t left;
    std::int32_t right;
    std::int32_t divisor;
};

} // namespace defilade::sweep
