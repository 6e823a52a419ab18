#include <csignal>
#include <cstdio>

#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cloth/error.hpp"

namespace cloth {
namespace {

ExitStatus dispatch(const Arguments& arguments) {
  switch (arguments.command) {
    case Command::Run:
      return runCommand(arguments);
    case Command::Check:
      return checkCommand(arguments);
    case Command::Render:
      return renderCommand(arguments);
    case Command::Examples:
      return examplesCommand(arguments);
    case Command::View:
      break;
  }
  return viewCommand(arguments);
}

ExitStatus runProgram(int argc, const char* const* argv) {
  try {
    const std::optional<Arguments> arguments = parseArguments(argc, argv);
    const ExitStatus status = arguments ? dispatch(*arguments) : ExitStatus::Done;
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
      throw SystemError("cannot write to standard output");
    return status;
  } catch (const InputError& error) {
    printError(error.what());
    return ExitStatus::BadInput;
  } catch (const std::bad_alloc&) {
    printError("out of memory");
  } catch (const std::exception& error) {
    printError(error.what());
  }
  return ExitStatus::SystemFailed;
}

}  // namespace

}  // namespace cloth

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // a file size limit is then reported like a full disk
#endif
  return static_cast<int>(cloth::runProgram(argc, argv));
}
