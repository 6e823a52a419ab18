#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "viewer/viewer.hpp"

namespace cloth {

ExitStatus viewCommand(const Arguments& arguments) {
  Document document;
  LoadedScene loaded;
  if (!arguments.files.empty()) {
    document = Document(arguments.files.front(), arguments.overrides);
    loaded = warnedOf(document.read());
  } else {
    loaded.scene.world.background.reset();  // the list of examples stands before an empty studio
  }
  Viewer viewer(std::move(document), loaded, ThreadLimits{arguments.threads});
  while (viewer.tick()) {
  }
  return ExitStatus::Done;
}

}  // namespace cloth
