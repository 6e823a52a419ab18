// A running scene. The viewer, the command line and the public Simulation are all thin users of it.
#pragma once

#include <memory>
#include <vector>

#include "core/thread_pool.hpp"
#include "engine/frame.hpp"
#include "physics/solvers/step_report.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {

struct SavedRun;

/// A moment of a run, as a value. Copies are cheap and any thread may keep one.
class Checkpoint {
 public:
  std::int64_t step() const;
  double time() const;
  /// The memory that it keeps alive, counting what it may share with others.
  std::size_t bytes() const;

  /// For a run whose timeline has not been replaced.
  SavedRun save() const;
  static Checkpoint load(SavedRun run);

 private:
  friend class Engine;
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

/// An edit takes about as much room in memory as in text, so a larger recording could not be loaded again.
inline constexpr std::size_t kDefaultRecordingLimit = kMaxSceneBytes;

class Engine {
 public:
  /// With threads of its own, or with a pool that others may share. Threads change no result.
  explicit Engine(Scene scene, ThreadLimits limits = {});
  Engine(Scene scene, std::shared_ptr<ThreadPool> threads);
  /// Takes up a run where the checkpoint has it.
  Engine(const Checkpoint& checkpoint, std::shared_ptr<ThreadPool> threads);
  ~Engine();
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;

  void setThreads(std::shared_ptr<ThreadPool> threads);

  /// Applies an edit now, between steps, and records it. One that rebuilds the grid also resets.
  /// Throws InputError, with nothing changed, if it does not fit the scene.
  void apply(const Edit& edit);
  /// Replaces the scene's `At` and `Ramp` lines. Those whose time has passed act from the next reset on.
  void setTimeline(std::vector<Event> timeline);
  /// Replaces what the next reset starts from, and leaves the run as it is. The scene must be valid.
  void setEditedScene(Scene scene);
  /// Advances by `Time`.
  StepReport step();
  /// Starts again from editedScene().
  void reset();
  /// Puts the particles and their pins elsewhere. Both lists are by vertex, without a frame's copies. No line
  /// says this, so the recording ends.
  void setState(std::span<const glm::dvec3> positions, std::span<const glm::dvec3> velocities);

  Checkpoint checkpoint() const;
  /// Goes to any checkpoint of this engine, earlier or later, with the parameters and recording it had.
  void restore(const Checkpoint& checkpoint);

  std::int64_t stepCount() const;
  double time() const;
  /// The parameters now in force, as Frame::scene. The reference lasts until the engine next changes.
  const Scene& parameters() const;
  /// The scene as loaded, with every edit that was applied to parameters and obstacles, but none to
  /// particles.
  std::shared_ptr<const Scene> editedScene() const;
  std::shared_ptr<const Scene> startScene() const;
  /// The scene at the last reset, with all edits since as events, which replays to the same bits.
  /// Throws InputError if there is none.
  Scene recording() const;
  /// Once the edits since the last reset take more memory than this, they are forgotten, until the next
  /// reset.
  void setRecordingLimit(std::size_t bytes);
  std::size_t recordingLimit() const;
  bool hasRecording() const;

  Frame frame() const;
  /// By vertex, as in a Frame.
  std::vector<glm::vec3> positions() const;
  std::vector<glm::vec3> velocities() const;
  Measures measure() const;
  /// Where `Move` counts from, if that vertex of the sheet is pinned for the coming step.
  std::optional<glm::dvec3> anchorOf(int sheet, int vertex);

  /// From now on, steps note what the two below need. It changes no result.
  void measureForces();
  /// What the cloth exerted over the last step, in newtons. The first is by vertex, as in a Frame, and the
  /// vertices at one place share their pin's force.
  std::vector<glm::vec3> pinForces() const;
  std::vector<glm::dvec3> obstacleForces() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cloth
