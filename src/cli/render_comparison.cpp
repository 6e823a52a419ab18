#include "cli/render_comparison.hpp"

#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/outputs.hpp"
#include "viewer/compare/comparison_film.hpp"

namespace cloth {
namespace {

void printOutcomes(const ComparisonState& state) {
  for (const ComparedRun& run : state.runs) {
    const RunReading& last = run.readings.back();
    if (run.blewUpAt) {
      fmt::print("{}: blew up at {:.4g} s, in frame {}\n", run.name, *run.blewUpAt, run.frame.step + 1);
    } else {
      fmt::print("{}: energy {:.4g}, error {:.3g}, {:.0f} evaluations\n", run.name, last.energy, last.error,
                 last.evaluations);
    }
  }
  fmt::print("reference: {}{}\n", state.reference.name, state.reference.blewUpAt ? ", which blew up" : "");
}

}  // namespace

ExitStatus renderComparison(const Arguments& arguments, const Scene& scene, VideoOptions options) {
  const std::vector<Method> methods = comparedMethods(arguments, scene);
  Comparison comparison(scene, methods, std::make_shared<ThreadPool>(ThreadLimits{arguments.threads}));
  comparison.plan(stepsOfBatch(arguments, scene.world).last);
  const ComparisonState& state = comparison.state();
  ComparisonFilm film(arguments.size, methods.size(), arguments.plots);
  options.cameraAspect = film.tileAspect();
  options.shoot = [&](const View& view) { return film.shoot(state, view); };

  Outputs outputs(arguments.outputs,
                  [&](const auto& path) { return makeVideoExporter(path, state.reference.frame, options); });
  const auto step = [&] {
    comparison.step();
    return StepReport{};
  };
  const auto handle = [&](const StepReport&) {
    // The camera follows the reference, and the film goes on even if that has stopped.
    Sample sample{state.reference.frame};
    sample.frame.step = state.step;
    sample.frame.time = state.time;
    outputs.add(sample);
    return !outputs.anyFailed();
  };
  const ExitStatus status = runBatch(comparison.reference(), step, arguments, handle);
  outputs.finish();
  printOutcomes(state);
  outputs.printWritten();
  return outputs.anyFailed() ? ExitStatus::SystemFailed : status;
}

}  // namespace cloth
