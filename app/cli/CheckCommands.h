#pragma once

#include "app/cli/Command.h"

namespace defilade::cli {

/// `check` and `solve`.
Commands checkCommands();

} // namespace defilade::cli
