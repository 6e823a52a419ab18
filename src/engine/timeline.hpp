// A run's `At` and `Ramp` lines: those to come, the ramps under way, and all that has been played.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "physics/model/state.hpp"

namespace cloth {

/// The clock is a sum of steps, so times that should be equal may differ by this share of a step.
inline constexpr double kClockSlack = 1e-6;

/// Where a scene is in its run. A plain value, whose large parts are shared and immutable.
class Timeline {
 public:
  Timeline() = default;
  explicit Timeline(const Scene& scene);

  /// The parameters now in force.
  const std::shared_ptr<const Scene>& parameters() const { return parameters_; }

  /// Applies the `At` lines that are nearest to the coming step. Calling it again does nothing.
  void applyDueEvents(State& state);
  /// Applies an edit now, and records it so that a replay applies it at the same point.
  void applyLive(const Edit& edit, State& state);
  /// Sets what the ramps move to its value at the end of the coming step.
  void advanceRamps(State& state);

  /// Replaces the events whose time has not come.
  void replaceFuture(const std::vector<Event>& events, const State& state);
  /// All that was played and all that is to come, in order.
  std::vector<Event> events() const;
  std::size_t bytes() const;

 private:
  /// A list that grows at its head, so that every checkpoint shares the past with those before it.
  struct Played {
    Event event;
    mutable std::shared_ptr<const Played> earlier;
    ~Played();
  };

  struct Queue {
    std::shared_ptr<const std::vector<Event>> events;
    std::size_t next = 0;
    const Event* front() const { return next < events->size() ? &(*events)[next] : nullptr; }
  };

  struct PinRamp {
    int slot;
    glm::dvec3 from;
    glm::dvec3 to;
  };

  struct Ramp {
    Event event;
    // Where it starts from, by the kind of its line.
    std::shared_ptr<const Scene> parameters;
    glm::dvec3 place{0};
    std::vector<PinRamp> pins;
  };

  void schedule(const std::vector<Event>& events, double instantsFrom, double rampsFrom);
  void play(const Event& event, State& state);
  /// Calls change(parameters) on the draft, and brings the state into line with it.
  template <typename Change>
  void change(State& state, const Change& change);
  void publish();
  const Scene& current() const { return draft_ ? *draft_ : *parameters_; }
  Ramp beginRamp(const Event& event, const State& state);
  /// Returns whether the ramp has reached its end.
  bool moveRamp(const Ramp& ramp, double time, State& state);

  std::shared_ptr<const Scene> parameters_;
  std::optional<Scene> draft_;  ///< lets many lines share one copy; none between calls
  Queue instants_;
  Queue ramps_;
  std::vector<std::shared_ptr<const Ramp>> running_;
  std::shared_ptr<const Played> played_;
  double lastInstant_ = 0;
};

}  // namespace cloth
