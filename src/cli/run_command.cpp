#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "batch.hpp"
#include "checks.hpp"
#include "cloth/error.hpp"
#include "exporter.hpp"
#include "rest_watch.hpp"

namespace cloth {
namespace {

void checkTracked(const Arguments& arguments, const Sheet& sheet, bool hasCsv) {
  if (!arguments.tracked.empty() && !hasCsv)
    throw InputError("--track adds columns to a .csv, so it needs --out x.csv");
  for (const glm::ivec2 particle : arguments.tracked) {
    for (int axis = 0; axis < 2; ++axis) {
      const Fault fault = faultOfRange(IndexRange::only(particle[axis]), axis, sheet.size);
      if (fault) throw InputError("--track: " + *fault);
    }
    Selection::only(particle.x, particle.y).forEach(sheet.size, [&](int u, int v) {
      if (!sheet.contains(u, v))
        throw InputError(fmt::format("--track: particle {} {} is outside the Outline", u, v));
    });
  }
}

Exporters openOutputs(const Arguments& arguments, const Scene& scene) {
  const ExportOptions options{arguments.scale, arguments.zUp, arguments.tracked, scene.timeline,
                              [](const std::string& note) { fmt::print(stderr, "note: {}\n", note); }};
  Exporters exporters;
  for (const std::filesystem::path& path : arguments.outputs)
    exporters.push_back(makeExporter(path, options));
  return exporters;
}

void printSummary(const std::string& name, const Engine& engine, double seconds) {
  const Measures measures = engine.measure();
  const std::shared_ptr<const Topology> topology = engine.frame().topology;
  const auto steps = static_cast<double>(std::max<std::int64_t>(engine.stepCount(), 1));
  fmt::print("{}: {} frames, {} particles, {:.4g} s simulated in {:.2f} s ({:.3g} ms a frame)\n", name,
             engine.stepCount(), std::ranges::count_if(topology->links, &Links::exists), engine.time(),
             seconds, 1000 * seconds / steps);
  fmt::print("stretch: {:.3g}% on average, {:.3g}% at most; {} links broken\n", 100 * measures.stretchMean,
             100 * measures.stretchMax, measures.brokenLinks);
}

}  // namespace

ExitStatus runCommand(const Arguments& arguments) {
  const LoadedScene loaded = loadAndWarn(arguments.files.front(), arguments);
  Engine engine(loaded.scene);
  Exporters exporters = openOutputs(arguments, loaded.scene);
  const bool measured = std::ranges::any_of(exporters, &Exporter::needsMeasures);
  checkTracked(arguments, loaded.scene.sheets.front(), measured);

  RestWatch watch(loaded.scene.timeline);
  bool rested = false;
  const auto start = std::chrono::steady_clock::now();
  const BatchResult result = runBatch(engine, arguments, [&](const StepReport& report) {
    if (exporters.empty() && !arguments.untilRest) return true;
    const Sample sample{engine.frame(), measured ? engine.measure() : Measures{}, report};
    forEachOutput(exporters, [&](Exporter& exporter) { exporter.add(sample); });
    rested = arguments.untilRest && watch.atRest(sample.frame);
    return allStand(exporters) && !rested;
  });
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  if (result.outputBegan) forEachOutput(exporters, &Exporter::finish);

  printSummary(loaded.name, engine, elapsed.count());
  if (arguments.untilRest) fmt::print("{}\n", rested ? "came to rest" : "still moving at the last frame");
  for (std::size_t i = 0; i < exporters.size(); ++i) {
    if (result.outputBegan && exporters[i]) fmt::print("wrote {}\n", arguments.outputs[i].string());
  }
  return allStand(exporters) ? result.status : ExitStatus::SystemFailed;
}

}  // namespace cloth
