// The public face of Engine. It shows no internal type, so that those stay free to change.
#include "cloth/simulation.hpp"

#include <fmt/core.h>

#include "engine/engine.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/parser.hpp"

namespace cloth {
namespace {

std::vector<std::array<float, 3>> asArrays(const std::vector<glm::vec3>& vectors) {
  std::vector<std::array<float, 3>> arrays;
  arrays.reserve(vectors.size());
  for (const glm::vec3 vector : vectors) arrays.push_back({vector.x, vector.y, vector.z});
  return arrays;
}

/// Simulation::setThreads speaks for all simulations, so they share one pool.
std::shared_ptr<ThreadPool>& poolOfAllSimulations() {
  static auto pool = std::make_shared<ThreadPool>(ThreadLimits{});
  return pool;
}

}  // namespace

struct Simulation::Parts {
  explicit Parts(LoadedScene loaded)
      : engine(std::move(loaded.scene), poolOfAllSimulations()), warnings(std::move(loaded.warnings)) {}

  /// For the calls that may use threads.
  Engine& threadedEngine() {
    engine.setThreads(poolOfAllSimulations());
    return engine;
  }

  Engine engine;
  std::vector<std::string> warnings;
};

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

void Simulation::setThreads(int count) {
  poolOfAllSimulations() = std::make_shared<ThreadPool>(ThreadLimits{count});
}

void Simulation::apply(std::string_view line) {
  parts_->threadedEngine().apply(parseEdit(parts_->engine.parameters(), line));
}

void Simulation::apply(std::string_view line, int sheet) {
  const Scene& scene = parts_->engine.parameters();
  if (sheet < 0 || sheet >= std::ssize(scene.sheets)) {
    throw InputError(
        fmt::format("there is no sheet {}: the scene's last is {}", sheet, scene.sheets.size() - 1));
  }
  parts_->threadedEngine().apply(parseEdit(scene, line, sheet));
}

bool Simulation::step() { return !parts_->threadedEngine().step().blewUp; }
void Simulation::reset() { parts_->threadedEngine().reset(); }

Simulation::Checkpoint Simulation::checkpoint() const {
  Checkpoint checkpoint;
  checkpoint.contents_ = std::make_shared<const cloth::Checkpoint>(parts_->engine.checkpoint());
  return checkpoint;
}

void Simulation::restore(const Checkpoint& checkpoint) {
  if (!checkpoint.contents_) throw InputError("the checkpoint is empty");
  parts_->engine.restore(*static_cast<const cloth::Checkpoint*>(checkpoint.contents_.get()));
}

std::int64_t Simulation::stepCount() const { return parts_->engine.stepCount(); }
double Simulation::time() const { return parts_->engine.time(); }

std::vector<std::array<float, 3>> Simulation::positions() const {
  return asArrays(parts_->engine.positions());
}
std::vector<std::array<float, 3>> Simulation::velocities() const {
  return asArrays(parts_->engine.velocities());
}

std::vector<std::array<std::uint32_t, 3>> Simulation::triangles() const {
  return parts_->engine.frame().topology->triangles();
}

std::string Simulation::recording() const { return printScene(parts_->engine.recording()); }
void Simulation::setRecordingLimit(std::size_t bytes) { parts_->engine.setRecordingLimit(bytes); }
const std::vector<std::string>& Simulation::warnings() const { return parts_->warnings; }

}  // namespace cloth
