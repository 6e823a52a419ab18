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

Session openingSession(const Scene& scene, ThreadLimits threads, bool paused) {
  Session session(scene, threads);
  session.setPaused(paused);
  return session;
}

}  // namespace

App::App(Document document, const LoadedScene& loaded, const std::function<void()>& wake,
         ThreadLimits threads)
    : document_(std::move(document)),
      runner_(openingSession(loaded.scene, threads, !document_.exists()), wake),
      fileTasks(wake) {
  expect(loaded);
  adopt(runner_.latest());
  random.seed(static_cast<unsigned>(loaded.scene.world.seed));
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
  return news || now_ != before;
}

/// Returns whether a file task has ended or is under way.
bool App::followFiles() {
  const bool busy = fileTasks.busy();
  try {
    while (fileTasks.finishOldest()) {
    }
  } catch (const std::exception& error) {
    notices.problem = error.what();
  }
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
  if (rebuildsGrid(edit) && reframe_ == Reframe::Nothing) reframe_ = Reframe::Distance;
  runner_.post([edit](Session& session) { session.apply(edit); });
  return true;
}

void App::setTimeline(std::vector<Event> timeline) {
  timeline_ = std::make_shared<std::vector<Event>>(std::move(timeline));
  runner_.post([timeline = timeline_](Session& session) { session.setTimeline(*timeline); });
}

void App::usePinDragger(std::function<void(PinDragger&, Engine&)> act) {
  runner_.post([act = std::move(act)](Session& session) { session.usePinDragger(act); });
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
                      document_ = std::move(document);
                      expect(loaded);
                      start(std::move(loaded.scene));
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
    setPaused(false);
    reframe_ = Reframe::Everything;
    notices.flash("Loaded " + document_.name());
  });
}

void App::reload() {
  if (!document_.exists()) return notices.flash("No file is open");
  if (fileTasks.busy()) return notices.flash("Still busy with a file");
  read(document_, [this](Scene scene) {
    runner_.post([scene = std::move(scene)](Session& session) mutable { session.reload(std::move(scene)); });
    notices.flash("Reloaded " + document_.name());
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
