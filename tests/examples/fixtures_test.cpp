// Files that release 0.1 wrote. Later releases must go on reading them, so they are never written anew.
#include <gmock/gmock.h>

#include "formats/cloth/printer.hpp"
#include "running.hpp"
#include "scratch_folder.hpp"

namespace cloth::testing {
namespace {

TEST(Fixtures, APrintedSceneKeepsEveryLine) {
  const std::filesystem::path file = CLOTH_SOURCE_DIR "/tests/fixtures/printed.cloth";
  const Scene scene = loadScene(file).scene;
  const std::string printed = '\n' + printScene(scene);
  std::istringstream lines(contentsOf(file));
  for (std::string line; std::getline(lines, line);)
    EXPECT_THAT(printed, ::testing::HasSubstr('\n' + line + '\n'));

  Engine engine(scene);
  EXPECT_LT(glm::distance(placeOf(engine, 7, 5), {0.7, 0.75, 0.4}), 1e-6);
  runSteps(engine, scene.world.frames);
  EXPECT_EQ(engine.parameters().world.windPower, 3);
}

TEST(Fixtures, ARecordingReplaysItsTake) {
  const LoadedScene loaded = loadScene(CLOTH_SOURCE_DIR "/tests/fixtures/recording.cloth");
  EXPECT_THAT(loaded.warnings, ::testing::IsEmpty());
  ASSERT_EQ(loaded.scene.world.frames, 20);
  Engine engine(loaded.scene);
  runSteps(engine, 3);
  const glm::dvec3 grabbed = placeOf(engine, 6, 11);
  runSteps(engine, 3);
  EXPECT_LT(glm::distance(placeOf(engine, 6, 11) - grabbed, {0.01, 0.0625, -0.02}), 1e-6);
  runSteps(engine, 14);
  EXPECT_LT(glm::distance(placeOf(engine, 0, 0), {0.1, 0, 0}), 1e-6);
  EXPECT_EQ(engine.frame().pins.size(), 2U);
  EXPECT_EQ(engine.measure().brokenLinks, 6);
  EXPECT_EQ(engine.parameters().world.movement, Movement::Implicit);
  EXPECT_EQ(engine.parameters().obstacles.at(0).place.y, 0.05);
}

}  // namespace
}  // namespace cloth::testing
