#pragma once

#include "core/terrain/Reframe.h"

#include <memory>
#include <typeindex>

namespace defilade {

/// Something that a map carries beside its terrain, such as a hex board or a tracing image: a plain value
/// of which the map has one or none.
template <typename T>
concept MapPart = std::equality_comparable<T> && requires(const T& part, const Reframe& reframe) {
    { part.bytes() } -> std::same_as<std::size_t>; // about how much memory an undo step holds on to
    { part.reframed(reframe) } -> std::same_as<T>; // after the map is cropped, resized, turned or flipped
};

class AnyPart;
using SharedPart = std::shared_ptr<const AnyPart>;

/// A part of any type, so that the document and its history needn't know the types.
class AnyPart {
public:
    AnyPart() = default;
    virtual ~AnyPart() = default;
    Q_DISABLE_COPY_MOVE(AnyPart)

    virtual std::size_t bytes() const = 0;
    virtual SharedPart reframed(const Reframe& reframe) const = 0;

    /// Of two parts of one type, either of which may be null.
    static bool areEqual(const SharedPart& a, const SharedPart& b)
    {
        return a == b || (a && b && a->equals(*b));
    }

private:
    virtual bool equals(const AnyPart& other) const = 0;
};

template <MapPart T>
class HeldPart final : public AnyPart {
public:
    explicit HeldPart(T value) : m_value(std::move(value)) {}

    const T& value() const { return m_value; }
    std::size_t bytes() const override { return m_value.bytes(); }

    SharedPart reframed(const Reframe& reframe) const override
    {
        return std::make_shared<const HeldPart>(m_value.reframed(reframe));
    }

private:
    bool equals(const AnyPart& other) const override
    {
        return m_value == static_cast<const HeldPart&>(other).m_value;
    }

    T m_value;
};

} // namespace defilade
