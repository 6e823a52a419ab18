#include <fmt/format.h>

#include "drape_meter.hpp"
#include "watching.hpp"

namespace cloth::testing {
namespace {

TEST(Drape, SlowFabricsFallInTheirBands) {
  for (const auto& [fabric, least, most] : {std::tuple("silk", 0.2, 0.4), std::tuple("cotton", 0.6, 0.76),
                                            std::tuple("wool", 0.4, 0.7), std::tuple("denim", 0.7, 0.9)}) {
    const double coefficient = drapeCoefficient(fmt::format("Fabric {}", fabric), 60);
    EXPECT_GT(coefficient, least) << fabric;
    EXPECT_LT(coefficient, most) << fabric;
  }
}

TEST(Drape, SlowCourseClothClingsDrapesOrStandsOffAsItStiffens) {
  const auto meanRadius = [](int stiffness) {
    const std::string json = fmt::format(
        R"({{"sphere": {{"origin": [0.5, 0.7, 0.5], "radius": 0.2, "friction": 0.3}},
             "cloth": {{"damping": 0.2, "density": 150, "ks": {}, "enable_structural": true,
                        "enable_shearing": true, "enable_bending": true, "orientation": 0, "width": 1, "height": 1,
                        "num_width_points": 26, "num_height_points": 26, "thickness": 0.01}}}})",
        stiffness);
    Engine engine(readScene(json, "ball.json").scene);
    runSteps(engine, 140);
    const Frame frame = engine.frame();
    EXPECT_EQ(selfCrossings(frame), 0);
    double sum = 0;
    for (const glm::vec3& at : frame.positions) sum += std::hypot(at.x - 0.5, at.z - 0.5);
    return sum / static_cast<double>(frame.positions.size());
  };
  const double middle = meanRadius(5000);
  EXPECT_LT(meanRadius(500), 0.97 * middle);
  EXPECT_GT(meanRadius(50000), 1.03 * middle);
}

}  // namespace
}  // namespace cloth::testing
