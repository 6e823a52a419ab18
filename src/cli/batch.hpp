// The loop of `sim run` and `sim render`: --skip, --frames, the progress bar, Ctrl+C and blow-ups.
#pragma once

#include <functional>

#include "commands.hpp"
#include "engine.hpp"
#include "exporter.hpp"

namespace cloth {

/// Takes the start of the output, with an empty report, and then each step. Returns whether to go on.
using FrameHandler = std::function<bool(const StepReport& report)>;

struct BatchResult {
  ExitStatus status = ExitStatus::Done;  ///< or BlewUp or Interrupted, of which the user has been told
  bool outputBegan = false;              ///< if so, finish the files whatever the status
};

/// From here on, Ctrl+C only ends the loop, so that the caller can complete its files.
BatchResult runBatch(Engine& engine, const Arguments& arguments, const FrameHandler& handle);

using Exporters = std::vector<std::unique_ptr<Exporter>>;

/// Does `work` on each exporter that still stands. One that fails is reported and dropped, and does not cost
/// the others their frames.
void forEachOutput(Exporters& exporters, const std::function<void(Exporter&)>& work);
bool allStand(const Exporters& exporters);

}  // namespace cloth
