#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

namespace defilade {

/// A number that mixes only with others of its own unit.
template <typename Number, typename Unit>
struct Quantity {
    Number value{};

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
    friend constexpr Quantity operator*(Quantity a, Number factor) { return {a.value * factor}; }
    friend constexpr double operator/(Quantity a, Quantity b) { return double(a.value) / double(b.value); }
};

/// Every stored height: whole numbers keep the sight rule exact.
using Decimetres = Quantity<std::int32_t, struct DecimetreUnit>;
using Metres = Quantity<double, struct MetreUnit>;
/// Bearings run clockwise from the top of the map.
using Degrees = Quantity<double, struct DegreeUnit>;

constexpr Metres toMetres(Decimetres height)
{
    return {height.value / 10.0};
}

/// To the nearest decimetre, halves away from zero. The caller has checked the range.
constexpr Decimetres toDecimetres(Metres height)
{
    return {static_cast<std::int32_t>(height.value * 10.0 + (height.value < 0 ? -0.5 : 0.5))};
}

constexpr double toRadians(Degrees angle)
{
    return angle.value * (3.14159265358979323846 / 180.0);
}

namespace literals {

constexpr Decimetres operator""_dm(unsigned long long value)
{
    return {static_cast<std::int32_t>(value)};
}

constexpr Metres operator""_m(unsigned long long value)
{
    return {static_cast<double>(value)};
}

} // namespace literals

using namespace literals;

} // namespace defilade
