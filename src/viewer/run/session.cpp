#include "viewer/run/session.hpp"

#include <algorithm>
#include <cloth/error.hpp>
#include <utility>

namespace cloth {
namespace {

template <typename Line>
bool sameKey(const Edit& one, const Edit& other, auto key) {
  const Line* a = std::get_if<Line>(&one.change);
  const Line* b = std::get_if<Line>(&other.change);
  return a != nullptr && b != nullptr && a->*key == b->*key;
}

/// Whether the later edit leaves nothing of the earlier one, as each step of a slider does.
bool supersedes(const Edit& later, const Edit& earlier) {
  return later.sheet == earlier.sheet &&
         (sameKey<Setting>(later, earlier, &Setting::attribute) ||
          sameKey<Place>(later, earlier, &Place::obstacle) || sameKey<Turn>(later, earlier, &Turn::obstacle));
}

}  // namespace

Session::Session(Scene scene, ThreadLimits threads)
    : threads_(std::make_shared<ThreadPool>(threads)),
      engine_(std::move(scene), threads_),
      dragger_(engine_.frame()) {
  restarted();
}

void Session::restartBy(const std::function<void()>& restart) {
  std::optional<Scene> take;
  if (engine_.stepCount() > 0 && engine_.hasRecording()) take = engine_.recording();
  restart();
  if (take) earlierTake_ = std::move(take);
  restarted();
}

void Session::restarted() {
  start_ = std::make_shared<Frame>(engine_.frame());
  dragger_ = PinDragger(*start_);
  trace_ = {};
  history_.clear();
  history_.keep(engine_, dragger_);
  changed_ = false;
  // The pause was not the user's wish.
  if (std::exchange(blewUp_, false)) paused_ = false;
}

void Session::load(Scene scene) {
  restartBy([&] { engine_ = Engine(std::move(scene), threads_); });
  parameterChanges_.clear();
  replaced_.clear();
}

void Session::reload(Scene scene) {
  std::vector<ParameterChange> replaced = parameterChanges_.empty() ? replaced_ : parameterChanges_;
  load(std::move(scene));
  replaced_ = std::move(replaced);
}

void Session::restoreEdits() {
  int misfits = 0;
  for (ParameterChange& change : std::exchange(replaced_, {})) {
    try {
      if (const Edit* edit = std::get_if<Edit>(&change)) {
        apply(*edit);
      } else {
        setTimeline(std::get<std::vector<Event>>(std::move(change)));
      }
    } catch (const InputError&) {
      ++misfits;
    }
  }
  if (misfits > 0) throw InputError(std::to_string(misfits) + " of the edits no longer fit the scene");
}

void Session::reset() {
  restartBy([&] { engine_.reset(); });
}

void Session::remember(ParameterChange change) {
  if (!parameterChanges_.empty() && parameterChanges_.back().index() == change.index()) {
    const Edit* edit = std::get_if<Edit>(&change);
    if (edit == nullptr || supersedes(*edit, std::get<Edit>(parameterChanges_.back())))
      parameterChanges_.pop_back();
  }
  parameterChanges_.push_back(std::move(change));
}

void Session::apply(const Edit& edit) {
  if (rebuildsGrid(edit)) {
    Scene rebuilt = *engine_.editedScene();
    applyEdit(rebuilt, edit);
    if (rebuilt == *engine_.editedScene()) return;
    restartBy([&] { engine_.apply(edit); });
  } else {
    engine_.apply(edit);
    changed_ = true;
  }
  if (!std::holds_alternative<ParticleEdit>(edit.change)) remember(edit);
}

void Session::setTimeline(std::vector<Event> timeline) {
  engine_.setTimeline(timeline);
  changed_ = true;
  remember(std::move(timeline));
}

void Session::usePinDragger(const std::function<void(PinDragger&, Engine&)>& act) {
  changed_ = true;
  act(dragger_, engine_);
}

void Session::branch() { changed_ = true; }

void Session::keepChanges() {
  if (!std::exchange(changed_, false)) return;
  history_.keep(engine_, dragger_);
  trace_.dropAfter(engine_.stepCount());
}

void Session::restore(const History::Moment& moment) {
  engine_.restore(moment.checkpoint);
  dragger_ = moment.dragger;
  // The button that was down in that frame is up by now.
  dragger_.letGo();
  blewUp_ = false;
}

void Session::step() {
  keepChanges();
  if (const History::Moment* next = history_.find(engine_.stepCount() + 1)) return restore(*next);
  dragger_.advance(engine_);
  const StepReport report = engine_.step();
  blewUp_ = report.blewUp;
  overcrowded_ = report.overcrowded;
  if (blewUp_) {
    paused_ = true;
    return;
  }
  history_.keep(engine_, dragger_);
  trace_.add(engine_, report);
}

void Session::seek(std::int64_t step) {
  paused_ = true;
  keepChanges();
  if (!history_.empty()) restore(*history_.find(std::clamp(step, history_.first(), history_.last())));
}

Snapshot Session::snapshot() const {
  const std::int64_t now = engine_.stepCount();
  return {.frame = engine_.frame(),
          .start = start_,
          .edited = engine_.editedScene(),
          .dragger = dragger_,
          .trace = trace_,
          .firstKept = history_.empty() ? now : history_.first(),
          .lastKept = history_.empty() || changed_ ? now : history_.last(),
          .paused = paused_,
          .blewUp = blewUp_,
          .overcrowded = overcrowded_,
          .hasEarlierTake = earlierTake_.has_value(),
          .replacedEdits = replaced_.size()};
}

}  // namespace cloth
