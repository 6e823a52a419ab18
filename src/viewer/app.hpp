// What the keys, the mouse and the panels share, and their one way to the simulation.
#pragma once

#include <atomic>
#include <random>

#include "render/camera/view.hpp"
#include "viewer/document.hpp"
#include "viewer/editor_state.hpp"
#include "viewer/export_job.hpp"
#include "viewer/file_request.hpp"
#include "viewer/file_tasks.hpp"
#include "viewer/files/recent_files.hpp"
#include "viewer/notices.hpp"
#include "viewer/run/runner.hpp"
#include "viewer/tool.hpp"

namespace cloth {

class App {
 public:
  /// With a document that does not exist, the scene only stands in until one is opened. With no
  /// `stateFolder`, neither unsaved work nor recent files are kept.
  App(Document document, const LoadedScene& loaded, const std::function<void()>& wake,
      ThreadLimits threads = {}, const std::filesystem::path& stateFolder = {});
  ~App();
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Takes up the simulation's news and a saved file. Returns whether there is anything new to show.
  bool update();

  const Snapshot& now() const { return *now_; }
  const std::shared_ptr<const Snapshot>& sharedNow() const { return now_; }
  const Frame& frame() const { return now_->frame; }
  /// These three run ahead of the frame by the commands that are still queued, so that controls never lag.
  const Scene& parameters() const { return *parameters_; }
  const std::vector<Event>& timeline() const { return *timeline_; }
  bool paused() const { return paused_; }
  bool isCurrent() const { return runner_.isCurrent(*now_); }

  /// Queues an edit. If it does not fit the scene, says so and returns false.
  bool edit(const Edit& edit);
  void setTimeline(std::vector<Event> timeline);
  void usePinDragger(std::function<void(PinDragger&, Engine&)> act);
  /// These three are as Session's. Of the stages of an adjustment, those that are overtaken are skipped.
  void hold(std::vector<int> particles, Holder holder);
  void rearrange(std::string name, Rearrangement rearrangement);
  void adjust(std::string name, Rearrangement rearrangement);
  /// Queues any command that edits. All from one call of beginGesture to the next are undone together.
  void change(Runner::Command command);
  void beginGesture();
  /// None if nothing is selected, or if the scene no longer has it.
  std::optional<Item> selected() const;
  /// Once the simulation has caught up, the camera backs off or closes in on the scene.
  void reframe();
  void setPaused(bool paused);
  /// Queues a command that leaves the simulation paused.
  void pauseAnd(Runner::Command command);
  Runner& runner() { return runner_; }

  /// Opens a scene, or offers a mesh.
  void open(const std::filesystem::path& file);
  /// These four run as FileTasks. If one fails, its error is shown and the old scene runs on.
  void openDocument(Document document);
  void reload();
  /// The edited scene, in the words of its own file. That becomes the document.
  void saveDocument(const std::filesystem::path& file);
  void save(const std::filesystem::path& file, std::function<Scene(const Session&)> contents);
  /// Throws InputError if it would replace a file that the document is made of.
  void startExport(ExportOrder order);
  const Document& document() const { return document_; }
  const Drafts& drafts() const { return drafts_; }
  const RecentFiles& recentFiles() const { return recentFiles_; }

  std::string title() const;
  float aspect() const { return viewport.x / viewport.y; }
  /// The view that the scene opened with.
  const View& home() const { return home_; }

  View view;
  glm::vec2 viewport{4, 3};  ///< the part of the window that shows the scene, in the pointer's units
  float textScale = 1;       ///< of everything drawn over it
  Tool tool = Tool::Orbit;
  EditorState editor;
  bool keepInFocus = false;
  bool showPanel = true;
  bool showHelp = false;
  bool wantsScreenshot = false;
  bool comparing = false;
  bool quitting = false;
  Notices notices;
  std::optional<FileRequest> fileRequest;
  std::optional<MeshOffer> meshOffer;
  std::optional<Draft> draftOffer;
  std::mt19937 random;

 private:
  /// What the camera does when the simulation next starts again.
  enum class Reframe { Nothing, Distance, Everything };

  void adopt(std::shared_ptr<const Snapshot> snapshot);
  void followScene(const Snapshot& before);

  // app_files.cpp
  bool followFiles();
  void finishFileTasks();
  void followUnsavedWork();
  void keepDraft();
  void takeUpDocument();
  void read(Document document, std::function<void(Scene)> start);
  void expect(const LoadedScene& loaded);

  Document document_;
  Runner runner_;
  std::shared_ptr<const Snapshot> now_;
  std::shared_ptr<const Scene> parameters_;
  std::shared_ptr<const std::vector<Event>> timeline_;
  bool paused_ = false;
  View home_;
  Reframe reframe_ = Reframe::Everything;
  std::chrono::steady_clock::time_point nextFileCheck_;
  bool saving_ = false;
  bool gestureBegun_ = true;
  std::shared_ptr<std::atomic<int>> adjustments_;  ///< how many this gesture has queued
  RecentFiles recentFiles_;
  Drafts drafts_;
  std::weak_ptr<const Scene> drafted_;
  std::chrono::steady_clock::time_point nextDraft_;

 public:
  /// Last, so that they end before the runner does.
  FileTasks fileTasks;
  std::optional<ExportJob> exportJob;
};

}  // namespace cloth
