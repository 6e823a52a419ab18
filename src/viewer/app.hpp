// What the keys, the mouse and the panels share, and their one way to the simulation.
#pragma once

#include <random>

#include "render/camera/view.hpp"
#include "viewer/document.hpp"
#include "viewer/export_job.hpp"
#include "viewer/file_request.hpp"
#include "viewer/file_tasks.hpp"
#include "viewer/notices.hpp"
#include "viewer/run/runner.hpp"
#include "viewer/tool.hpp"

namespace cloth {

class App {
 public:
  /// With a document that does not exist, the scene only stands in until one is opened.
  App(Document document, const LoadedScene& loaded, const std::function<void()>& wake,
      ThreadLimits threads = {});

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
  void setPaused(bool paused);
  /// Queues a command that leaves the simulation paused.
  void pauseAnd(Runner::Command command);
  Runner& runner() { return runner_; }

  /// Opens a scene, or offers a mesh.
  void open(const std::filesystem::path& file);
  /// These three run as FileTasks. If one fails, its error is shown and the old scene runs on.
  void openDocument(Document document);
  void reload();
  void save(const std::filesystem::path& file, std::function<Scene(const Session&)> contents);
  /// Throws InputError if it would replace a file that the document is made of.
  void startExport(ExportOrder order);
  const Document& document() const { return document_; }

  std::string title() const;
  float aspect() const { return viewport.x / viewport.y; }
  /// The view that the scene opened with.
  const View& home() const { return home_; }

  View view;
  glm::vec2 viewport{4, 3};  ///< the part of the window that shows the scene, in the pointer's units
  float textScale = 1;       ///< of everything drawn over it
  Tool tool = Tool::Orbit;
  bool keepInFocus = false;
  bool showPanel = true;
  bool showHelp = false;
  bool wantsScreenshot = false;
  bool comparing = false;
  bool quitting = false;
  Notices notices;
  std::optional<FileRequest> fileRequest;
  std::optional<MeshOffer> meshOffer;
  std::mt19937 random;

 private:
  /// What the camera does when the simulation next starts again.
  enum class Reframe { Nothing, Distance, Everything };

  void adopt(std::shared_ptr<const Snapshot> snapshot);
  void followScene(const Snapshot& before);
  bool followFiles();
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

 public:
  /// Last, so that they end before the runner does.
  FileTasks fileTasks;
  std::optional<ExportJob> exportJob;
};

}  // namespace cloth
