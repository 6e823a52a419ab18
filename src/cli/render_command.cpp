#include "cli/batch.hpp"
#include "cli/messages.hpp"
#include "cli/outputs.hpp"
#include "formats/overwrite_guard.hpp"
#include "video/video_exporter.hpp"
#include "viewer/drawing_device.hpp"
#include "viewer/mesh_scene.hpp"

namespace cloth {

ExitStatus renderCommand(const Arguments& arguments) {
  for (const std::filesystem::path& path : arguments.outputs) checkPicturePath(path);
  LoadedScene loaded = warnedOf(loadSceneOrMesh(arguments.files.front(), arguments.overrides));
  // At a given rate, the pictures of a sequence are numbered from 0 for as long as they last.
  const NumberRange numbers = arguments.fps ? NumberRange{} : stepsOfBatch(arguments, loaded.scene.world);
  for (const std::filesystem::path& path : arguments.outputs) OverwriteGuard(loaded).check(path, numbers);
  Engine engine(std::move(loaded.scene), ThreadLimits{arguments.threads});
  const VideoOptions options{arguments.size, arguments.fps, std::nullopt, engine.editedScene()->timeline,
                             printNote};

  const DrawingDevice device(arguments.device);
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
