#include "engine/engine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cloth/error.hpp"
#include "core/processor.hpp"
#include "engine/checkpoint_contents.hpp"
#include "engine/measures.hpp"
#include "engine/topologies.hpp"
#include "engine/vertex_values.hpp"
#include "physics/dressing/dresser.hpp"
#include "physics/model/dressing_schedule.hpp"
#include "physics/solvers/integrator.hpp"
#include "scene/selection/particle_finder.hpp"
#include "scene/tidy.hpp"

namespace cloth {

std::int64_t Checkpoint::step() const { return contents_->state.step; }
double Checkpoint::time() const { return contents_->state.time; }
std::size_t Checkpoint::bytes() const {
  return contents_->state.bytes() + contents_->timeline.bytes() + contents_->recording.unsharedBytes();
}

struct Engine::Parts {
  using Clock = std::chrono::steady_clock;

  Checkpoint::Contents now;
  std::shared_ptr<ThreadPool> threads;
  std::size_t recordingLimit = kDefaultRecordingLimit;
  bool measuresForces = false;

  // All else is derived from `now`, and never affects a result.
  Checkpoint::Contents backup;
  std::optional<int> stepsSinceBackup;  ///< none if more than steps has happened since
  Clock::time_point backedUp;
  std::unique_ptr<Workspace> workspace;
  std::unique_ptr<Integrator> integrator;
  Dresser dresser;
  Movement integratorsMovement = Movement::Null;
  std::optional<Topologies> topologies;  ///< of `now.start`, once a frame has been asked for

  /// Scratch serves one layout of sheets, so a new start needs new scratch.
  void dropScratch() {
    workspace = std::make_unique<Workspace>();
    if (measuresForces) workspace->gauge = std::make_unique<ForceGauge>();
    integrator.reset();
    dresser = {};
  }

  Integrator& integratorFor(Movement movement) {
    if (!integrator || integratorsMovement != movement) integrator = makeIntegrator(movement);
    integratorsMovement = movement;
    return *integrator;
  }

  /// False if the cloth blew up.
  bool advance(StepReport& report) {
    now.timeline.applyDueEvents(now.state);
    now.timeline.advanceRamps(now.state);
    const Scene& scene = now.timeline.parameters();
    Integrator& stepper = integratorFor(scene.world.movement);
    if (now.state.dressedFor && scene.world.movement != Movement::Null)
      return dresser.advance(scene, now.state, *workspace, stepper, report);
    Step step(scene, now.state, *workspace, report);
    if (!report.slept) stepper.advance(step);
    if (!step.finish()) return false;
    dresser.lookOver(scene, now.state, *workspace, report);
    return true;
  }

  /// Steps repeat exactly, so undoing one takes only an occasional copy, and the steps since then again.
  void advanceOrUndo(StepReport& report) {
    constexpr int kFewestSteps = 8;
    constexpr std::chrono::milliseconds kShortestTime{250};
    if (!stepsSinceBackup || (*stepsSinceBackup >= kFewestSteps && Clock::now() - backedUp > kShortestTime)) {
      const StageTimer timer(report, Stage::Prepare);
      backup = now;
      stepsSinceBackup = 0;
      backedUp = Clock::now();
    }
    int repeats = (*stepsSinceBackup)++;
    if (advance(report)) return;

    report.blewUp = true;
    now = backup;
    stepsSinceBackup.reset();
    dropScratch();  // its padding may hold NaNs now
    for (; repeats > 0; --repeats) {
      StepReport unused;
      advance(unused);
    }
  }

  const Model& model() {
    workspace->model.update(now.timeline.parameters(), now.state);
    return workspace->model;
  }
};

Engine::Engine(Scene scene, ThreadLimits limits)
    : Engine(std::move(scene), std::make_shared<ThreadPool>(limits)) {}

Engine::Engine(Scene scene, std::shared_ptr<ThreadPool> threads) : parts_(std::make_unique<Parts>()) {
  parts_->threads = std::move(threads);
  parts_->now.edited = EditedScene(std::move(scene));
  reset();
}

Engine::Engine(const Checkpoint& checkpoint, std::shared_ptr<ThreadPool> threads)
    : parts_(std::make_unique<Parts>()) {
  parts_->threads = std::move(threads);
  restore(checkpoint);
}

Engine::~Engine() = default;
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;

void Engine::setThreads(std::shared_ptr<ThreadPool> threads) { parts_->threads = std::move(threads); }

void Engine::reset() {
  const ThreadPool::Scope threads(*parts_->threads);
  parts_->stepsSinceBackup.reset();
  const std::shared_ptr<const Scene> scene = parts_->now.edited.whole();
  parts_->now = {scene, parts_->now.edited, Timeline(*scene), startState(*scene), {}};
  parts_->dropScratch();
  parts_->topologies.reset();
  followCloth(parts_->model(), parts_->now.state);
}

void Engine::setState(std::span<const glm::dvec3> positions, std::span<const glm::dvec3> velocities) {
  const ThreadPool::Scope threads(*parts_->threads);
  parts_->stepsSinceBackup.reset();
  setByVertex(*parts_->now.start, positions, velocities, parts_->now.state);
  parts_->dresser = {};
  parts_->now.recording.abandon();
  followCloth(parts_->model(), parts_->now.state);
}

void Engine::apply(const Edit& edit) {
  parts_->stepsSinceBackup.reset();
  Checkpoint::Contents& now = parts_->now;
  if (rebuildsGrid(edit)) {
    Scene rebuilt = *now.edited.whole();
    applyEdit(rebuilt, edit);
    if (rebuilt == *now.edited.whole()) return;
    now.edited = EditedScene(std::move(rebuilt));
    return reset();
  }
  checkEdit(parameters(), edit);
  now.recording.add(now.timeline.applyLive(edit, now.state), edit, parts_->recordingLimit);
  if (std::holds_alternative<ParticleEdit>(edit.change)) return;
  try {
    now.edited.apply(edit);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // It acts on something that only the timeline has made, and so does not outlast a reset.
  }
}

void Engine::setTimeline(std::vector<Event> timeline) {
  parts_->stepsSinceBackup.reset();
  Checkpoint::Contents& now = parts_->now;
  std::ranges::stable_sort(timeline, {}, &Event::time);
  now.timeline.replaceFuture(timeline, now.state);
  const Scene& old = *now.edited.whole();
  now.edited = EditedScene({old.world, old.sheets, old.obstacles, std::move(timeline)});
}

void Engine::setEditedScene(Scene scene) {
  parts_->stepsSinceBackup.reset();
  parts_->now.edited = EditedScene(std::move(scene));
}

StepReport Engine::step() {
  const auto started = std::chrono::steady_clock::now();
  const ThreadPool::Scope threads(*parts_->threads);
  const FlushDenormals flush;
  StepReport report;
  parts_->advanceOrUndo(report);
  report.milliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - started).count();
  return report;
}

Checkpoint Engine::checkpoint() const {
  Checkpoint checkpoint;
  checkpoint.contents_ = std::make_shared<const Checkpoint::Contents>(parts_->now);
  return checkpoint;
}

void Engine::restore(const Checkpoint& checkpoint) {
  parts_->stepsSinceBackup.reset();
  if (checkpoint.contents_->start != parts_->now.start) {
    parts_->dropScratch();
    parts_->topologies.reset();
  }
  parts_->dresser = {};
  parts_->now = *checkpoint.contents_;
}

std::int64_t Engine::stepCount() const { return parts_->now.state.step; }
double Engine::time() const { return parts_->now.state.time; }
const Scene& Engine::parameters() const { return parts_->now.timeline.parameters(); }
std::shared_ptr<const Scene> Engine::editedScene() const { return parts_->now.edited.whole(); }

std::shared_ptr<const Scene> Engine::startScene() const { return parts_->now.start; }

void Engine::setRecordingLimit(std::size_t bytes) {
  parts_->recordingLimit = bytes;
  parts_->now.recording.enforce(bytes);
  parts_->stepsSinceBackup.reset();
}

std::size_t Engine::recordingLimit() const { return parts_->recordingLimit; }
bool Engine::hasRecording() const { return parts_->now.recording.isWhole(); }

Scene Engine::recording() const {
  if (!hasRecording()) {
    throw InputError(
        fmt::format("there is no recording: the edits since the last reset outgrew its limit (now {} bytes), "
                    "or the state was set; a reset starts a new one",
                    parts_->recordingLimit));
  }
  const Scene& start = *parts_->now.start;
  Scene take{start.world, start.sheets, start.obstacles, parts_->now.timeline.events()};
  // An edit follows the scheduled lines of its own time, since those were due before it.
  parts_->now.recording.appendTo(take.timeline);
  take.world.frames = static_cast<int>(stepCount());
  return tidied(std::move(take));
}

Frame Engine::frame() const {
  const State& state = parts_->now.state;
  if (!parts_->topologies) parts_->topologies.emplace(*parts_->now.start, state);
  Frame frame{.step = state.step,
              .time = state.time,
              .scene = parts_->now.timeline.sharedParameters(),
              .topology = parts_->topologies->of(state),
              .positions = positions(),
              .pins = {},
              .obstacles = state.obstacles,
              .hasOpenSeams = openingOfSeams(state) > 0};
  for (const auto& [slot, pin] : state.pins)
    frame.pins.push_back({parts_->topologies->vertexOf(state, slot), pin.anchor, pin.offset, pin.obstacle});
  std::ranges::sort(frame.pins, {}, &Pin::particle);  // a mesh's slots are in another order
  return frame;
}

std::vector<glm::vec3> Engine::positions() const {
  return positionsByVertex(*parts_->now.start, parts_->now.state);
}

std::vector<glm::vec3> Engine::velocities() const {
  return velocitiesByVertex(*parts_->now.start, parts_->now.state);
}

std::optional<glm::dvec3> Engine::anchorOf(int sheet, int vertex) {
  State& state = parts_->now.state;
  parts_->now.timeline.applyDueEvents(state);
  const int particle = ParticleFinder(parameters().sheets[sheet]).particleOf(vertex);
  const auto pin =
      particle == ParticleFinder::kNone ? state.pins.end() : state.pins.find(state.slotOf(sheet, particle));
  return pin == state.pins.end() ? std::nullopt : std::optional(pin->second.anchor);
}

void Engine::measureForces() {
  parts_->measuresForces = true;
  parts_->workspace->gauge = std::make_unique<ForceGauge>();
}

std::vector<glm::vec3> Engine::pinForces() const {
  const ThreadPool::Scope threads(*parts_->threads);
  const State& state = parts_->now.state;
  return pinValuesByVertex(*parts_->now.start, state,
                           forcesOnPins(parameters().world, parts_->model(), state));
}

std::vector<glm::dvec3> Engine::obstacleForces() const { return forcesOnObstacles(parts_->now.state); }

Measures Engine::measure() const {
  const ThreadPool::Scope threads(*parts_->threads);
  return measuresOf(parts_->model(), parts_->now.state, parameters().world);
}

}  // namespace cloth
