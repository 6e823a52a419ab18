// The `Ramp` lines that are under way.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <unordered_map>
#include <variant>
#include <vector>

#include "physics/model/state.hpp"
#include "scene/edits/setting_ramp.hpp"

namespace cloth {

/// The clock is a sum of steps, so times that should be equal may differ by this share of a step.
inline constexpr double kClockSlack = 1e-6;

/// The parameters in force. Frames share them, so changes go to a copy, which many lines can share.
class Parameters {
 public:
  Parameters() = default;
  explicit Parameters(Scene scene) : published_(std::make_shared<const Scene>(std::move(scene))) {}

  std::shared_ptr<const Scene> shared() const {
    return draft_ ? std::make_shared<const Scene>(*draft_) : published_;
  }
  const Scene& current() const { return draft_ ? *draft_ : *published_; }
  Scene& draft() { return draft_ ? *draft_ : draft_.emplace(*published_); }
  /// Keeps the published pointer if the draft changed nothing.
  void publish();

 private:
  std::shared_ptr<const Scene> published_;
  std::optional<Scene> draft_;
};

struct Ramp {
  struct Path {
    int index;  ///< a pin's slot, or an obstacle's number
    glm::dvec3 from;
    glm::dvec3 to;
  };
  struct OfSetting {
    SettingRamp values;
    int sheet;  ///< Edit::kEverySheet for the world

    void archive(Archive& archive) { archive(values, sheet); }
  };
  using OfPins = std::vector<Path>;
  struct OfObstacle {
    Path path;
    bool turns;  ///< it is a Turn, and not a Place
  };

  double start;
  double end;
  std::variant<OfSetting, OfPins, OfObstacle> moves;

  void archive(Archive& archive) { archive(start, end, moves); }
};

/// In the order in which they began, which is the order in which they act: the latest has the last word.
using Ramps = std::vector<std::shared_ptr<const Ramp>>;

/// Begins the ramps of one step. Each starts from what the others have made of its values by its own time.
/// An index of who moves what keeps the cost of that apart from the number of ramps.
class RampStarter {
 public:
  RampStarter(Ramps& running, Parameters& parameters, State& state);
  void begin(const Event& event);

 private:
  struct PinMover {
    const Ramp* ramp;
    const Ramp::Path* path;
  };

  void beginSetting(const Event& event, int sheet);
  void beginPins(const Event& event, const Move& move, int sheet);
  void beginObstacle(const Event& event, int number, bool turns, glm::dvec3 target);
  void add(const Event& event, decltype(Ramp::moves) moves);
  void index(const Ramp& ramp);

  Ramps& running_;
  Parameters& parameters_;
  State& state_;
  // The latest ramp of each pin, of each obstacle, and of each attribute of each sheet.
  std::unordered_map<int, PinMover> ofPin_;
  std::unordered_map<int, std::array<const Ramp*, 2>> ofObstacle_;  ///< its Place's and its Turn's
  std::unordered_map<int, std::vector<const Ramp*>> ofSheet_;
};

/// Sets what the ramps move to its value at `time`, and drops those that have ended.
void moveRamps(Ramps& running, double time, Parameters& parameters, State& state);

}  // namespace cloth
