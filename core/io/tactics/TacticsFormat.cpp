#include "core/io/PartFormat.h"

namespace defilade {

PartFormats tacticsFormats()
{
    return {};
}

} // namespace defilade
