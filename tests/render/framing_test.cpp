#include "render/camera/framing.hpp"

#include <gtest/gtest.h>

#include <random>

#include "render/camera/extents.hpp"
#include "running.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {
namespace {

/// Of the particles, in a picture that runs from 0 to 1 both ways.
Bounds seenBounds(const Camera& camera, std::span<const glm::vec3> points, float aspect) {
  const Projector project(camera, {aspect, 1});
  Bounds bounds;
  for (const glm::vec3& point : points)
    bounds.add(toFloat4(project(point).value_or(glm::vec3(-1)) / glm::vec3(aspect, 1, 1)));
  return bounds;
}

bool inPicture(const Bounds& seen) {
  return std::min(seen.low[0], seen.low[1]) > 0 && std::max(seen.high[0], seen.high[1]) < 1;
}

TEST(Framing, FocusFillsThePictureFromAnyDirection) {
  const Frame frame = testing::afterSteps("Size 12 7\nBase 100 -30 5\nStuck 0 0", 60).frame();
  std::mt19937 random(3);
  std::normal_distribution<float> any;
  for (int round = 0; round < 100; ++round) {
    const float aspect = std::exp(any(random) / 2);
    const glm::quat orientation =
        glm::normalize(glm::quat{any(random), any(random), any(random), any(random)});
    const Bounds seen =
        seenBounds(focusOnCloth({.orientation = orientation}, frame, aspect), frame.positions, aspect);
    ASSERT_TRUE(inPicture(seen));
    ASSERT_GT(std::max(seen.high[0] - seen.low[0], seen.high[1] - seen.low[1]), 0.8);
  }
}

TEST(Framing, AFigureIsSeenWholeThoughItWearsLittle) {
  const Frame frame = testing::engineOf(
                          "Fabric silk\nSize 4 4\nDimensions 0.3 0.3\nBase 0 1.5 -0.5\nStuck * 0\nMesh "
                          "mannequin.glb play loop")
                          .frame();
  const View view = openingView(frame, {}, 0.5);
  for (const double age : {0.0, 0.3, 0.8})
    EXPECT_TRUE(inPicture(seenBounds(view.camera, verticesAt(frame.scene->obstacles[0], age), 0.5))) << age;
}

TEST(Framing, TheOpeningViewHasRoomForWhereTheClothGoes) {
  for (const std::string lines : {"Stuck 0 0\nStuck -1 0", "Stuck 0 *", "Floor -1"}) {
    Engine engine = testing::engineOf("Fabric cotton\nSize 12 12\nSelfCollision off\n" + lines);
    const View view = openingView(engine.frame(), {}, 1.5);
    EXPECT_TRUE(inPicture(seenBounds(view.camera, engine.frame().positions, 1.5))) << lines;
    testing::runSteps(engine, 240);
    EXPECT_TRUE(inPicture(seenBounds(view.camera, engine.frame().positions, 1.5))) << lines;
  }
}

TEST(Framing, AScrapThatFallsAwayIsNotFollowed) {
  const Frame frame =
      testing::afterSteps("Size 10 10\nDirection x -y\nStuck * 0\nCut -1 7.5 10 7.5", 150).frame();
  const Bounds held = seenBounds(focusOnCloth({}, frame, 1), std::span(frame.positions).first(80), 1);
  EXPECT_TRUE(inPicture(held));
  EXPECT_GT(held.high[0] - held.low[0], 0.7);
}

TEST(Framing, AVideosCameraStaysStillUntilTheClothWouldLeave) {
  Engine engine = testing::engineOf("Size 6 6");
  const Camera opening = openingView(engine.frame(), {}, 1).camera;
  EXPECT_LT(glm::distance(keepClothInside(opening, engine.frame(), 1, 100).eye(), opening.eye()), 1e-3);
  testing::runSteps(engine, 300);
  EXPECT_FALSE(inPicture(seenBounds(opening, engine.frame().positions, 1)));
  EXPECT_TRUE(
      inPicture(seenBounds(keepClothInside(opening, engine.frame(), 1, 100), engine.frame().positions, 1)));
}

TEST(Framing, OddScenesGetAFiniteCamera) {
  for (const std::string text :
       {"Size 1 1", "Size 9 1", "Hole * *", "G 0", "Pos 0 0 1e30 0 0", "Camera 0 9 0 0 0 0"}) {
    const Frame frame = testing::engineOf(text).frame();
    const View view = openingView(frame, {}, 1);
    for (const Camera& camera : {view.camera, focusOnCloth(view.camera, frame, 1)}) {
      EXPECT_TRUE(std::isfinite(glm::length(camera.eye())) && camera.distance > 0) << text;
    }
    EXPECT_NEAR(glm::length(view.toLight), 1, 1e-5) << text;
  }
}

}  // namespace
}  // namespace cloth
