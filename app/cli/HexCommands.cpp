#include "app/cli/Command.h"

namespace defilade::cli {

Commands hexCommands()
{
    return {};
}

} // namespace defilade::cli
