#include "core/edit/tools/Knobs.h"

#include "core/terrain/Limits.h"

#include <QCoreApplication>

namespace defilade::knobs {
namespace {

using enum Knob::Kind;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Knobs)
};

} // namespace

Knob strength()
{
    return {"strength", Text::tr("Each pass"), Height, 3, 0.1, 50};
}

Knob firmness()
{
    return {"firmness", Text::tr("Strength"), Share, 1, 0.05};
}

Knob falloff()
{
    return {"falloff", Text::tr("Falloff"), Share, 1};
}

Knob shoulder()
{
    return {"shoulder", Text::tr("Falloff"), Share, 0.5};
}

Knob level()
{
    return {"elevation",
            Text::tr("Height"),
            Height,
            110,
            toMetres(limits::lowestGround).value,
            toMetres(limits::highestGround).value};
}

Knob seed()
{
    return {"seed", Text::tr("Seed"), Whole, 1, 1, 9999};
}

Knob onlyOver()
{
    return {"only-over", Text::tr("Only over"), AnyCover, -1};
}

Knob density()
{
    return {"density", Text::tr("Density"), Share, 0.25, 0.01};
}

Knob smooth()
{
    return {"curved", Text::tr("Curved"), Flag, 1};
}

Knob withGround()
{
    return {"with-ground", Text::tr("With its hills and hollows"), Flag};
}

Knob withOpenGround()
{
    return {"with-open", Text::tr("Clear what is under it"), Flag};
}

} // namespace defilade::knobs
