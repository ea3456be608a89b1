#include "app/cli/Command.h"

namespace defilade::cli {

Commands exportCommands()
{
    return {};
}

} // namespace defilade::cli
