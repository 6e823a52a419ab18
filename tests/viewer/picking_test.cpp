#include "viewer/input/picking.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mesh_frame.hpp"
#include "running.hpp"
#include "viewer/input/arcball.hpp"
#include "viewer/input/pole_slide.hpp"

namespace cloth {
namespace {

constexpr glm::vec2 kViewport{400, 300};
const std::string kFacing = "Size 11 11\nDirection x -y\n";
const Camera kOblique = Camera::lookingAt({12, 0, 25}, {5, -5, 0});

glm::vec2 pixelOf(glm::vec3 point, const Camera& camera = kOblique) {
  return Projector(camera, kViewport)(point).value();
}

TEST(Picking, FindsTheNearestSheetAndThePlaceOnIt) {
  const Frame frame = testing::engineOf(kFacing + "Cloth\nCloth\nSize 3 3\nBase 0 0 2").frame();
  const Picker picker(frame, kOblique, kViewport, 8);
  const Pick behind = picker.cloth(pixelOf({6.3, -7.8, 0})).value();
  EXPECT_EQ(behind.particle, 8 * 11 + 6);
  const Edit hole = ParticleLines(frame).holeAt(behind.point);
  EXPECT_EQ(std::get<Punch>(std::get<ParticleEdit>(hole.change)).centre, glm::dvec2(6.3, 7.8));
  EXPECT_EQ(picker.cloth(pixelOf({1.8, -1.8, 2})).value().particle, 11 * 11 + 8);
  EXPECT_EQ(picker.cloth(pixelOf({10.2, -5, 0})).value().particle, 5 * 11 + 10) << "just beside the edge";
  EXPECT_FALSE(picker.cloth(pixelOf({12, -5, 0})));
}

TEST(Picking, EitherSideOfASeamPicksTheSameParticle) {
  const Frame frame = testing::tubeFrame();
  const Camera camera = Camera::lookingAt({0, 1, 9}, {0, 1, 0});
  const Picker picker(frame, camera, kViewport, 8);
  for (const float side : {-0.02F, 0.02F})
    EXPECT_EQ(picker.cloth(pixelOf({side, 1.01, 1}, camera)).value().particle, testing::tubeVertex(0, 4));
}

TEST(Picking, ABentTrailCutsExactlyWhatItEncloses) {
  Engine engine = testing::engineOf(kFacing + "Stuck * 0\nMass 0.2");
  const Frame frame = engine.frame();
  const std::vector trail{pixelOf({2.4, -11, 0}), pixelOf({2.4, -6.6, 0}), pixelOf({7.7, -6.3, 0}),
                          pixelOf({7.7, -11, 0})};
  for (const Edit& cut : Picker(frame, kOblique, kViewport, 8).cutsAlong(trail)) engine.apply(cut);
  EXPECT_EQ(engine.measure().brokenLinks, 4 + 5 + 4);
  testing::applyLine(engine, "Substeps 8");
  testing::runSteps(engine, 60);
  Selection{}.forEach({11, 11}, [&](int u, int v) {
    EXPECT_EQ(testing::placeOf(engine, u, v).y < -15, u >= 3 && u <= 7 && v >= 7) << u << ' ' << v;
  });
}

TEST(Picking, OnlyPinsNearAPoleSlideAlongItAndNotOffItsEnds) {
  const Frame frame =
      testing::engineOf(kFacing + "Stuck 0 0..10:5\nStuck 10 0\nPole -0.5 2 0 -0.5 -15 0 0.1").frame();
  const PoleSlide slide = findPoleSlide(frame, 55).value();
  EXPECT_THAT(slide.pins, ::testing::ElementsAre(0, 55, 110));
  EXPECT_EQ(slide.direction, glm::vec3(0, -1, 0));
  EXPECT_EQ(glm::vec2(slide.least, slide.most), glm::vec2(-2, 5));
  EXPECT_FALSE(findPoleSlide(frame, 10));
}

TEST(Arcball, TheSceneAndTheLightTurnWithThePointer) {
  const Stroke rightwards{{200, 150}, {240, 150}, kViewport};
  View view{kOblique, kOblique.back()};
  rollLight(view, rightwards);
  EXPECT_GT(glm::dot(view.toLight, kOblique.right()), 0.4);
  rollScene(view, rightwards);
  EXPECT_GT(pixelOf(kOblique.target + kOblique.back(), view.camera).x, 205);
}

TEST(Arcball, PanAndZoomKeepThePointUnderThePointer) {
  const glm::vec3 point = atDepthOf(kOblique.target, kOblique, {80, 60}, kViewport);
  Camera camera = kOblique;
  zoom(camera, 3, {80, 60}, kViewport);
  EXPECT_LT(camera.distance, 0.8 * kOblique.distance);
  pan(camera, {{80, 60}, {300, 200}, kViewport});
  EXPECT_LT(glm::distance(pixelOf(point, camera), {300, 200}), 0.01);
}

}  // namespace
}  // namespace cloth
