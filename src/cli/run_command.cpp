#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "cli/batch.hpp"
#include "cli/messages.hpp"
#include "cli/outputs.hpp"
#include "cli/rest_watch.hpp"
#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/overwrite_guard.hpp"
#include "scene/edits/checks.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "viewer/mesh_scene.hpp"

namespace cloth {
namespace {

/// As ExportOptions has it.
glm::ivec2 trackedIn(const Sheet& sheet, const TrackedParticle& tracked) {
  glm::ivec2 particle = tracked.numbers;
  if (tracked.isVertex) {
    const int count = sheet.isMesh() ? sheet.mesh->vertexCount() : sheet.size.x * sheet.size.y;
    const int vertex = particle.y < 0 ? particle.y + count : particle.y;
    if (vertex < 0 || vertex >= count)
      throw InputError(
          fmt::format("--track: there is no vertex {}: the sheet has {}, counted from 0", particle.y, count));
    if (sheet.isMesh()) return {vertex, 0};
    particle = {vertex % sheet.size.x, vertex / sheet.size.x};
  }
  if (sheet.isMesh()) throw InputError("--track: a Shape has no U and V; use --track vertex I");
  for (int axis = 0; axis < 2; ++axis) {
    const Fault fault = faultOfRange(IndexRange::only(particle[axis]), axis, sheet.size);
    if (fault) throw InputError("--track: " + *fault);
  }
  Selection::only(particle.x, particle.y).forEach(sheet.size, [&](int u, int v) {
    if (!sheet.contains(u, v))
      throw InputError(fmt::format("--track: particle {} {} is outside the Outline", u, v));
  });
  return particle;
}

bool hasExtension(const std::filesystem::path& path, std::string_view extension) {
  return sameWord(path.extension().string(), extension);
}

/// A .glb holds its textures. An .obj or a .usda can mostly do with a copy of their files.
LoadedScene loadForRun(const Arguments& arguments) {
  const bool textured =
      std::ranges::any_of(arguments.outputs, [](const auto& path) { return hasExtension(path, ".glb"); });
  LoadedScene loaded =
      warnedOf(loadSceneOrMesh(arguments.files.front(), arguments.overrides,
                               textured ? TextureDecoding::AtOnce : TextureDecoding::OnDemand));
  for (const std::filesystem::path& path : arguments.outputs)
    OverwriteGuard(loaded).check(path, numbersOfSequence(arguments, loaded.scene.world));
  return loaded;
}

Outputs openOutputs(const Arguments& arguments, const Scene& scene, const LoadedScene& loaded) {
  std::vector<glm::ivec2> tracked;
  tracked.reserve(arguments.tracked.size());
  for (const TrackedParticle& particle : arguments.tracked)
    tracked.push_back(trackedIn(scene.sheets.front(), particle));
  return {arguments.outputs, [&](const std::filesystem::path& path) {
            ExportOptions options{arguments.scale,
                                  arguments.zUp,
                                  tracked,
                                  {},
                                  printNote,
                                  loaded.file,
                                  arguments.fps,
                                  arguments.loop,
                                  arguments.obstacles,
                                  arguments.exact,
                                  OverwriteGuard(loaded)};
            if (hasExtension(path, ".cloth")) options.timeline = scene.timeline;  // which may be long
            return makeExporter(path, options);
          }};
}

void printSummary(const std::string& name, const Engine& engine, double seconds) {
  const Measures measures = engine.measure();
  const std::shared_ptr<const Topology> topology = engine.frame().topology;
  const auto steps = static_cast<double>(std::max<std::int64_t>(engine.stepCount(), 1));
  fmt::print("{}: {} frames, {} particles, {:.4g} s simulated in {:.2f} s ({:.3g} ms a frame)\n", name,
             engine.stepCount(), std::ranges::count_if(topology->roles, isParticle), engine.time(), seconds,
             1000 * seconds / steps);
  fmt::print("stretch: {:.3g}% on average, {:.3g}% at most; {} links broken\n", 100 * measures.stretchMean,
             100 * measures.stretchMax, measures.brokenLinks);
}

}  // namespace

ExitStatus runCommand(const Arguments& arguments) {
  LoadedScene loaded = loadForRun(arguments);
  Engine engine(std::move(loaded.scene), ThreadLimits{arguments.threads});
  const std::shared_ptr<const Scene> scene = engine.editedScene();
  Outputs outputs = openOutputs(arguments, *scene, loaded);
  const bool measured = outputs.needMeasures();
  if (!arguments.tracked.empty() && !measured)
    throw InputError("--track adds columns to a .csv, so it needs --out x.csv");

  RestWatch watch(scene->timeline);
  bool rested = false;
  const auto start = std::chrono::steady_clock::now();
  const ExitStatus status = runBatch(engine, arguments, [&](const StepReport& report) {
    if (outputs.empty() && !arguments.untilRest) return true;
    const Sample sample{engine.frame(), measured ? engine.measure() : Measures{}, report};
    outputs.add(sample);
    rested = arguments.untilRest && watch.atRest(sample.frame);
    return !outputs.anyFailed() && !rested;
  });
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  // Before anything is printed, since a closed pipe on stdout ends the program.
  outputs.finish();
  printSummary(loaded.name, engine, elapsed.count());
  if (arguments.untilRest) fmt::print("{}\n", rested ? "came to rest" : "still moving at the last frame");
  outputs.printWritten();
  return outputs.anyFailed() ? ExitStatus::SystemFailed : status;
}

}  // namespace cloth
