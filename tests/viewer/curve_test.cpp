#include "viewer/run/curve.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "formats/cloth/printer.hpp"
#include "running.hpp"
#include "scene/attributes.hpp"

namespace cloth {
namespace {

using ::testing::ElementsAre;

Curve windCurve(const Scene& scene) {
  return {scene.timeline, currentSetting(scene, AttributeId::Wind), 0, 3};
}

std::vector<std::string> linesOf(const Curve& curve) {
  std::vector<std::string> lines;
  for (const Event& event : curve.timeline()) lines.push_back(printEvent(event));
  return lines;
}

TEST(Curve, KeysAreRampsThatStayJoined) {
  Curve curve = windCurve(parseScene("Wind 0 0 1 1\nAt 1.5 Free 0 0"));
  curve.add({4, 8});
  curve.add({1, 2});
  EXPECT_THAT(linesOf(curve),
              ElementsAre("Ramp 0 1 Wind 0 0 1 2", "Ramp 1 4 Wind 0 0 1 8", "At 1.5 Free 0 0"));
  curve.move(0, {2, 3});
  EXPECT_THAT(linesOf(curve),
              ElementsAre("Ramp 0 2 Wind 0 0 1 3", "At 1.5 Free 0 0", "Ramp 2 4 Wind 0 0 1 8"));
  curve.remove(0);
  EXPECT_THAT(linesOf(curve), ElementsAre("Ramp 0 4 Wind 0 0 1 8", "At 1.5 Free 0 0"));
  curve.toggleRamp(0);
  EXPECT_THAT(linesOf(curve), ElementsAre("At 1.5 Free 0 0", "At 4 Wind 0 0 1 8"));
}

TEST(Curve, AfterRandomEditsTheSceneLoadsAndFollowsTheKeys) {
  std::mt19937 random(5);
  for (int round = 0; round < 30; ++round) {
    Scene scene = parseScene("Size 2 2\nTime 0.01");
    for (int i = 0; i < 20; ++i) {
      Curve curve = windCurve(scene);
      const std::size_t count = curve.keys().size();
      const glm::dvec2 point{static_cast<double>(random() % 11) / 10, random() % 10};
      const auto action = count == 0 ? 0 : random() % 5;
      if (action < 2) curve.add(point);
      if (action == 2) curve.move(random() % count, point);
      if (action == 3) curve.toggleRamp(random() % count);
      if (action == 4) curve.remove(random() % count);
      scene.timeline = curve.timeline();
    }
    const std::vector<glm::dvec2> graph = windCurve(scene).graph();
    ASSERT_TRUE(std::ranges::is_sorted(graph, {}, [](glm::dvec2 corner) { return corner.x; }));
    ASSERT_EQ(testing::afterSteps(printScene(scene), 130).parameters().world.windPower, graph.back().y)
        << printScene(scene);
  }
}

}  // namespace
}  // namespace cloth
