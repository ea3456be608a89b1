#include "core/io/PartFormat.h"

namespace defilade {

PartFormats hexFormats()
{
    return {};
}

} // namespace defilade
