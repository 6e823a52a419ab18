// Obstacles that deform or are turned, as time goes on, back, and again.
#include "formats/cloth/printer.hpp"
#include "point_cache.hpp"
#include "running.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth::testing {
namespace {

std::vector<glm::vec3> figureIn(const Engine& engine, int number = 0) {
  const Frame frame = engine.frame();
  return verticesAt(frame.scene->obstacles.at(number), frame.obstacles.at(number).age);
}

TEST(Figure, ACacheAdvancesOneSampleAStepFromWhenItComesIn) {
  const ScratchFolder folder;
  std::vector<std::vector<glm::vec3>> samples(20);
  for (int sample = 0; sample < 20; ++sample) samples[sample] = {{0, 0, sample}, {1, 0, 0}, {0, 1, 0}};
  const std::string line = "Mesh \"" +
                           folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n").string() +
                           "\" cache \"" + folder.write("m.pc2", pointCacheBytes(samples)).string() + "\"\n";
  Engine engine = afterSteps("Size 2 2\nBase 9 0 0\nTime 0.007\n" + line + "At 0.021 " + line, 10);
  EXPECT_EQ(figureIn(engine, 0).front().z, 10);
  EXPECT_EQ(figureIn(engine, 1).front().z, 7);
  applyLine(engine, "Time 0.014");
  engine.step();
  EXPECT_EQ(figureIn(engine, 0).front().z, 12);
}

TEST(Figure, CheckpointsAndReplayTakeItAlong) {
  Engine engine = afterSteps("Size 2 2\nBase 9 0 0", 3);
  applyLine(engine, "Mesh mannequin.glb play turn from 0.1 loop");
  runSteps(engine, 8);
  const Checkpoint checkpoint = engine.checkpoint();
  const std::vector<glm::vec3> earlier = figureIn(engine);
  applyLine(engine, "Turn 0 0 30 0");
  runSteps(engine, 9);
  EXPECT_NE(figureIn(engine), earlier);

  const Engine replay = afterSteps(printScene(engine.recording()), 20);
  EXPECT_EQ(figureIn(replay), figureIn(engine));
  EXPECT_EQ(replay.frame().obstacles, engine.frame().obstacles);
  engine.restore(checkpoint);
  EXPECT_EQ(figureIn(engine), earlier);
}

TEST(Figure, TurnRampsBesidePlaceAndActsAfterRotate) {
  Engine engine = engineOf(
      "Size 2 2\nTime 0.1\nBox 9 0 0 1 1 1 rotate 0 0 90\nRamp 0 1 Turn 0 900 0 0\nRamp 0 2 Place 0 0 4 0");
  runSteps(engine, 5);
  const ObstaclePose pose = engine.frame().obstacles.at(0);
  EXPECT_LT(glm::distance(pose.centre, glm::dvec3(9, 1, 0)), 1e-12);
  EXPECT_LT(glm::distance(pose.rotation * glm::dvec3(1, 0, 0), glm::dvec3(0, 0, 1)), 1e-12);
}

}  // namespace
}  // namespace cloth::testing
