#include "window_fixture.hpp"

namespace cloth {
namespace {

TEST_F(WindowSlow, DragsTurnTheSceneAndTheLight) {
  open(kFlag);
  xdo("key p");
  const View home = app().view;
  const Image first = screenshot();
  drag({200, 240}, {280, 240}, 3);
  EXPECT_EQ(app().view.camera, home.camera);
  EXPECT_GT(app().view.toLight.x, home.toLight.x + 0.1);
  EXPECT_FALSE(screenshot().pixels == first.pixels);
  drag({200, 240}, {280, 240});
  EXPECT_LT(app().view.camera.eye().x, home.camera.eye().x - 5);
  xdo("key t");
  EXPECT_TRUE(screenshot().pixels == first.pixels);

  const glm::ivec2 corner = pixelOf({0, 0, 0});
  drag({200, 240}, {230, 260}, 2);
  EXPECT_EQ(pixelOf({0, 0, 0}), corner + glm::ivec2(30, 20));
  xdo("click 4 click 4");
  EXPECT_LT(app().view.camera.distance, 0.9 * home.camera.distance);

  const View before = app().view;
  drag(row(0, 600), {300, 300});
  xdo("mousemove 600 300 click 5");
  EXPECT_EQ(app().view, before) << "the panel keeps the mouse to itself";
}

TEST_F(WindowSlow, ToolsGrabCutPunchAndPin) {
  open(kFlag + std::string("G 0"));
  const glm::ivec2 middle = pixelOf(place(4, 6));
  xdo(fmt::format("mousemove {} {}", middle.x, middle.y));
  EXPECT_EQ(viewer->mouse().hovered().value().particle, 64);

  xdo("key 5 click 1");
  EXPECT_NE(findPin(app().frame(), 64), nullptr);
  xdo("click 1");
  EXPECT_EQ(findPin(app().frame(), 64), nullptr);

  for (const auto& [before, after] : {std::pair{"key 4", "key 1"}, {"keydown ctrl", "keyup ctrl"}}) {
    xdo(fmt::format("key r {} click 1 {}", before, after));
    EXPECT_EQ(app().frame().topology->roles[64], VertexRole::Loose) << before;
  }
  for (const auto& [before, after] : {std::pair{"key 3", "key 1"}, {"keydown alt", "keyup alt"}}) {
    xdo(fmt::format("key r {}", before));
    drag(pixelOf({-1, -4.5, 0}), pixelOf({5.5, -4.5, 0}));
    xdo(after);
    EXPECT_EQ(missingLinks(), 6) << before;
    const auto crossesTrail = [](const ClothEdge& edge) { return edge.from == 45 && edge.to == 55; };
    EXPECT_TRUE(std::ranges::none_of(app().frame().topology->edges->front(), crossesTrail));
  }
  for (const auto& [before, after] : {std::pair{"key 2", "key 1"}, {"keydown shift", "keyup shift"}}) {
    const glm::ivec2 goal = middle + glm::ivec2(25, -30);
    xdo("key r");
    xdo(fmt::format("{} mousemove {} {} mousedown 1 mousemove {} {}", before, middle.x, middle.y, goal.x,
                    goal.y));
    ASSERT_SOON(glm::distance(glm::vec2(pixelOf(place(4, 6))), glm::vec2(goal)) < 2);
    xdo(fmt::format("mouseup 1 {}", after));
    ASSERT_SOON(app().frame().pins.size() == 2);
  }
}

TEST_F(WindowSlow, PinsAreDraggedFreelyOrAlongTheirPole) {
  open(kFlag + std::string("Stuck 0 -1\nPole -0.4 3 0 -0.4 -12 0 0.1"));
  drag(pixelOf({9, 0, 0}), pixelOf({8, 1, 0}));
  ASSERT_SOON(glm::distance(place(9, 0), {8, 1, 0}) < 0.06);
  EXPECT_EQ(place(0, 0), glm::vec3(0));

  drag(pixelOf({0, 0, 0}), pixelOf({3, -2, 0}));
  ASSERT_SOON(glm::distance(place(0, 0), {0, -2, 0}) < 0.06 &&
              glm::distance(place(0, 9), {0, -11, 0}) < 0.06);
  EXPECT_EQ(app().frame().pins.size(), 3);
}

}  // namespace
}  // namespace cloth
