#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cloth/error.hpp"
#include "viewer/viewer.hpp"

namespace cloth {

ExitStatus viewCommand(const Arguments& arguments) {
  Document document;
  LoadedScene loaded;
  std::optional<MeshOffer> offer;
  if (!arguments.files.empty() && isMeshFile(arguments.files.front())) {
    offer = MeshOffer{arguments.files.front(), arguments.overrides};
    loadMesh(offer->file);  // a file that cannot be read is an error before any window opens
  }
  if (!arguments.files.empty() && !offer) {
    document = Document(arguments.files.front(), arguments.overrides);
    loaded = warnedOf(document.read());
  } else {
    loaded.scene.world.background.reset();  // the list of examples stands before an empty studio
  }
  if (arguments.compare && offer)
    throw InputError("--compare needs a scene in the viewer, and not a bare mesh");
  const std::vector<Method> methods =
      arguments.compare ? comparedMethods(arguments, loaded.scene) : std::vector<Method>();
  Viewer viewer(std::move(document), loaded, ThreadLimits{arguments.threads}, offer);
  if (arguments.compare) viewer.compare(methods, arguments.plots);
  while (viewer.tick()) {
  }
  return ExitStatus::Done;
}

}  // namespace cloth
