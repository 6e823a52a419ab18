// The public face of Engine. It shows no internal type, so that those stay free to change.
#include "cloth/simulation.hpp"

#include <fmt/format.h>

#include <set>

#include "api/simulation_parts.hpp"
#include "core/parallel.hpp"
#include "formats/cloth/printer.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

struct CheckpointContents {
  Checkpoint run;
  SceneFiles files;
};

std::array<float, 3> asArray(glm::vec3 vector) { return {vector.x, vector.y, vector.z}; }
std::array<float, 2> asArray(glm::vec2 vector) { return {vector.x, vector.y}; }

template <typename Vector>
auto withoutCopies(const std::vector<Vector>& byVertex, const Scene& scene) {
  std::vector<decltype(asArray(Vector()))> arrays;
  arrays.reserve(byVertex.size());
  std::span rest(byVertex);
  for (const Sheet& sheet : scene.sheets) {
    const auto own = static_cast<std::size_t>(ownVertexCount(sheet));
    for (const Vector vector : rest.first(own)) arrays.push_back(asArray(vector));
    rest = rest.subspan(own + (sheet.isMesh() ? sheet.mesh->split.originals.size() : 0));
  }
  return arrays;
}

std::vector<Triangle> trianglesWithoutCopies(const Frame& frame) {
  std::vector<Triangle> triangles;
  std::uint32_t copiesBefore = 0;
  for (std::size_t sheet = 0; sheet < frame.layout().sheets.size(); ++sheet) {
    const SheetLayout& layout = frame.layout().sheets[sheet];
    const std::uint32_t firstCopy = layout.vertices.end() - layout.copies;
    for (const Triangle& triangle : (*frame.topology->tessellation)[sheet].triangles) {
      for (std::uint32_t& vertex : triangles.emplace_back(triangle))
        vertex = (vertex < firstCopy ? vertex : frame.layout().exported[frame.layout().exportIndex[vertex]]) -
                 copiesBefore;
    }
    copiesBefore += layout.copies;
  }
  return triangles;
}

}  // namespace

std::shared_ptr<ThreadPool>& poolOfAllSimulations() {
  // It is never destroyed: Windows ends a process's threads before it unloads a DLL, and to wait for them
  // would hang.
  static auto& pool = *new std::shared_ptr(std::make_shared<ThreadPool>(ThreadLimits{}));
  return pool;
}

int ownVertexCount(const Sheet& sheet) {
  return sheet.isMesh() ? sheet.mesh->vertexCount() : static_cast<int>(sheet.particleCount());
}

Simulation::Parts::Parts(LoadedScene loaded, SceneFiles sceneFiles)
    : files(std::move(sceneFiles)),
      engine(std::move(loaded.scene), poolOfAllSimulations()),
      warnings(std::move(loaded.warnings)),
      sceneFile(std::move(loaded.file)) {
  files.keep(*engine.startScene());
  engine.measureForces();
}

Simulation::Parts::Parts(const cloth::Checkpoint& checkpoint, SceneFiles sceneFiles)
    : files(std::move(sceneFiles)), engine(checkpoint, poolOfAllSimulations()) {
  engine.measureForces();
}

void Simulation::Parts::apply(const Edit& edit) {
  threadedEngine().apply(edit);
  files.keep(edit);
}

Simulation::Simulation(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

Simulation Simulation::load(const std::filesystem::path& file) {
  return Simulation(std::make_unique<Parts>(loadScene(file)));
}

Simulation Simulation::parse(std::string_view text) {
  return Simulation(std::make_unique<Parts>(readScene(text, "text")));
}

Simulation Simulation::copy() const {
  auto parts = std::make_unique<Parts>(parts_->engine.checkpoint(), parts_->files);
  parts->engine.setRecordingLimit(parts_->engine.recordingLimit());
  parts->warnings = parts_->warnings;
  parts->sceneFile = parts_->sceneFile;
  return Simulation(std::move(parts));
}

void Simulation::setThreads(int count) {
  poolOfAllSimulations() = std::make_shared<ThreadPool>(ThreadLimits{count});
}

void Simulation::apply(std::string_view line) { parts_->apply(parseEdit(parts_->engine.parameters(), line)); }

void Simulation::apply(std::string_view line, int sheet) {
  const Scene& scene = parts_->engine.parameters();
  if (sheet < 0 || sheet >= std::ssize(scene.sheets)) {
    throw InputError(
        fmt::format("there is no sheet {}: the scene's last is {}", sheet, scene.sheets.size() - 1));
  }
  parts_->apply(parseEdit(scene, line, sheet));
}

bool Simulation::step() { return !parts_->threadedEngine().step().blewUp; }

// It works in rounds, between which no thread is at work.
std::vector<std::size_t> Simulation::stepAll(const std::vector<Simulation*>& simulations, std::int64_t steps,
                                             const std::function<bool()>& proceed) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kRound{100};
  if (steps < 0) throw InputError(fmt::format("the number of steps must be at least 0, not {}", steps));
  const std::set<Simulation*> distinct(simulations.begin(), simulations.end());
  if (distinct.contains(nullptr)) throw InputError("the list of simulations has a gap");
  if (distinct.size() < simulations.size()) throw InputError("a simulation is in the list twice");

  struct Job {
    std::size_t index;
    std::int64_t stepsLeft;
  };
  std::vector<Job> jobs;
  jobs.reserve(simulations.size());
  for (std::size_t index = 0; index < simulations.size(); ++index) jobs.push_back({index, steps});
  std::vector<std::uint8_t> isSound(simulations.size(), 1);
  do {
    const Clock::time_point end = Clock::now() + kRound;
    const std::shared_ptr<ThreadPool> pool = poolOfAllSimulations();
    const ThreadPool::Scope threads(*pool);
    parallelFor(static_cast<int>(jobs.size()), std::ssize(jobs) * kLeastWorkOfThread, [&](int block) {
      for (Job& job = jobs[block]; job.stepsLeft > 0 && isSound[job.index] && Clock::now() < end;
           --job.stepsLeft)
        isSound[job.index] = simulations[job.index]->step();
    });
    std::erase_if(jobs, [&](const Job& job) { return job.stepsLeft == 0 || !isSound[job.index]; });
  } while (!jobs.empty() && (!proceed || proceed()));

  std::vector<std::size_t> blownUp;
  for (std::size_t index = 0; index < isSound.size(); ++index) {
    if (!isSound[index]) blownUp.push_back(index);
  }
  return blownUp;
}

void Simulation::reset() { parts_->threadedEngine().reset(); }

Simulation::Checkpoint Simulation::checkpoint() const {
  Checkpoint checkpoint;
  checkpoint.contents_ = std::make_shared<const CheckpointContents>(
      CheckpointContents{parts_->engine.checkpoint(), parts_->files});
  return checkpoint;
}

void Simulation::restore(const Checkpoint& checkpoint) {
  if (!checkpoint.contents_) throw InputError("the checkpoint is empty");
  const auto& contents = *static_cast<const CheckpointContents*>(checkpoint.contents_.get());
  parts_->engine.restore(contents.run);
  parts_->files = contents.files;
}

std::int64_t Simulation::stepCount() const { return parts_->engine.stepCount(); }
double Simulation::time() const { return parts_->engine.time(); }

std::vector<std::array<float, 3>> Simulation::positions() const {
  return withoutCopies(parts_->engine.positions(), parts_->engine.parameters());
}
std::vector<std::array<float, 3>> Simulation::velocities() const {
  return withoutCopies(parts_->engine.velocities(), parts_->engine.parameters());
}

std::vector<std::array<std::uint32_t, 3>> Simulation::triangles() const {
  return trianglesWithoutCopies(parts_->engine.frame());
}

std::vector<std::array<float, 2>> Simulation::uvs() const {
  auto uvs = withoutCopies(parts_->engine.frame().layout().uvs, parts_->engine.parameters());
  for (auto& [u, v] : uvs) v = 1 - v;
  return uvs;
}

std::vector<std::array<float, 3>> Simulation::pinForces() const {
  return withoutCopies(parts_->threadedEngine().pinForces(), parts_->engine.parameters());
}

std::vector<std::array<float, 3>> Simulation::obstacleForces() const {
  std::vector<std::array<float, 3>> forces;
  for (const glm::dvec3 force : parts_->engine.obstacleForces()) forces.push_back(asArray(glm::vec3(force)));
  return forces;
}

std::string Simulation::recording() const { return printScene(parts_->engine.recording()); }
void Simulation::setRecordingLimit(std::size_t bytes) { parts_->engine.setRecordingLimit(bytes); }
const std::vector<std::string>& Simulation::warnings() const { return parts_->warnings; }

}  // namespace cloth
