// The App's files: opening, reloading, saving and exporting, and the drafts of unsaved work.
#include <utility>

#include "formats/cloth/printer.hpp"
#include "viewer/app.hpp"

namespace cloth {
namespace {

constexpr std::chrono::milliseconds kFileCheckInterval{80};
/// What a crash can lose.
constexpr std::chrono::milliseconds kDraftInterval{2000};

}  // namespace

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
      notices.flash("Saved " + document_.file().string(), Notices::kTimeToRead);
    };
  });
}

void App::save(const std::filesystem::path& file, std::function<Scene(const Session&)> contents) {
  fileTasks.start("Saving " + file.filename().string(),
                  [this, file, scene = runner_.ask(std::move(contents))] {
                    saveScene(scene.get(), file);
                    return [this, file] {
                      document_.passOverSave(file);
                      notices.flash("Saved " + file.string(), Notices::kTimeToRead);
                    };
                  });
}

void App::startExport(ExportOrder order) {
  // The job guards what the take uses, and that may no longer be all that the file does.
  document_.guard().check(order.path, order.numbers());
  order.meshes.sceneFile = document_.file();
  exportJob.emplace(runner_, std::move(order));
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

}  // namespace cloth
