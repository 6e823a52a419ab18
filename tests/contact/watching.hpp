// What the contact tests ask of a running scene.
#pragma once

#include "crossings.hpp"
#include "running.hpp"
#include "soundness.hpp"

namespace cloth::testing {

/// A breeze far too weak to move anything, under which cloth never sleeps.
inline const std::string kSleepless = "Wind 0 0 1 1e-12\n";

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

inline double typicalSpeed(const Engine& engine) {
  std::vector<glm::vec3> squares = engine.velocities();
  for (glm::vec3& velocity : squares) velocity *= velocity;
  return std::sqrt(glm::dot(meanOf(squares), glm::dvec3(1)));
}

inline float lowestOf(const Frame& frame) {
  return std::ranges::min(frame.positions, {}, [](glm::vec3 p) { return p.y; }).y;
}
inline float highestOf(const Frame& frame) {
  return std::ranges::max(frame.positions, {}, [](glm::vec3 p) { return p.y; }).y;
}

/// Three threads run `before` steps, and then `after` more twice over from a checkpoint, beside one thread.
inline void expectThreadsAndRewindingChangeNoBit(const std::string& text, int before, int after) {
  const Engine alone = afterSteps(text, before + after, {1});
  Engine shared = afterSteps(text, before, eagerThreads(3));
  const Checkpoint midway = shared.checkpoint();
  runSteps(shared, after);
  EXPECT_TRUE(sameBits(alone, shared));
  shared.restore(midway);
  runSteps(shared, after);
  EXPECT_TRUE(sameBits(alone, shared));
}

/// A scene whose first obstacle, which its text gives as any shape with any options, is this mesh.
inline Scene sceneWithMesh(const std::string& text, const TriangleMesh& mesh) {
  Scene scene = parseScene(text);
  scene.obstacles.at(0).shape = Mesh{"made.obj", std::make_shared<TriangleMesh>(mesh)};
  return scene;
}

}  // namespace cloth::testing
