#include "cli/batch.hpp"
#include "cli/messages.hpp"
#include "cli/outputs.hpp"
#include "cli/render_comparison.hpp"
#include "formats/overwrite_guard.hpp"
#include "video/video_exporter.hpp"
#include "viewer/drawing_device.hpp"
#include "viewer/mesh_scene.hpp"

namespace cloth {

ExitStatus renderCommand(const Arguments& arguments) {
  for (const std::filesystem::path& path : arguments.outputs) checkPicturePath(path);
  LoadedScene loaded = warnedOf(loadSceneOrMesh(arguments.files.front(), arguments.overrides));
  const NumberRange numbers = numbersOfSequence(arguments, loaded.scene.world);
  for (const std::filesystem::path& path : arguments.outputs) OverwriteGuard(loaded).check(path, numbers);
  Engine engine(std::move(loaded.scene), ThreadLimits{arguments.threads});
  const VideoOptions options{arguments.size, arguments.fps, std::nullopt, engine.editedScene()->timeline,
                             printNote};

  const DrawingDevice device(arguments.device);
  if (arguments.compare) return renderComparison(arguments, *engine.editedScene(), options);
  Outputs outputs(arguments.outputs,
                  [&](const auto& path) { return makeVideoExporter(path, engine.frame(), options); });
  const ExitStatus status = runBatch(engine, arguments, [&](const StepReport&) {
    outputs.add({engine.frame()});
    return !outputs.anyFailed();
  });
  outputs.finish();
  outputs.printWritten();
  return outputs.anyFailed() ? ExitStatus::SystemFailed : status;
}

}  // namespace cloth
