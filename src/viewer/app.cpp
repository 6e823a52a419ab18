#include "viewer/app.hpp"

#include <fmt/format.h>

#include <cloth/error.hpp>
#include <utility>

#include "formats/cloth/printer.hpp"
#include "render/camera/framing.hpp"
#include "scene/attributes.hpp"

namespace cloth {
namespace {

constexpr std::chrono::milliseconds kFileCheckInterval{80};
constexpr std::chrono::milliseconds kTimeToRead{5000};
/// What a crash can lose.
constexpr std::chrono::milliseconds kDraftInterval{2000};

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
      notices.flash(std::move(message.text), kTimeToRead);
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

void App::finishFileTasks() {
  try {
    while (fileTasks.finishOldest()) {
    }
  } catch (const std::exception& error) {
    notices.problem = error.what();
  }
  saving_ = saving_ && fileTasks.busy();
}

void App::followUnsavedWork() {
  if (!isCurrent() || fileTasks.busy()) return;
  // The work may only be out of sight: set aside by a reload, or ahead in the history.
  if (!now_->unsaved && now_->replacedEdits == 0 && frame().step >= now_->lastKept) {
    drafts_.dropOwn();
    drafted_.reset();
  }
  const auto time = std::chrono::steady_clock::now();
  if (!now_->unsaved || drafted_.lock() == now_->edited || time < nextDraft_ || drafts_.busy()) return;
  nextDraft_ = time + kDraftInterval;
  drafted_ = now_->edited;
  std::promise<std::shared_ptr<const Scene>> known;
  known.set_value(now_->edited);
  if (document_.exists()) drafts_.keep(document_.origin(), document_.text(), known.get_future());
}

/// With all that is still queued, for when the scene is about to go.
void App::keepDraft() {
  if (!document_.exists() || (isCurrent() && drafted_.lock() == now_->edited)) return;
  drafts_.keep(document_.origin(), document_.text(),
               runner_.ask([](const Session& session) { return session.unsavedScene(); }));
}

/// Returns whether a file task has ended or is under way.
bool App::followFiles() {
  const bool busy = fileTasks.busy();
  finishFileTasks();
  // A task may be about to replace the document, or be writing its file.
  if (const auto time = std::chrono::steady_clock::now(); time >= nextFileCheck_ && !fileTasks.busy()) {
    nextFileCheck_ = time + kFileCheckInterval;
    if (document_.wasSaved()) reload();
  }
  return busy;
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
    notices.flash(error.what(), kTimeToRead);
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

/// Shows a scene's warnings, and its parameters while the simulation is still building it.
void App::expect(const LoadedScene& loaded) {
  notices.problem.clear();
  for (const std::string& warning : loaded.warnings) {
    if (warning.find("warning:") != std::string::npos) notices.problem += warning + "\n";
  }
  Scene parameters{loaded.scene.world, {}, loaded.scene.obstacles, {}};
  for (const Sheet& sheet : loaded.scene.sheets) parameters.sheets.push_back(sheet.parameters());
  parameters_ = std::make_shared<Scene>(std::move(parameters));
  timeline_ = std::make_shared<std::vector<Event>>(loaded.scene.timeline);
}

/// Makes it the document, and hands its scene to `start`, once it is read.
void App::read(Document document, std::function<void(Scene)> start) {
  std::string doing = "Reading " + document.name();
  fileTasks.start(std::move(doing),
                  [this, document = std::move(document), start = std::move(start)]() mutable {
                    LoadedScene loaded = document.read();
                    return [this, document, start, loaded = std::move(loaded)]() mutable {
                      keepDraft();
                      document_ = std::move(document);
                      expect(loaded);
                      start(std::move(loaded.scene));
                      if (document_.draft())
                        runner_.post([](Session& session) { session.markSaved(nullptr); });
                    };
                  });
}

void App::open(const std::filesystem::path& file) {
  if (isMeshFile(file)) {
    meshOffer = MeshOffer{file};
  } else {
    openDocument(Document(file, {}));
  }
}

void App::openDocument(Document document) {
  meshOffer.reset();
  read(std::move(document), [this](Scene scene) {
    runner_.post([scene = std::move(scene)](Session& session) mutable { session.load(std::move(scene)); });
    takeUpDocument();
    notices.flash("Loaded " + document_.name());
  });
}

void App::takeUpDocument() {
  drafts_.turnTo(document_.draft() ? document_.draft()->file : "");
  recentFiles_.add(document_.file());
  draftOffer.reset();
  editor.selection.reset();
  editor.keepsGrid = editor.keepsGrid || document_.isUntitled();
  setPaused(document_.isUntitled());
  reframe_ = Reframe::Everything;
}

void App::reload() {
  if (!document_.exists()) return notices.flash("No file is open");
  if (fileTasks.busy()) return notices.flash("Still busy with a file");
  read(document_, [this](Scene scene) {
    runner_.post([scene = std::move(scene)](Session& session) mutable { session.reload(std::move(scene)); });
    notices.flash("Reloaded " + document_.name());
  });
}

void App::saveDocument(const std::filesystem::path& file) {
  if (fileTasks.busy()) return notices.flash("Still busy with a file");
  saving_ = true;
  const auto scene = runner_.ask([](const Session& session) { return session.engine().editedScene(); });
  fileTasks.start("Saving " + file.filename().string(), [this, file, scene, document = document_]() mutable {
    document.save(*scene.get(), file);
    return [this, scene, document] {
      document_ = document;
      runner_.post([scene](Session& session) { session.markSaved(scene.get()); });
      drafts_.dropOwn();
      drafted_.reset();
      recentFiles_.add(document_.file());
      notices.flash("Saved " + document_.file().string(), kTimeToRead);
    };
  });
}

void App::save(const std::filesystem::path& file, std::function<Scene(const Session&)> contents) {
  fileTasks.start("Saving " + file.filename().string(),
                  [this, file, scene = runner_.ask(std::move(contents))] {
                    saveScene(scene.get(), file);
                    return [this, file] {
                      document_.passOverSave(file);
                      notices.flash("Saved " + file.string(), kTimeToRead);
                    };
                  });
}

void App::startExport(ExportOrder order) {
  // The job guards what the take uses, and that may no longer be all that the file does.
  document_.guard().check(order.path, {0, order.frames});
  order.meshes.sceneFile = document_.file();
  exportJob.emplace(runner_, std::move(order));
}

std::string App::title() const {
  if (!document_.exists()) return "sim";
  const World& world = parameters_->world;
  return fmt::format("{} - {}{}{} - sim", document_.name(), nameOf(world.movement),
                     world.adaptive && takesAdaptive(world.movement) ? ", adaptive" : "",
                     paused_ ? ", paused" : "");
}

}  // namespace cloth
