// python/tests has the full suite for these calls. These put each under the sanitizers.
#include <gmock/gmock.h>

#include "cloth/simulation.hpp"

namespace cloth {
namespace {

const std::vector<std::array<double, 3>> kSquareCorners{{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}};

TEST(Library, PinsAndTheFloorShareTheWeight) {
  Simulation simulation = Simulation::fromMesh(
      kSquareCorners, {{0, 1, 2, 3}},
      "Subdivide 2\nDensity 0.2\nViscosity 10\nFloor -0.03\nCloth\nSize 4 4\nBase 2 0 0\nLimit 0.01\nCloth");
  simulation.pin({0, 16});
  simulation.movePins({0, 16}, {{2, 0.05, 0}, {0, 0.05, 0}});
  ASSERT_THAT(Simulation::stepAll({&simulation}, 25), ::testing::IsEmpty());
  float borne = simulation.obstacleForces().at(0)[1];
  for (const auto& force : simulation.pinForces()) borne += force[1];
  EXPECT_NEAR(borne, -2 * 0.2 * 9.81, 0.08);
  EXPECT_LT(simulation.pinForces().at(16)[1], -0.01);
  simulation.free({16});
  EXPECT_EQ(simulation.pinForces().at(16)[1], 0);
  EXPECT_THROW(simulation.movePins({16}, {{0, 0, 0}}), InputError);
}

TEST(Library, CopiesRunOnToTheSameBits) {
  Simulation original =
      Simulation::fromMesh(kSquareCorners, {{0, 1, 2, 3}},
                           "Subdivide 1\nBox 0 -0.2 0 1 0.2 1\nAttach vertex 0 to 0\nRamp 0 1 Wind 1 0 0 5");
  ASSERT_THAT(Simulation::stepAll({&original}, 3), ::testing::IsEmpty());
  original.apply("Place 0 0 0.01 0");
  const std::string bytes = original.serialize();
  Simulation copy = original.copy();
  Simulation revived = Simulation::deserialize(bytes);
  ASSERT_THAT(Simulation::stepAll({&original, &copy, &revived}, 3), ::testing::IsEmpty());
  EXPECT_EQ(copy.positions(), original.positions());
  EXPECT_EQ(revived.positions(), original.positions());
  EXPECT_THROW(Simulation::deserialize(bytes.substr(0, bytes.size() - 1)), InputError);
}

TEST(Library, DepthFollowsASetState) {
  Simulation simulation = Simulation::parse("Size 2 2\nCamera 0 0 3 0 0 0\nPlane 0 0 -1 0 0 1");
  simulation.setState({{-0.3, -0.3, 1}, {0.3, -0.3, 1}, {-0.3, 0.3, 1}, {0.3, 0.3, 1}});
  const std::vector<float> depths = simulation.renderDepth(3, 3);
  EXPECT_FLOAT_EQ(depths.at(4), 2);
  EXPECT_FLOAT_EQ(depths.at(0), 4);
}

}  // namespace
}  // namespace cloth
