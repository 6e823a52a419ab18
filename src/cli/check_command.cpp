#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cloth/error.hpp"
#include "formats/cloth/printer.hpp"
#include "viewer/mesh_scene.hpp"

namespace cloth {

ExitStatus checkCommand(const Arguments& arguments) {
  ExitStatus status = ExitStatus::Done;
  for (const std::filesystem::path& file : arguments.files) {
    try {
      const Scene scene = warnedOf(loadSceneOrMesh(file, arguments.overrides)).scene;
      if (!arguments.print) {
        fmt::print("{}: ok\n", file.string());
        continue;
      }
      if (arguments.files.size() > 1) fmt::print("# {}\n", file.string());
      fmt::print("{}", printScene(scene));
    } catch (const InputError& error) {
      printError(error.what());
      status = ExitStatus::BadInput;
    }
  }
  return status;
}

}  // namespace cloth
