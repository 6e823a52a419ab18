// `Sew`, on grids and meshes.
#include <fmt/format.h>

#include "irregular_mesh.hpp"
#include "running.hpp"

namespace cloth::testing {
namespace {

const std::string kSewnSides = "Sew box -1 -1 -1 0.001 1 1 to box 0.299 -1 -1 1 1 1\n";

/// How far the first vertex of any row is from the line through the last ones.
double seamGap(const std::vector<glm::vec3>& positions, glm::ivec2 size) {
  double widest = 0;
  for (int row = 0; row < size.y; ++row) {
    double nearest = HUGE_VAL;
    for (int other = 1; other < size.y; ++other) {
      const glm::dvec3 from = positions[other * size.x - 1];
      const glm::dvec3 along = glm::dvec3(positions[(other + 1) * size.x - 1]) - from;
      const glm::dvec3 offset = glm::dvec3(positions[row * size.x]) - from;
      const double share = std::clamp(glm::dot(offset, along) / glm::dot(along, along), 0.0, 1.0);
      nearest = std::min(nearest, glm::distance(offset, along * share));
    }
    widest = std::max(widest, nearest);
  }
  return widest;
}

TEST(Seam, FlatSheetRollsUpGentlyIntoATube) {
  const ScratchFolder folder;
  for (const glm::ivec2 size : {glm::ivec2(13, 7), glm::ivec2(25, 13)}) {
    for (const std::string& sheet : {irregularSheet(size, {0.3, 0.15}).shapeLine(folder),
                                     fmt::format("Size {} {}\nDimensions 0.3 0.15\n", size.x, size.y)}) {
      Engine engine =
          engineOf(fmt::format("Fabric denim\nGravity 0 0 0\nViscosity 3\n{}{}", sheet, kSewnSides));
      double fastest = 0;
      for (int step = 0; step < 90; ++step) {
        runSteps(engine, 1);
        fastest = std::max(fastest, fastestSpeed(engine));
      }
      const std::vector<glm::vec3> positions = engine.positions();
      const int middle = size.y / 2 * size.x;
      const double width = glm::distance(positions[middle], positions[middle + size.x / 2]);
      fmt::print("gap {:.2g} m, fastest {:.2f} m/s, width {:.3f} m\n", seamGap(positions, size), fastest,
                 width);
      EXPECT_LT(seamGap(positions, size), 1e-4) << sheet;
      EXPECT_LT(fastest, 1) << sheet;
      // It is between a circle and a sheet that is folded flat.
      EXPECT_GT(width, 0.3 / std::numbers::pi) << sheet;
      EXPECT_LT(engine.measure().stretchMax, 0.02) << sheet;
    }
  }
}

TEST(Seam, SlowClosesUnderEveryIntegrator) {
  const ScratchFolder folder;
  const std::string scene =
      "Fabric knit\nStretch 5\nDamping 0.005\nGravity 0 0 0\nSelfCollision off\nSubsteps 8\n" +
      irregularSheet({7, 4}, {0.3, 0.15}).shapeLine(folder) + kSewnSides;
  for (const std::string& integrator : kMovingIntegrators)
    EXPECT_LT(seamGap(afterSteps(fmt::format("{}Movement {}", scene, integrator), 70).positions(), {7, 4}),
              5e-4)
        << integrator;
}

TEST(Seam, BearsTheWeightOfTheSheetBelow) {
  const ScratchFolder folder;
  const std::string fabric = "Cloth\nFabric cotton\nDensity 0.2\nStretch 100\n";
  IrregularMesh lower = irregularSheet({7, 13}, {0.25, 0.5});
  for (glm::vec3& at : lower.vertices) at.z += 0.52F;
  const Engine engine =
      afterSteps(fabric + "Gravity 0 0 9.81\nViscosity 15\n" +
                     irregularSheet({5, 9}, {0.25, 0.5}).shapeLine(folder) + "Stuck vertex 0..4\n" + fabric +
                     lower.shapeLine(folder) + "Sew vertex 0..6 to cloth 0 vertex 40..44",
                 150);
  expectWithin("extension", engine.positions().back().z - 1, 0.2 * 9.81 / (2 * 100), 0.03);
}

}  // namespace
}  // namespace cloth::testing
