// The subcommands. Each may also throw InputError or SystemError, which main turns into their statuses.
#pragma once

#include "cli/arguments.hpp"

namespace cloth {

enum class ExitStatus { Done = 0, SystemFailed = 1, BadInput = 2, BlewUp = 3, Interrupted = 130 };

ExitStatus viewCommand(const Arguments& arguments);
ExitStatus runCommand(const Arguments& arguments);
ExitStatus checkCommand(const Arguments& arguments);
ExitStatus renderCommand(const Arguments& arguments);
ExitStatus examplesCommand(const Arguments& arguments);

}  // namespace cloth
