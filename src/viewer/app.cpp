#include "viewer/app.hpp"

#include <fmt/format.h>

#include <cloth/error.hpp>
#include <utility>

#include "render/camera/framing.hpp"
#include "scene/attributes.hpp"

namespace cloth {
namespace {

Session openingSession(const Scene& scene, ThreadLimits threads, bool paused) {
  Session session(scene, threads);
  session.setPaused(paused);
  return session;
}

}  // namespace

App::App(Document document, const LoadedScene& loaded, const std::function<void()>& wake,
         ThreadLimits threads, const std::filesystem::path& stateFolder)
    : document_(std::move(document)),
      runner_(openingSession(loaded.scene, threads, !document_.exists()), wake),
      recentFiles_(stateFolder),
      drafts_(stateFolder,
              [this](std::string text) {
                runner_.tell({std::move(text), true});
              }),
      fileTasks(wake) {
  recentFiles_.add(document_.file());
  if (document_.exists()) draftOffer = drafts_.takeOffer();
  expect(loaded);
  adopt(runner_.latest());
  random.seed(static_cast<unsigned>(loaded.scene.world.seed));
}

App::~App() {
  // A save that is under way leaves no work to keep.
  if (saving_) {
    fileTasks.waitForOldest();
    finishFileTasks();
  }
  keepDraft();
}

void App::adopt(std::shared_ptr<const Snapshot> snapshot) {
  now_ = std::move(snapshot);
  if (!isCurrent()) return;
  parameters_ = frame().scene;
  timeline_ = {now_->edited, &now_->edited->timeline};
  paused_ = now_->paused;
}

bool App::update() {
  bool news = notices.expire() || reframe_ != Reframe::Nothing;
  for (Message& message : runner_.takeMessages()) {
    news = true;
    if (message.isError) {
      notices.problem = std::move(message.text);
    } else {
      notices.flash(std::move(message.text), Notices::kTimeToRead);
    }
  }
  news |= followFiles();
  if (exportJob) {
    news = true;
    if (exportJob->finished()) exportJob.reset();
  }
  const std::shared_ptr<const Snapshot> before = now_;
  adopt(runner_.latest());
  followScene(*before);
  followUnsavedWork();
  return news || now_ != before;
}

/// Moves the camera and the light where the scene asks for it, and keeps the studio's ground below
/// everything.
void App::followScene(const Snapshot& before) {
  const World& world = frame().scene->world;
  const bool newCamera = world.camera != before.frame.scene->world.camera;
  const bool newLight = world.light != before.frame.scene->world.light;
  const bool newObstacle = now_->edited->obstacles.size() != before.edited->obstacles.size();
  const Reframe reframe = isCurrent() ? std::exchange(reframe_, Reframe::Nothing) : Reframe::Nothing;
  if (newCamera || newLight || newObstacle || reframe != Reframe::Nothing || now_->start != before.start) {
    Frame start = *now_->start;
    start.scene = frame().scene;
    start.obstacles = frame().obstacles;
    home_ = openingView(start, now_->edited->timeline, aspect());
    view.ground = home_.ground;
  }
  if (reframe == Reframe::Distance && !world.camera) {
    view.camera = {home_.camera.target, view.camera.orientation, home_.camera.distance};
  }
  if (reframe == Reframe::Everything || newCamera) view.camera = home_.camera;
  if (reframe == Reframe::Everything || newLight) view.toLight = home_.toLight;
}

bool App::edit(const Edit& edit) {
  try {
    if (std::holds_alternative<ParticleEdit>(edit.change)) {
      checkEdit(*parameters_, edit);
    } else {
      auto next = std::make_shared<Scene>(*parameters_);
      applyEdit(*next, edit);
      parameters_ = std::move(next);
    }
  } catch (const InputError& error) {
    notices.flash(error.what(), Notices::kTimeToRead);
    return false;
  }
  if (rebuildsGrid(edit) && !selected()) reframe();
  change([edit](Session& session) { session.apply(edit); });
  return true;
}

void App::setTimeline(std::vector<Event> timeline) {
  timeline_ = std::make_shared<std::vector<Event>>(std::move(timeline));
  change([timeline = timeline_](Session& session) { session.setTimeline(*timeline); });
}

void App::usePinDragger(std::function<void(PinDragger&, Engine&)> act) {
  change([act = std::move(act)](Session& session) { session.usePinDragger(act); });
}

void App::hold(std::vector<int> particles, Holder holder) {
  change([particles = std::move(particles), holder](Session& session) { session.hold(particles, holder); });
}

void App::rearrange(std::string name, Rearrangement rearrangement) {
  change([name = std::move(name), rearrangement = std::move(rearrangement)](Session& session) {
    session.rearrange(name, rearrangement);
  });
}

void App::adjust(std::string name, Rearrangement rearrangement) {
  if (!adjustments_) adjustments_ = std::make_shared<std::atomic<int>>();
  change([name = std::move(name), rearrangement = std::move(rearrangement), queued = adjustments_,
          number = ++*adjustments_](Session& session) {
    if (number == *queued) session.adjust(name, rearrangement);
  });
}

void App::change(Runner::Command command) {
  if (std::exchange(gestureBegun_, false)) runner_.post(&Session::closeUndoStep);
  runner_.post(std::move(command));
}

void App::beginGesture() {
  gestureBegun_ = true;
  adjustments_.reset();
}

std::optional<Item> App::selected() const {
  const std::optional<Item>& item = editor.selection;
  return item && item->isIn(*now_->edited) && item->isIn(*now_->start->scene) ? item : std::nullopt;
}

void App::reframe() {
  if (reframe_ == Reframe::Nothing) reframe_ = Reframe::Distance;
}

void App::setPaused(bool paused) {
  paused_ = paused;
  runner_.post([paused](Session& session) { session.setPaused(paused); });
}

void App::pauseAnd(Runner::Command command) {
  paused_ = true;
  runner_.post([command = std::move(command)](Session& session) {
    session.setPaused(true);
    command(session);
  });
}

std::string App::title() const {
  if (!document_.exists()) return "sim";
  const World& world = parameters_->world;
  return fmt::format("{} - {}{}{} - sim", document_.name(), nameOf(world.movement),
                     world.adaptive && takesAdaptive(world.movement) ? ", adaptive" : "",
                     paused_ ? ", paused" : "");
}

}  // namespace cloth
