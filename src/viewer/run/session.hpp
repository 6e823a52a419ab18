// The simulation as the viewer uses it, with its history, the user's drags, and undo. It knows no window, and
// runs on the thread that Runner gives it.
#pragma once

#include <functional>
#include <string>
#include <variant>

#include "viewer/arrange/item.hpp"
#include "viewer/arrange/pin_lines.hpp"
#include "viewer/run/history.hpp"
#include "viewer/run/snapshot.hpp"
#include "viewer/run/undo_stack.hpp"

namespace cloth {

/// Something done to the scene that a reset starts from: an edit, a new timeline, or anything else.
using SceneChange = std::variant<Edit, std::vector<Event>, Rearrangement>;

class Session {
 public:
  explicit Session(Scene scene, ThreadLimits threads = {});

  void load(Scene scene);
  /// As load, but the edits made to the old scene are set aside for restoreEdits, and it can be undone.
  void reload(Scene scene);
  void restoreEdits();
  void discardReplacedEdits() { replaced_.clear(); }
  void reset();

  /// An obstacle that is placed or turned while paused starts the run again, since it could only get there by
  /// sweeping through the cloth.
  void apply(const Edit& edit);
  void setTimeline(std::vector<Event> timeline);
  void usePinDragger(const std::function<void(PinDragger&, Engine&)>& act);
  /// Pins, attaches or frees a frame's particles, now and from the next reset on.
  void hold(std::span<const int> particles, Holder holder);
  /// Starts again with the scene changed. `name` is such as "Move Box 0".
  void rearrange(const std::string& name, const Rearrangement& change);
  /// The same, in place of the last one if that was made since closeUndoStep, as each stage of a drag is.
  void adjust(const std::string& name, const Rearrangement& change);

  /// All changes up to this call are undone together.
  void closeUndoStep();
  /// Each goes to the very moment, cloth and all, and returns the name of the edit.
  std::optional<std::string> undo();
  std::optional<std::string> redo();

  /// Tells what the document's file holds; null if there is no file.
  void markSaved(std::shared_ptr<const Scene> scene);
  /// The edited scene, or null if that is what is saved.
  std::shared_ptr<const Scene> unsavedScene() const;

  /// Where the history holds the next frame, this shows it again, with all that the user did then.
  void step();
  /// Pauses on the nearest step that the history holds. Going back past a lasting edit can be undone.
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
  using SceneChanges = std::vector<std::shared_ptr<const SceneChange>>;

  /// All that undoing brings back.
  struct Situation {
    History::Moment moment;
    std::shared_ptr<const Frame> start;
    Trace trace;
    SceneChanges changes;
    SceneChanges replaced;
    std::weak_ptr<const void> frameBefore;  ///< tells whether the history still leads here

    /// The memory that it holds, less what it shares with another.
    std::size_t bytesBeside(const Situation& other) const;
  };

  Situation situation() const;
  std::optional<std::string> goTo(std::optional<UndoStack<Situation>::Step> step);
  /// Nothing is noted if `change` throws.
  void undoably(const std::function<std::string()>& name, const std::function<void()>& change);
  /// Returns whether that is another scene than before.
  bool restartWith(const std::string& name, Scene scene, const Rearrangement& change);
  void restartBy(const std::function<void()>& restart);
  void restarted();
  void keepChanges();
  void restore(const History::Moment& moment);
  void remember(SceneChange change);

  std::shared_ptr<ThreadPool> threads_;
  Engine engine_;
  std::shared_ptr<const Frame> start_;
  PinDragger dragger_;
  History history_;
  Trace trace_;
  std::optional<Scene> earlierTake_;
  SceneChanges changes_;
  SceneChanges replaced_;
  UndoStack<Situation> undo_;
  bool undoStepOpen_ = false;
  bool rewound_ = false;  ///< the last step to undo is a seek, and stands for any further ones
  std::shared_ptr<const Scene> adjusted_;       ///< as it was before the adjustment under way
  mutable std::shared_ptr<const Scene> saved_;  ///< may be swapped for an equal one
  /// The last two scenes that were found to differ, which for long ones takes time.
  mutable std::array<std::weak_ptr<const Scene>, 2> differing_;
  bool changed_ = false;  ///< since the history last took this frame
  bool paused_ = false;
  bool blewUp_ = false;
  bool overcrowded_ = false;
};

}  // namespace cloth
