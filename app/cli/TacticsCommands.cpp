#include "app/cli/Command.h"

namespace defilade::cli {

Commands tacticsCommands()
{
    return {};
}

} // namespace defilade::cli
