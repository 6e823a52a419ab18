#include "viewer/run/session.hpp"

#include <algorithm>
#include <cloth/error.hpp>
#include <map>
#include <utility>

#include "core/cases.hpp"
#include "formats/cloth/printer.hpp"
#include "scene/asset_memory.hpp"
#include "scene/edits/checks.hpp"
#include "scene/edits/reshape.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/arrange/particle_naming.hpp"

namespace cloth {
namespace {

template <typename Line>
bool sameKey(const Edit& one, const Edit& other, auto key) {
  const Line* a = std::get_if<Line>(&one.change);
  const Line* b = std::get_if<Line>(&other.change);
  return a != nullptr && b != nullptr && a->*key == b->*key;
}

bool supersedes(const Edit& later, const Edit& earlier) {
  return later.sheet == earlier.sheet &&
         (sameKey<Setting>(later, earlier, &Setting::attribute) ||
          sameKey<Place>(later, earlier, &Place::obstacle) || sameKey<Turn>(later, earlier, &Turn::obstacle));
}

/// Whether the later change leaves nothing of the earlier one, as each step of a slider does.
bool supersedes(const SceneChange& later, const SceneChange& earlier) {
  if (later.index() != earlier.index()) return false;
  const Edit* edit = std::get_if<Edit>(&later);
  return edit ? supersedes(*edit, std::get<Edit>(earlier))
              : std::holds_alternative<std::vector<Event>>(later);
}

bool isPose(const Edit& edit) {
  return std::holds_alternative<Place>(edit.change) || std::holds_alternative<Turn>(edit.change);
}

bool posesObstacle(const SceneChange& change) {
  const Edit* edit = std::get_if<Edit>(&change);
  return edit != nullptr && isPose(*edit);
}

bool movesObstacleOf(const Scene& scene, const Edit& edit) {
  return isPose(edit) && !faultOfObstacleNumber(edit, std::ssize(scene.obstacles));
}

void checkRearranged(const Scene& scene) {
  const auto refuse = [](const Fault& fault) {
    if (fault) throw InputError(*fault);
  };
  for (const Obstacle& obstacle : scene.obstacles) refuse(faultOfEdit({obstacle}));
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    for (const AttributeId id : {AttributeId::Base, AttributeId::Distance})
      refuse(faultOfEdit({currentSetting(scene, id, sheet)}));
    refuse(faultOfBreaking(scene.sheets[sheet], scene.sheets[sheet].mechanics.breaking));
    for (const ParticleEdit& line : scene.sheets[sheet].setup) {
      if (std::holds_alternative<Attach>(line))
        refuse(faultOfObstacleNumber({line}, std::ssize(scene.obstacles)));
    }
  }
  checkLinesFit(scene);
}

}  // namespace

Session::Session(Scene scene, ThreadLimits threads)
    : threads_(std::make_shared<ThreadPool>(threads)),
      engine_(std::move(scene), threads_),
      dragger_(engine_.frame()),
      saved_(engine_.editedScene()) {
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
  saved_ = engine_.editedScene();
  changes_.clear();
  replaced_.clear();
  undo_ = {};
  closeUndoStep();
}

void Session::reload(Scene scene) {
  closeUndoStep();
  undoably([] { return "Reload"; },
           [&] { restartBy([&] { engine_ = Engine(std::move(scene), threads_); }); });
  closeUndoStep();
  saved_ = engine_.editedScene();
  if (!changes_.empty()) replaced_ = std::exchange(changes_, {});
}

void Session::restoreEdits() {
  int misfits = 0;
  SceneChanges changes;
  closeUndoStep();
  undoably([] { return "Put back"; }, [&] { changes.swap(replaced_); });
  for (const std::shared_ptr<const SceneChange>& change : changes) {
    try {
      std::visit(Cases{[&](const Edit& edit) { apply(edit); },
                       [&](const std::vector<Event>& timeline) { setTimeline(timeline); },
                       [&](const Rearrangement& other) { rearrange({}, other); }},
                 *change);
    } catch (const InputError&) {
      ++misfits;
    }
  }
  if (misfits > 0) throw InputError(std::to_string(misfits) + " of the edits no longer fit the scene");
}

void Session::reset() {
  restartBy([&] { engine_.reset(); });
  // Cuts and drags are gone now, and only the edits that last are left to undo.
  closeUndoStep();
  std::shared_ptr<const Scene> after = engine_.editedScene();
  for (auto step = undo_.done().end(); step != undo_.done().begin();) {
    --step;
    if (std::exchange(after, step->moment.moment.edited) == step->moment.moment.edited)
      step = undo_.done().erase(step);
  }
}

void Session::remember(SceneChange change) {
  // Turning an obstacle sets its Place and its Turn by turns, and their order does not matter.
  for (auto earlier = changes_.end(); earlier != changes_.begin();) {
    if (supersedes(change, **--earlier)) {
      changes_.erase(earlier);
      break;
    }
    if (!posesObstacle(change) || !posesObstacle(**earlier)) break;
  }
  changes_.push_back(std::make_shared<const SceneChange>(std::move(change)));
}

void Session::apply(const Edit& edit) {
  if (rebuildsGrid(edit) || (paused_ && movesObstacleOf(*engine_.editedScene(), edit))) {
    if (!restartWith(printEdit(edit), *engine_.editedScene(), [&](Scene& scene) { applyEdit(scene, edit); }))
      return;
  } else {
    undoably([&] { return printEdit(edit); }, [&] { engine_.apply(edit); });
    changed_ = true;
  }
  if (!std::holds_alternative<ParticleEdit>(edit.change)) remember(edit);
}

void Session::setTimeline(std::vector<Event> timeline) {
  undoably([] { return "A change of the timeline"; }, [&] { engine_.setTimeline(timeline); });
  changed_ = true;
  remember(std::move(timeline));
}

void Session::usePinDragger(const std::function<void(PinDragger&, Engine&)>& act) {
  changed_ = true;
  undoably([] { return "A move of the cloth or its pins"; }, [&] { act(dragger_, engine_); });
}

void Session::hold(std::span<const int> particles, Holder holder) {
  const ParticleLines lines(*start_);
  std::vector<int> sorted = sortedParticles({particles.begin(), particles.end()});
  std::erase_if(sorted, [&](int particle) { return !lines.has(particle); });
  const Layout& layout = start_->layout();
  std::map<int, std::vector<int>> bySheet;
  for (const int particle : sorted) {
    const int sheet = layout.sheetOf(particle);
    bySheet[sheet].push_back(particle - layout.sheets[sheet].vertices.first);
  }
  const Rearrangement lasting = [bySheet, holder](Scene& scene) {
    if (holder >= 0) requireItem(scene, {Item::Kind::Obstacle, holder});
    for (const auto& [sheet, vertices] : bySheet) {
      requireItem(scene, {Item::Kind::Sheet, sheet});
      holdFromStart(scene.sheets[sheet], vertices, holder);
    }
  };
  Scene scene = *engine_.editedScene();
  lasting(scene);
  undoably([&] { return holder == kHeldByNothing ? "Unpin"
                        : holder == kHeldInPlace ? "Pin"
                                                 : "Attach"; },
           [&] {
             dragger_.forget(sorted);
             for (const auto& [sheet, set] : lines.select(sorted))
               engine_.apply({pinLine(set, holder), sheet});
             engine_.setEditedScene(std::move(scene));
           });
  changed_ = true;
  remember(lasting);
}

bool Session::restartWith(const std::string& name, Scene scene, const Rearrangement& change) {
  change(scene);
  if (scene == *engine_.editedScene()) return false;
  undoably([&] { return name; },
           [&] {
             restartBy([&] {
               engine_.setEditedScene(std::move(scene));
               engine_.reset();
             });
           });
  return true;
}

void Session::rearrange(const std::string& name, const Rearrangement& change) {
  adjusted_.reset();
  adjust(name, change);
  adjusted_.reset();
}

void Session::adjust(const std::string& name, const Rearrangement& change) {
  const bool replaces = adjusted_ != nullptr;
  const std::shared_ptr<const Scene> before = replaces ? adjusted_ : engine_.editedScene();
  const auto checkedChange = [&](Scene& scene) {
    change(scene);
    checkRearranged(scene);
  };
  if (!restartWith(name, *before, checkedChange)) return;
  if (replaces && !changes_.empty()) changes_.pop_back();
  remember(change);
  adjusted_ = before;
}

std::size_t Session::Situation::bytesBeside(const Situation& other) const {
  constexpr std::size_t kBytesOfDrawnVertex = 80;  // with its triangles and edges
  return moment.checkpoint.bytes() + bytesOfLines(*moment.edited) +
         bytesOfOwnAssets(*moment.edited, *other.moment.edited) + trace.points().size() * sizeof(TracePoint) +
         (start == other.start ? 0 : start->positions.size() * kBytesOfDrawnVertex);
}

Session::Situation Session::situation() const {
  std::shared_ptr<const Scene> edited = engine_.editedScene();  // first, so that the checkpoint shares it
  return {{engine_.checkpoint(), dragger_, std::move(edited)},
          start_,
          trace_,
          changes_,
          replaced_,
          history_.tokenOf(engine_.stepCount() - 1)};
}

void Session::undoably(const std::function<std::string()>& name, const std::function<void()>& change) {
  adjusted_.reset();
  rewound_ = false;
  if (undoStepOpen_) return change();
  Situation before = situation();
  change();
  undo_.push(name(), std::move(before));
  undoStepOpen_ = true;
}

void Session::closeUndoStep() {
  undoStepOpen_ = rewound_ = false;
  adjusted_.reset();
}

std::optional<std::string> Session::undo() { return goTo(undo_.undo(situation())); }
std::optional<std::string> Session::redo() { return goTo(undo_.redo(situation())); }

std::optional<std::string> Session::goTo(std::optional<UndoStack<Situation>::Step> step) {
  closeUndoStep();
  if (!step) return std::nullopt;
  Situation& then = step->moment;
  restore(then.moment);
  start_ = std::move(then.start);
  trace_ = std::move(then.trace);
  changes_ = std::move(then.changes);
  replaced_ = std::move(then.replaced);
  if (then.frameBefore.expired()) history_.clear();
  changed_ = true;
  keepChanges();
  return std::move(step->name);
}

void Session::markSaved(std::shared_ptr<const Scene> scene) {
  // The file has them now, so to put them back after a reload would make them twice.
  if (scene == engine_.editedScene()) changes_.clear();
  saved_ = std::move(scene);
}

std::shared_ptr<const Scene> Session::unsavedScene() const {
  std::shared_ptr<const Scene> edited = engine_.editedScene();
  if (!saved_ || (differing_[0].lock() == edited && differing_[1].lock() == saved_)) return edited;
  if (edited == saved_ || *edited == *saved_) {
    saved_ = std::move(edited);
    return nullptr;
  }
  differing_ = {edited, saved_};
  return edited;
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
  if (history_.empty()) return;
  const History::Moment& moment = *history_.find(std::clamp(step, history_.first(), history_.last()));
  if (rewound_ || step >= engine_.stepCount() || moment.edited == engine_.editedScene())
    return restore(moment);
  // A change from there on would drop the later edits for good.
  closeUndoStep();
  undoably([] { return "Going back to before an edit"; }, [&] { restore(moment); });
  closeUndoStep();
  rewound_ = true;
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
          .canUndo = undo_.canUndo(),
          .canRedo = undo_.canRedo(),
          .unsaved = unsavedScene() != nullptr,
          .replacedEdits = replaced_.size()};
}

}  // namespace cloth
