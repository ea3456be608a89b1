#include "core/edit/tools/Knobs.h"

#include <QCoreApplication>

namespace defilade::knobs {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Knobs)
};

} // namespace

Knob strength()
{
    return {"strength", Text::tr("Each pass"), Knob::Kind::Height, 3, 0.1, 50};
}

} // namespace defilade::knobs
