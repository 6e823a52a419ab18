// What the contact tests ask of a running scene.
#pragma once

#include "crossings.hpp"
#include "running.hpp"

namespace cloth::testing {

/// Runs, and returns the most that `measure` gives for any frame.
template <typename Measure>
auto worstOver(Engine& engine, int frames, const Measure& measure) {
  auto worst = measure(engine.frame());
  for (int frame = 0; frame < frames; ++frame) {
    runSteps(engine, 1);
    worst = std::max(worst, measure(engine.frame()));
  }
  return worst;
}

inline int selfCrossings(const Frame& frame) { return countCrossings(surfaceOf(frame)); }

inline float lowestOf(const Frame& frame) {
  return std::ranges::min(frame.positions, {}, [](glm::vec3 p) { return p.y; }).y;
}
inline float highestOf(const Frame& frame) {
  return std::ranges::max(frame.positions, {}, [](glm::vec3 p) { return p.y; }).y;
}

/// An obstacle's mesh where the frame has it.
inline TriangleMesh placedMesh(TriangleMesh mesh, const Frame& frame, int obstacle) {
  const glm::dmat4 toWorld = shapeToWorld(frame.scene->obstacles[obstacle], frame.obstacles[obstacle]);
  for (glm::vec3& vertex : mesh.vertices) vertex = toWorld * glm::dvec4(vertex, 1);
  return mesh;
}

/// A scene whose first obstacle, which its text gives as any shape with any options, is this mesh.
inline Scene sceneWithMesh(const std::string& text, const TriangleMesh& mesh) {
  Scene scene = parseScene(text);
  scene.obstacles.at(0).shape = Mesh{"made.obj", std::make_shared<TriangleMesh>(mesh)};
  return scene;
}

inline TriangleMesh boxMesh(glm::vec3 edges) {
  TriangleMesh box;
  for (int k = 0; k < 8; ++k) box.vertices.push_back((glm::vec3(k % 2, k / 2 % 2, k / 4 % 2) - 0.5F) * edges);
  box.triangles = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                   {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
  return box;
}

}  // namespace cloth::testing
