#include <fmt/core.h>

#include "commands.hpp"
#include "viewer.hpp"

namespace cloth {

ExitStatus viewCommand(const Arguments& arguments) {
  Document document;
  LoadedScene loaded;
  if (!arguments.files.empty()) {
    document = Document(arguments.files.front(), arguments.overrides);
    loaded = document.read();
    for (const std::string& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning);
  } else {
    loaded.scene.world.background.reset();  // the list of examples stands before an empty studio
  }
  Viewer viewer(std::move(document), loaded);
  while (viewer.tick()) {
  }
  return ExitStatus::Done;
}

}  // namespace cloth
