// The simulation as the viewer uses it, with its history and the user's drags. It knows no window, and runs
// on the thread that Runner gives it.
#pragma once

#include <functional>
#include <string>
#include <variant>

#include "viewer/run/history.hpp"
#include "viewer/run/snapshot.hpp"

namespace cloth {

class Session {
 public:
  explicit Session(Scene scene, ThreadLimits threads = {});

  void load(Scene scene);
  /// As load, but the edits made to the old scene are set aside for restoreEdits.
  void reload(Scene scene);
  void restoreEdits();
  void discardReplacedEdits() { replaced_.clear(); }
  void reset();

  void apply(const Edit& edit);
  void setTimeline(std::vector<Event> timeline);
  void usePinDragger(const std::function<void(PinDragger&, Engine&)>& act);

  /// Where the history holds the next frame, this shows it again, with all that the user did then.
  void step();
  /// Pauses on the nearest step that the history holds.
  void seek(std::int64_t step);
  /// Drops the frames ahead, as any change does.
  void branch();
  void setPaused(bool paused) { paused_ = paused; }
  bool paused() const { return paused_; }

  const Engine& engine() const { return engine_; }
  const std::shared_ptr<ThreadPool>& threads() const { return threads_; }
  /// The recording as it was before the last reset.
  const std::optional<Scene>& earlierTake() const { return earlierTake_; }
  Snapshot snapshot() const;

 private:
  /// Something done to the parameters: an edit, or a new timeline.
  using ParameterChange = std::variant<Edit, std::vector<Event>>;

  void restartBy(const std::function<void()>& restart);
  void restarted();
  void keepChanges();
  void restore(const History::Moment& moment);
  void remember(ParameterChange change);

  std::shared_ptr<ThreadPool> threads_;
  Engine engine_;
  std::shared_ptr<const Frame> start_;
  PinDragger dragger_;
  History history_;
  Trace trace_;
  std::optional<Scene> earlierTake_;
  std::vector<ParameterChange> parameterChanges_;
  std::vector<ParameterChange> replaced_;
  bool changed_ = false;  ///< since the history last took this frame
  bool paused_ = false;
  bool blewUp_ = false;
  bool overcrowded_ = false;
};

}  // namespace cloth
