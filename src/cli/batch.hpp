// The loop of `sim run` and `sim render`: --skip, --frames, the progress bar, Ctrl+C and blow-ups.
#pragma once

#include <functional>

#include "cli/commands.hpp"
#include "core/numbered_path.hpp"
#include "engine/engine.hpp"

namespace cloth {

/// Takes the start of the output, with an empty report, and then each step. Returns whether to go on.
using FrameHandler = std::function<bool(const StepReport& report)>;

/// The steps that are handed out, if the run goes to its end.
NumberRange stepsOfBatch(const Arguments& arguments, const World& world);

/// Those that the files of a sequence may get. At a given rate, they count from 0 for as long as they last.
NumberRange numbersOfSequence(const Arguments& arguments, const World& world);

/// From here on, Ctrl+C only ends the loop, so that the caller can complete its files. Returns Done, or
/// else BlewUp or Interrupted, of which the user has been told.
ExitStatus runBatch(Engine& engine, const Arguments& arguments, const FrameHandler& handle);
/// Likewise, where a step is more than the engine's.
ExitStatus runBatch(const Engine& engine, const std::function<StepReport()>& advance,
                    const Arguments& arguments, const FrameHandler& handle);

}  // namespace cloth
