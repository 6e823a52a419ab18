// The public face of Engine. It shows no internal type, so that those stay free to change.
#include "cloth/simulation.hpp"

#include <fmt/format.h>

#include "engine/engine.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/parser.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// A frame repeats a Shape's vertex for each further UV that it has. A program sees the file's vertices
/// alone.
std::vector<std::array<float, 3>> withoutCopies(std::span<const glm::vec3> byVertex, const Scene& scene) {
  std::vector<std::array<float, 3>> arrays;
  arrays.reserve(byVertex.size());
  for (const Sheet& sheet : scene.sheets) {
    const auto own =
        static_cast<std::size_t>(sheet.isMesh() ? sheet.mesh->vertexCount() : sheet.particleCount());
    for (const glm::vec3 vector : byVertex.first(own)) arrays.push_back({vector.x, vector.y, vector.z});
    byVertex = byVertex.subspan(own + (sheet.isMesh() ? sheet.mesh->split.originals.size() : 0));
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
  return withoutCopies(parts_->engine.positions(), parts_->engine.parameters());
}
std::vector<std::array<float, 3>> Simulation::velocities() const {
  return withoutCopies(parts_->engine.velocities(), parts_->engine.parameters());
}

std::vector<std::array<std::uint32_t, 3>> Simulation::triangles() const {
  return trianglesWithoutCopies(parts_->engine.frame());
}

std::string Simulation::recording() const { return printScene(parts_->engine.recording()); }
void Simulation::setRecordingLimit(std::size_t bytes) { parts_->engine.setRecordingLimit(bytes); }
const std::vector<std::string>& Simulation::warnings() const { return parts_->warnings; }

}  // namespace cloth
