#include "cli/batch.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <set>

#include "cli/messages.hpp"
#include "cli/progress_bar.hpp"
#include "scene/attributes.hpp"

namespace cloth {
namespace {

std::atomic<int> interruptions = 0;

void onInterrupt(int signal) {
  // One step can take very long, so insisting ends the program at once. Twice is not yet insisting: tools
  // such as timeout signal both the process and its group.
  constexpr int kInsisting = 3;
  const bool insisting = ++interruptions >= kInsisting;
  std::signal(signal, insisting ? SIG_DFL : onInterrupt);
  if (insisting) std::raise(signal);
}

void catchInterrupts() {
  std::signal(SIGINT, onInterrupt);
  std::signal(SIGTERM, onInterrupt);
#ifdef SIGHUP
  if (std::signal(SIGHUP, onInterrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // under nohup
#endif
}

/// Each follows the number of the frame.
std::vector<std::string> warningsOf(const StepReport& report) {
  std::vector<std::string> warnings = report.warnings;
  for (std::string& warning : warnings) warning.insert(0, ", ");
  if (report.limitGaveWay)
    warnings.emplace_back(
        " the Limit cannot be met, and gives way: pins or obstacles stretch the cloth further than it "
        "allows");
  if (report.hitWorkBound)
    warnings.emplace_back(
        " the adaptive step reached its bound on work, and may miss the Tolerance; try a smaller Time");
  return warnings;
}

std::string blowUpMessage(const Engine& engine, const StepReport& report) {
  if (report.overcrowded) {
    return fmt::format(
        "the simulation blew up at frame {}: too much cloth is crushed into one place for contact; try "
        "weaker forces, more Substeps, a smaller Thickness or --set 'SelfCollision off'",
        engine.stepCount() + 1);
  }
  const World& world = engine.parameters().world;
  std::string advice = "a smaller Time or more Substeps";
  if (world.movement != Movement::Implicit) advice = "--set 'Movement implicit', " + advice;
  if (takesAdaptive(world.movement) && !world.adaptive) advice = "--set Adaptive, " + advice;
  return fmt::format("the simulation blew up at frame {} under Movement {}; try {}", engine.stepCount() + 1,
                     nameOf(world.movement), advice);
}

}  // namespace

NumberRange stepsOfBatch(const Arguments& arguments, const World& world) {
  return {arguments.skip, std::int64_t{arguments.skip} + arguments.frames.value_or(world.frames)};
}

NumberRange numbersOfSequence(const Arguments& arguments, const World& world) {
  return arguments.fps ? NumberRange{} : stepsOfBatch(arguments, world);
}

ExitStatus runBatch(Engine& engine, const Arguments& arguments, const FrameHandler& handle) {
  return runBatch(
      engine, [&] { return engine.step(); }, arguments, handle);
}

ExitStatus runBatch(const Engine& engine, const std::function<StepReport()>& advance,
                    const Arguments& arguments, const FrameHandler& handle) {
  const std::int64_t total = stepsOfBatch(arguments, engine.parameters().world).last;
  catchInterrupts();
  ProgressBar progress(total);
  std::set<std::string> warned;
  StepReport report;
  for (std::int64_t step = 0;; ++step) {
    if (step >= arguments.skip && !handle(step == arguments.skip ? StepReport{} : report))
      return ExitStatus::Done;
    if (step == total) return ExitStatus::Done;
    progress.show(step);
    if (interruptions > 0) {
      progress.wipe();
      fmt::print(stderr, "sim: interrupted after frame {}\n", step);
      return ExitStatus::Interrupted;
    }

    report = advance();
    if (report.blewUp) {
      progress.wipe();
      printError(blowUpMessage(engine, report));
      return ExitStatus::BlewUp;
    }
    for (const std::string& warning : warningsOf(report)) {
      if (!warned.insert(warning).second) continue;
      progress.wipe();
      fmt::print(stderr, "sim: warning: at frame {}{}\n", step + 1, warning);
    }
  }
}

}  // namespace cloth
