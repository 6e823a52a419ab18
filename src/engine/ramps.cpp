#include "engine/ramps.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "core/cases.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {
namespace {

bool hasEnded(const Ramp& ramp, double time, const Parameters& parameters) {
  return time >= ramp.end - kClockSlack * parameters.current().world.timeStep;
}

double progressOf(const Ramp& ramp, double time, const Parameters& parameters) {
  return hasEnded(ramp, time, parameters) ? 1 : (time - ramp.start) / (ramp.end - ramp.start);
}

void movePinAlong(const Ramp::Path& path, double fraction, State& state) {
  const auto pin = state.pins.find(path.index);
  if (pin != state.pins.end()) pin->second.offset = glm::mix(path.from, path.to, fraction);
}

/// A timeline that is replaced while it runs may have lost the line that adds the obstacle.
bool hasObstacle(const Parameters& parameters, int number) {
  return number < std::ssize(parameters.current().obstacles);
}

/// Returns whether the ramp has reached its end.
bool moveRamp(const Ramp& ramp, double time, Parameters& parameters, State& state) {
  const bool ended = hasEnded(ramp, time, parameters);
  const double fraction = progressOf(ramp, time, parameters);
  std::visit(
      Cases{[&](const Ramp::OfSetting& setting) { setting.values.apply(parameters.draft(), fraction); },
            [&](const Ramp::OfPins& pins) {
              for (const Ramp::Path& path : pins) movePinAlong(path, fraction, state);
            },
            [&](const Ramp::OfObstacle& moved) {
              const Ramp::Path& path = moved.path;
              if (!hasObstacle(parameters, path.index)) return;
              Obstacle& obstacle = parameters.draft().obstacles[path.index];
              (moved.turns ? obstacle.turnDegrees : obstacle.place) =
                  ended ? path.to : path.from + fraction * (path.to - path.from);
            }},
      ramp.moves);
  return ended;
}

}  // namespace

void Parameters::publish() {
  if (draft_ && *draft_ != *published_) published_ = std::make_shared<const Scene>(std::move(*draft_));
  draft_.reset();
}

RampStarter::RampStarter(Ramps& running, Parameters& parameters, State& state)
    : running_(running), parameters_(parameters), state_(state) {
  for (const auto& ramp : running_) index(*ramp);
}

void RampStarter::begin(const Event& event) {
  const Edit& edit = event.edit;
  if (const auto* place = std::get_if<Place>(&edit.change))
    return beginObstacle(event, place->obstacle, false, place->offset);
  if (const auto* turn = std::get_if<Turn>(&edit.change))
    return beginObstacle(event, turn->obstacle, true, turn->degrees);
  if (!belongsToSheet(edit)) return beginSetting(event, Edit::kEverySheet);
  const bool every = edit.sheet == Edit::kEverySheet;
  const int end = every ? static_cast<int>(parameters_.current().sheets.size()) : edit.sheet + 1;
  for (int sheet = every ? 0 : edit.sheet; sheet < end; ++sheet) {
    if (const auto* line = std::get_if<ParticleEdit>(&edit.change)) {
      beginPins(event, std::get<Move>(*line), sheet);
    } else {
      beginSetting(event, sheet);
    }
  }
}

void RampStarter::beginSetting(const Event& event, int sheet) {
  // All of the sheet's, since one attribute may stand for another, as Density does for Mass.
  for (const Ramp* other : ofSheet_[sheet]) moveRamp(*other, event.time, parameters_, state_);
  const auto& target = std::get<Setting>(event.edit.change);
  add(event, Ramp::OfSetting{{parameters_.current(), target, std::max(sheet, 0)}, sheet});
}

void RampStarter::beginPins(const Event& event, const Move& move, int sheet) {
  ParticleFinder finder(parameters_.current().sheets[sheet]);
  Ramp::OfPins paths;
  finder.forEachOffset(move, [&](int particle, glm::dvec3 offset) {
    const auto pin = state_.pins.find(state_.slotOf(sheet, particle));
    if (pin == state_.pins.end()) return;
    if (const auto other = ofPin_.find(pin->first); other != ofPin_.end())
      movePinAlong(*other->second.path, progressOf(*other->second.ramp, event.time, parameters_), state_);
    paths.push_back({pin->first, pin->second.offset, offset});
  });
  add(event, std::move(paths));
}

void RampStarter::beginObstacle(const Event& event, int number, bool turns, glm::dvec3 target) {
  if (const Ramp* other = ofObstacle_[number][turns ? 1 : 0])
    moveRamp(*other, event.time, parameters_, state_);
  glm::dvec3 from(0);
  if (hasObstacle(parameters_, number)) {
    const Obstacle& obstacle = parameters_.current().obstacles[number];
    from = turns ? obstacle.turnDegrees : obstacle.place;
  }
  add(event, Ramp::OfObstacle{{number, from, target}, turns});
}

void RampStarter::add(const Event& event, decltype(Ramp::moves) moves) {
  running_.push_back(
      std::make_shared<const Ramp>(Ramp{event.time, event.rampEnd.value_or(event.time), std::move(moves)}));
  index(*running_.back());
}

void RampStarter::index(const Ramp& ramp) {
  std::visit(
      Cases{
          [&](const Ramp::OfSetting& setting) {
            std::vector<const Ramp*>& latest = ofSheet_[setting.sheet];
            std::erase_if(latest, [&](const Ramp* other) {
              return std::get<Ramp::OfSetting>(other->moves).values.attribute() == setting.values.attribute();
            });
            latest.push_back(&ramp);
          },
          [&](const Ramp::OfPins& pins) {
            for (const Ramp::Path& path : pins) ofPin_[path.index] = {&ramp, &path};
          },
          [&](const Ramp::OfObstacle& moved) { ofObstacle_[moved.path.index][moved.turns ? 1 : 0] = &ramp; }},
      ramp.moves);
}

void moveRamps(Ramps& running, double time, Parameters& parameters, State& state) {
  std::erase_if(running, [&](const auto& ramp) { return moveRamp(*ramp, time, parameters, state); });
}

}  // namespace cloth
