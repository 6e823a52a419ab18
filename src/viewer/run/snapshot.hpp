#pragma once

#include "viewer/run/pin_dragger.hpp"
#include "viewer/run/trace.hpp"

namespace cloth {

/// All that the window knows of the simulation: a copy, which never changes.
struct Snapshot {
  Frame frame;
  std::shared_ptr<const Frame> start;   ///< a new one with each reset
  std::shared_ptr<const Scene> edited;  ///< as Engine::editedScene
  PinDragger dragger;
  Trace trace;
  std::int64_t firstKept = 0;  ///< the steps that the history holds
  std::int64_t lastKept = 0;
  bool paused = false;
  bool blewUp = false;
  bool overcrowded = false;  ///< the cause of that, as in StepReport
  bool hasEarlierTake = false;
  bool canUndo = false;
  bool canRedo = false;
  bool unsaved = false;           ///< `edited` is not what the file holds
  std::size_t replacedEdits = 0;  ///< edits that a reload replaced, and that can be put back
  std::uint64_t commandsDone = 0;
};

}  // namespace cloth
