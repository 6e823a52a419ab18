#pragma once

#include "api/scene_files.hpp"
#include "cloth/simulation.hpp"
#include "engine/engine.hpp"
#include "formats/parser.hpp"
#include "render/camera/view.hpp"

namespace cloth {

/// Simulation::setThreads speaks for all simulations, so they share one pool.
std::shared_ptr<ThreadPool>& poolOfAllSimulations();

/// A frame repeats a Shape's vertex for each further UV that it has. A program sees the file's vertices
/// alone.
int ownVertexCount(const Sheet& sheet);

struct Simulation::Parts {
  explicit Parts(LoadedScene loaded, SceneFiles sceneFiles = {});
  Parts(const cloth::Checkpoint& checkpoint, SceneFiles sceneFiles);

  /// For the calls that may use threads.
  Engine& threadedEngine() {
    engine.setThreads(poolOfAllSimulations());
    return engine;
  }
  void apply(const Edit& edit);
  /// For a picture of this size, which it checks.
  const View& viewFor(int width, int height);

  SceneFiles files;
  Engine engine;
  std::vector<std::string> warnings;
  std::filesystem::path sceneFile;

 private:
  struct Framing {
    std::shared_ptr<const Scene> start;
    std::optional<Viewpoint> camera;
    std::optional<glm::dvec3> light;
    float aspect;
    bool operator==(const Framing&) const = default;
  };
  Framing framed_{};
  View view_;
};

}  // namespace cloth
