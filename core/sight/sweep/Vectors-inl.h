// Highway includes this once for each instruction set, so the guard flips instead of staying set.
#if defined(DEFILADE_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DEFILADE_VECTORS_INL
#undef DEFILADE_VECTORS_INL
#else
#define DEFILADE_VECTORS_INL
#endif

#include <hwy/highway.h>

#include <array>

HWY_BEFORE_NAMESPACE();
namespace defilade::sweep::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

/// A row of a block, or a group of bins. Narrower vectors take it in parts.
inline constexpr int eight = 8;
inline constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;

using FloatTag = CappedTag<float, eight>;
using IntTag = RebindToSigned<FloatTag>;
using Floats = Vec<FloatTag>;
using Ints = Vec<IntTag>;
using Which = Mask<FloatTag>;
inline constexpr FloatTag floats;
inline constexpr IntTag ints;

HWY_INLINE int lanes()
{
    return int(Lanes(floats));
}
HWY_INLINE Floats all(float value)
{
    return Set(floats, value);
}
HWY_INLINE Floats from(const float* values)
{
    return LoadU(floats, values);
}

HWY_INLINE unsigned bitsOf(Which which)
{
    std::array<std::uint8_t, 8> bits{};
    StoreMaskBits(floats, which, bits.data());
    return bits[0];
}

HWY_INLINE Which lanesOf(unsigned bits)
{
    const std::array<std::uint8_t, 8> bytes{std::uint8_t(bits & ((1U << lanes()) - 1))};
    return LoadMaskBits(floats, bytes.data());
}

/// A vector's values, for code that takes them one at a time.
struct Spilled {
    alignas(32) std::array<float, eight> values;

    HWY_INLINE void store(Floats vector) { Store(vector, floats, values.data()); }
    float operator[](int lane) const { return values[lane]; }
};

} // namespace defilade::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
