#include "cloth/error.hpp"
#include "commands.hpp"

namespace cloth {

ExitStatus viewCommand(const Arguments& /*arguments*/) { throw SystemError("this build cannot draw"); }

}  // namespace cloth
