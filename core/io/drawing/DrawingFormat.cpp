#include "core/io/PartFormat.h"

namespace defilade {

PartFormats drawingFormats()
{
    return {};
}

} // namespace defilade
