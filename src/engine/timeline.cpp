#include "engine/timeline.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <limits>

#include "physics/model/particle_actions.hpp"
#include "scene/edit_parts.hpp"

namespace cloth {
namespace {

template <typename Visit>
void forEachGridOf(const Edit& edit, const State& state, Visit visit) {
  if (edit.sheet != Edit::kEverySheet) {
    visit(state.grids[edit.sheet]);
  } else {
    std::ranges::for_each(state.grids, visit);
  }
}

/// A timeline that is replaced while it runs may have lost the line that adds the obstacle.
bool isThere(const Place& place, const Scene& scene) { return place.obstacle < std::ssize(scene.obstacles); }

const Move* moveIn(const Edit& edit) { return std::get_if<Move>(std::get_if<ParticleEdit>(&edit.change)); }

bool surelyApart(IndexRange a, IndexRange b) {
  return (a.last >= 0 && a.last < b.first) || (b.last >= 0 && b.last < a.first);
}

/// Whether two ramps may move the same value. It errs towards yes.
bool mayOverlap(const Edit& a, const Edit& b) {
  if (a.change.index() != b.change.index()) return false;
  if (const auto* place = std::get_if<Place>(&a.change))
    return place->obstacle == std::get<Place>(b.change).obstacle;
  if (a.sheet != b.sheet && std::min(a.sheet, b.sheet) != Edit::kEverySheet && belongsToSheet(a))
    return false;
  const Move* first = moveIn(a);
  const Move* second = moveIn(b);
  return first == nullptr || second == nullptr ||
         !(surelyApart(first->particles.u, second->particles.u) ||
           surelyApart(first->particles.v, second->particles.v));
}

}  // namespace

// One link at a time: letting each destroy the next would overflow the stack on a long take.
Timeline::Played::~Played() {
  while (earlier && earlier.use_count() == 1) earlier = std::shared_ptr(std::move(earlier->earlier));
}

Timeline::Timeline(const Scene& scene) {
  Scene parameters{scene.world, scene.sheets, scene.obstacles, {}};
  for (Sheet& sheet : parameters.sheets) sheet.setup = std::vector<ParticleEdit>();
  parameters_ = std::make_shared<const Scene>(std::move(parameters));
  schedule(scene.timeline, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::lowest());
}

void Timeline::schedule(const std::vector<Event>& events, double instantsFrom, double rampsFrom) {
  std::vector<Event> instants;
  std::vector<Event> ramps;
  for (const Event& event : events) {
    if (event.time >= (event.rampEnd ? rampsFrom : instantsFrom))
      (event.rampEnd ? ramps : instants).push_back(event);
  }
  std::ranges::stable_sort(instants, {}, &Event::time);
  std::ranges::stable_sort(ramps, {}, &Event::time);
  instants_ = {std::make_shared<const std::vector<Event>>(std::move(instants))};
  ramps_ = {std::make_shared<const std::vector<Event>>(std::move(ramps))};
}

void Timeline::replaceFuture(const std::vector<Event>& events, const State& state) {
  if (state.step == 0 && !played_) {
    schedule(events, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::lowest());
    return;
  }
  const double now = state.time - kClockSlack * parameters_->world.timeStep;
  const double afterPlayed = std::nextafter(lastInstant_, std::numeric_limits<double>::max());
  schedule(events, std::max(now, afterPlayed), now);
}

template <typename Change>
void Timeline::change(State& state, const Change& change) {
  if (!draft_) draft_ = *parameters_;
  const Movement movement = draft_->world.movement;
  change(*draft_);
  if (draft_->world.movement != movement) state.forgetSolverMemory();
  for (std::size_t added = state.obstacles.size(); added < draft_->obstacles.size(); ++added) {
    state.obstacles.push_back(poseAt(draft_->obstacles[added], 0));
  }
}

void Timeline::publish() {
  if (draft_ && *draft_ != *parameters_) parameters_ = std::make_shared<const Scene>(std::move(*draft_));
  draft_.reset();
}

void Timeline::play(const Event& event, State& state) {
  if (const auto* edit = std::get_if<ParticleEdit>(&event.edit.change)) {
    forEachGridOf(event.edit, state, [&](const Grid& grid) { applyParticleEdit(state, grid, *edit); });
  } else {
    change(state, [&](Scene& parameters) { applyEdit(parameters, event.edit); });
  }
  lastInstant_ = event.time;
  played_.reset(new Played{event, played_});
}

void Timeline::applyDueEvents(State& state) {
  while (const Event* event = instants_.front()) {
    const double horizon = state.time + current().world.timeStep * (0.5 - kClockSlack);
    if (event->time >= horizon && event->time > lastInstant_) break;
    play(*event, state);
    ++instants_.next;
  }
  publish();
}

void Timeline::applyLive(const Edit& edit, State& state) {
  applyDueEvents(state);
  play({std::max(state.time, lastInstant_), std::nullopt, edit}, state);
  publish();
}

Timeline::Ramp Timeline::beginRamp(const Event& event, const State& state) {
  Ramp ramp{event, {}, {}, {}};
  if (std::holds_alternative<Setting>(event.edit.change)) {
    publish();
    ramp.parameters = parameters_;
  }
  if (const auto* place = std::get_if<Place>(&event.edit.change); place && isThere(*place, current()))
    ramp.place = current().obstacles[place->obstacle].place;
  const Move* move = moveIn(event.edit);
  if (move == nullptr) return ramp;
  forEachGridOf(event.edit, state, [&](const Grid& grid) {
    move->particles.forEach(grid.size(), [&](int u, int v) {
      const auto pin = state.pins.find(grid.at(u, v));
      if (pin != state.pins.end())
        ramp.pins.push_back({pin->first, pin->second.offset, offsetOf(*move, grid.size(), u, v)});
    });
  });
  return ramp;
}

bool Timeline::moveRamp(const Ramp& ramp, double time, State& state) {
  const Event& event = ramp.event;
  const double end = event.rampEnd.value_or(event.time);
  const bool done = time >= end - kClockSlack * current().world.timeStep;
  const double fraction = done ? 1 : (time - event.time) / (end - event.time);
  if (std::holds_alternative<ParticleEdit>(event.edit.change)) {
    for (const PinRamp& moving : ramp.pins) {
      const auto pin = state.pins.find(moving.slot);
      if (pin != state.pins.end()) pin->second.offset = glm::mix(moving.from, moving.to, fraction);
    }
  } else if (const auto* place = std::get_if<Place>(&event.edit.change)) {
    const Place now{place->obstacle,
                    done ? place->offset : ramp.place + fraction * (place->offset - ramp.place)};
    if (isThere(now, current())) change(state, [&](Scene& parameters) { applyEdit(parameters, {now}); });
  } else {
    change(state, [&](Scene& parameters) { applyRamp(parameters, *ramp.parameters, event.edit, fraction); });
  }
  return done;
}

void Timeline::advanceRamps(State& state) {
  const double timeStep = parameters_->world.timeStep;
  const double end = state.time + timeStep;
  while (const Event* event = ramps_.front()) {
    if (event->time >= end - kClockSlack * timeStep) break;
    // It may move a pin or an obstacle that a line makes at the same time, whose nearest step is the next.
    for (; instants_.front() != nullptr && instants_.front()->time <= event->time; ++instants_.next)
      play(*instants_.front(), state);
    // A ramp starts from what the others have made of its values by then.
    std::erase_if(running_, [&](const auto& ramp) {
      return mayOverlap(ramp->event.edit, event->edit) && moveRamp(*ramp, event->time, state);
    });
    running_.push_back(std::make_shared<const Ramp>(beginRamp(*event, state)));
    played_.reset(new Played{*event, played_});
    ++ramps_.next;
  }
  std::erase_if(running_, [&](const auto& ramp) { return moveRamp(*ramp, end, state); });
  publish();
}

std::vector<Event> Timeline::events() const {
  std::vector<Event> all;
  for (const Played* played = played_.get(); played != nullptr; played = played->earlier.get())
    all.push_back(played->event);
  std::ranges::reverse(all);
  for (const Queue* queue : {&instants_, &ramps_}) {
    all.insert(all.end(), queue->events->begin() + static_cast<std::ptrdiff_t>(queue->next),
               queue->events->end());
  }
  std::ranges::stable_sort(all, {}, &Event::time);
  return all;
}

std::size_t Timeline::bytes() const {
  return sizeof(Scene) + parameters_->sheets.size() * sizeof(Sheet) +
         parameters_->obstacles.size() * sizeof(Obstacle) + running_.size() * sizeof(running_.front());
}

}  // namespace cloth
