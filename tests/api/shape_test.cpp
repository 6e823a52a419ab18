#include <gmock/gmock.h>

#include "cloth/simulation.hpp"
#include "scratch_folder.hpp"

namespace cloth {
namespace {

TEST(Library, AShapeHasOneParticleForEachVertexOfItsFile) {
  const ScratchFolder folder;
  folder.write("a.obj",
               "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\nf 2/1 4/2 3/3");
  Simulation simulation =
      Simulation::load(folder.write("a.cloth", "Shape a.obj\nCloth\nCloth\nShape a.obj offset 0 0 2"));
  using Indices = std::array<std::uint32_t, 3>;
  EXPECT_THAT(simulation.triangles(),
              ::testing::ElementsAre(Indices{0, 1, 2}, Indices{1, 3, 2}, Indices{4, 5, 6}, Indices{5, 7, 6}));
  EXPECT_EQ(simulation.velocities().size(), 8);
  simulation.apply("Stuck vertex *");
  simulation.apply("Move vertex 3 0 0 0.001", 1);
  ASSERT_TRUE(simulation.step());
  EXPECT_THAT(simulation.positions().at(7),
              ::testing::Pointwise(::testing::FloatNear(1e-6F), {1.0F, 1.0F, 2.001F}));
  EXPECT_THROW(simulation.apply("Stuck 0 0"), InputError);
}

}  // namespace
}  // namespace cloth
