#include "engine/timeline.hpp"

#include <algorithm>

#include "physics/model/particle_actions.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {
namespace {

std::shared_ptr<const std::vector<Event>> sortedSchedule(std::vector<Event> events, std::size_t first = 0) {
  std::ranges::stable_sort(std::span(events).subspan(first), {}, &Event::time);
  return std::make_shared<const std::vector<Event>>(std::move(events));
}

/// Moves the cursor on to the next event of that kind.
const Event* seekEvent(const std::vector<Event>& events, std::size_t& cursor, bool ramp) {
  while (cursor < events.size() && events[cursor].rampEnd.has_value() != ramp) ++cursor;
  return cursor < events.size() ? &events[cursor] : nullptr;
}

}  // namespace

Timeline::Timeline(const Scene& scene, const Scene& inForce) {
  Scene parameters{inForce.world, {}, inForce.obstacles, {}};
  for (const Sheet& sheet : inForce.sheets) {
    parameters.sheets.push_back(sheet.parameters());
    if (std::vector<PosedParticle> pose = poseOf(sheet); !pose.empty())
      parameters.sheets.back().pose = std::make_shared<const std::vector<PosedParticle>>(std::move(pose));
  }
  for (Obstacle& obstacle : parameters.obstacles) setStepOfCache(obstacle, scene.world.timeStep);
  parameters_ = Parameters(std::move(parameters));
  if (std::ranges::is_sorted(scene.timeline, {}, &Event::time)) {
    schedule_ = {std::shared_ptr<void>(), &scene.timeline};  // which owns nothing
  } else {
    schedule_ = sortedSchedule(scene.timeline);
  }
}

const Event* Timeline::nextInstant() { return seekEvent(*schedule_, instantCursor_, false); }
const Event* Timeline::nextRamp() { return seekEvent(*schedule_, rampCursor_, true); }

void Timeline::replaceFuture(const std::vector<Event>& events, const State& state) {
  std::vector<Event> schedule;
  for (std::size_t i = 0; i < schedule_->size(); ++i) {
    const Event& event = (*schedule_)[i];
    if (i < (event.rampEnd ? rampCursor_ : instantCursor_)) schedule.push_back(event);
  }
  instantCursor_ = rampCursor_ = schedule.size();
  const bool begun = state.step > 0 || playedAny_;
  const double now = state.time - kClockSlack * parameters().world.timeStep;
  std::ranges::copy_if(events, std::back_inserter(schedule), [&](const Event& event) {
    return !begun || (event.time >= now && (event.rampEnd || event.time > lastInstant_));
  });
  schedule_ = sortedSchedule(std::move(schedule), instantCursor_);
}

void Timeline::play(const Event& event, State& state) {
  const Edit& edit = event.edit;
  if (const auto* line = std::get_if<ParticleEdit>(&edit.change)) {
    const Scene& scene = parameters_.current();
    // A timeline that is replaced while it runs may have lost the line that adds the obstacle.
    const auto* attach = std::get_if<Attach>(line);
    if (attach && attach->obstacle >= std::ssize(scene.obstacles)) return;
    for (const Sheet& sheet : sheetsOf(scene, edit)) {
      ParticleFinder finder(sheet);
      applyParticleEdit(state, static_cast<int>(&sheet - scene.sheets.data()), finder, *line);
    }
  } else {
    Scene& draft = parameters_.draft();
    const Movement movement = draft.world.movement;
    applyEdit(draft, edit);
    if (draft.world.movement != movement) state.forgetSolverMemory();
    if (const Obstacle* added = obstacleIn(edit)) {
      setStepOfCache(draft.obstacles.back(), draft.world.timeStep);
      state.obstacles.push_back(poseAt(*added, 0));
    }
  }
  lastInstant_ = event.time;
  playedAny_ = true;
}

void Timeline::playDueInstants(State& state) {
  for (; const Event* event = nextInstant(); ++instantCursor_) {
    const double horizon = state.time + parameters_.current().world.timeStep * (0.5 - kClockSlack);
    if (event->time >= horizon && event->time > lastInstant_) break;
    play(*event, state);
  }
}

void Timeline::applyDueEvents(State& state) {
  playDueInstants(state);
  parameters_.publish();
}

// It publishes nothing, so that all edits before a step share one draft of the parameters.
double Timeline::applyLive(const Edit& edit, State& state) {
  playDueInstants(state);
  play({std::max(state.time, lastInstant_), std::nullopt, edit}, state);
  return lastInstant_;
}

void Timeline::advanceRamps(State& state) {
  const double timeStep = parameters().world.timeStep;
  const double end = state.time + timeStep;
  std::optional<RampStarter> starter;
  for (; const Event* ramp = nextRamp(); ++rampCursor_) {
    if (ramp->time >= end - kClockSlack * timeStep) break;
    // It may move a pin or an obstacle that a line makes at the same time, whose nearest step is the next.
    for (; nextInstant() != nullptr && nextInstant()->time <= ramp->time; ++instantCursor_)
      play(*nextInstant(), state);
    if (!starter) starter.emplace(running_, parameters_, state);
    starter->begin(*ramp);
  }
  moveRamps(running_, end, parameters_, state);
  parameters_.publish();
}

void Timeline::archive(Archive& archive) {
  archive(instantCursor_, rampCursor_, running_, lastInstant_, playedAny_);
  for (Obstacle& obstacle : parameters_.draft().obstacles) {
    const auto* mesh = std::get_if<Mesh>(&obstacle.shape);
    if (mesh && mesh->playback) setStepOfCache(obstacle, archive.exchange(mesh->playback->step.seconds));
  }
  parameters_ = Parameters(parameters_.current());  // publish() would take the steps for equal
}

std::size_t Timeline::bytes() const {
  return sizeof(Scene) + parameters().sheets.size() * sizeof(Sheet) +
         parameters().obstacles.size() * sizeof(Obstacle) + running_.size() * sizeof(running_.front());
}

}  // namespace cloth
