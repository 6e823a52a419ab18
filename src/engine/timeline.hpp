// A run's `At` and `Ramp` lines: those to come, the ramps under way, and all that has been played.
#pragma once

#include <memory>
#include <vector>

#include "engine/ramps.hpp"

namespace cloth {

/// Where a scene is in its run. A plain value, whose large parts are shared and immutable.
class Timeline {
 public:
  Timeline() = default;
  /// Reads the scene's events where they lie, so the scene must outlive this timeline and its copies.
  explicit Timeline(const Scene& scene) : Timeline(scene, scene) {}
  /// With the parameters of another scene.
  Timeline(const Scene& scene, const Scene& inForce);

  /// The parameters now in force, until the next change.
  const Scene& parameters() const { return parameters_.current(); }
  /// The same, to keep.
  std::shared_ptr<const Scene> sharedParameters() const { return parameters_.shared(); }

  /// Applies the `At` lines that are nearest to the coming step. Calling it again does nothing.
  void applyDueEvents(State& state);
  /// Applies an edit now. Returns the time of an `At` line that would apply it at the same point.
  double applyLive(const Edit& edit, State& state);
  /// Sets what the ramps move to its value at the end of the coming step.
  void advanceRamps(State& state);

  /// Replaces the events whose time has not come.
  void replaceFuture(const std::vector<Event>& events, const State& state);
  /// Those that were played, and then those to come.
  const std::vector<Event>& events() const { return *schedule_; }
  std::size_t bytes() const;
  /// All but the events and the parameters that have a text.
  void archive(Archive& archive);

 private:
  /// Null when there are no more.
  const Event* nextInstant();
  const Event* nextRamp();
  void playDueInstants(State& state);
  void play(const Event& event, State& state);

  Parameters parameters_;
  /// Those that have been played, and then by time those to come. Instants and ramps fall due by different
  /// rules, so each kind has a cursor, before which all of that kind are played.
  std::shared_ptr<const std::vector<Event>> schedule_;
  std::size_t instantCursor_ = 0;
  std::size_t rampCursor_ = 0;
  Ramps running_;
  double lastInstant_ = 0;
  bool playedAny_ = false;
};

}  // namespace cloth
