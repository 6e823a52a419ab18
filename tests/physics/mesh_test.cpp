// Meshes against closed forms and against grids, on irregular triangles at two resolutions.
#include <fmt/format.h>

#include "irregular_mesh.hpp"
#include "running.hpp"

namespace cloth::testing {
namespace {

class Mesh : public ::testing::Test {
 protected:
  static constexpr double kGravity = 9.81;

  std::string sceneOf(const IrregularMesh& mesh, const std::string& lines) const {
    return "Fabric cotton\nSelfCollision off\n" + mesh.shapeLine(folder) + lines + "\n";
  }

  /// Of `count` vertices, from `first` on.
  static glm::dvec3 meanPlace(const Engine& engine, int first, int count) {
    const std::vector<glm::vec3> all = engine.positions();
    return meanOf({all.begin() + first, all.begin() + first + count});
  }

  /// Of the last row, for a strip that is pulled along z.
  double extensionOf(const IrregularMesh& strip, int columns, const std::string& lines,
                     int steps = 120) const {
    const Engine engine = afterSteps(
        sceneOf(
            strip,
            fmt::format("Gravity 0 0 {}\nViscosity 15\nStuck vertex 0..{}\n", kGravity, columns - 1) + lines),
        steps);
    return meanPlace(engine, int(strip.vertices.size()) - columns, columns).z - strip.vertices.back().z;
  }

  /// The drop over the reach of a strip that is clamped on its first two rows, with 0.1 m left free.
  double slopeOf(glm::ivec2 size, std::optional<float> weave, const std::string& lines,
                 int steps = 45) const {
    const float spacing = 0.1F / float(size.y - 2);
    const IrregularMesh strip = irregularSheet(size, glm::vec2(size - 1) * spacing);
    const std::string clamp = fmt::format("Density 0.1\nViscosity 22\nStuck vertex 0..{}\n", 2 * size.x - 1);
    const Engine engine = afterSteps(sceneOf(weave ? woven(strip, *weave) : strip, clamp + lines), steps);
    const glm::dvec3 tip = meanPlace(engine, size.x * (size.y - 1), size.x);
    return -tip.y / (tip.z - spacing);
  }

  static double meanRadius(const Engine& engine) {
    const std::vector<glm::vec3> positions = engine.positions();
    const glm::dvec3 centre = meanOf(positions);
    double sum = 0;
    for (const glm::dvec3 at : positions) sum += glm::distance(at, centre);
    return sum / double(positions.size());
  }

  ScratchFolder folder;
};

TEST_F(Mesh, HangingStripExtendsAlongEachAxisOfTheWeaveAsTheClosedFormSays) {
  const std::string fabric = "Density 0.2\nStretch u 100\nStretch v 300\n";
  for (const glm::ivec2 size : {glm::ivec2(5, 17), glm::ivec2(13, 49)}) {
    const IrregularMesh strip = irregularSheet(size, {0.25, 1});
    const auto expect = [&](const char* what, const IrregularMesh& mesh, double stretch) {
      expectWithin(fmt::format("{} of {} rows", what, size.y), extensionOf(mesh, size.x, fabric),
                   0.2 * kGravity / (2 * stretch), 0.005);
    };
    expect("along u", woven(strip, 90), 100);
    expect("along v", woven(strip, 0), 300);
    expect("with no weave", strip, 200);
  }
}

TEST_F(Mesh, CottonIsAsStiffAsItsFiguresSay) {
  for (const glm::ivec2 size : {glm::ivec2(5, 17), glm::ivec2(9, 33)}) {
    expectWithin(fmt::format("cotton of {} rows", size.y),
                 extensionOf(woven(irregularSheet(size, {0.25, 1})), size.x, ""),
                 0.104 * kGravity / (2 * 4500), 0.005);
  }
}

TEST_F(Mesh, SlowClampedStripDroopsAsTheElasticaDoes) {
  const auto bendFor = [](double weight) { return 0.1 * kGravity * 1e-3 / weight; };
  for (const glm::ivec2 size : {glm::ivec2(5, 14), glm::ivec2(7, 26)}) {
    for (const auto& [weight, slope] : {std::pair(1, 0.1246), std::pair(10, 1.0668)}) {
      expectWithin(fmt::format("elastica at {} on {} rows", weight, size.y),
                   slopeOf(size, {}, fmt::format("Bend {}", bendFor(weight))), slope, 0.04);
    }
    const std::string unequal = fmt::format("Bend u {}\nBend v {}", bendFor(1), bendFor(10));
    expectWithin("bent along u", slopeOf(size, 90, unequal), 0.1246, 0.04);
    expectWithin("bent along v", slopeOf(size, 0, unequal), 1.0668, 0.04);
  }
}

TEST_F(Mesh, RegularMeshHangsAsTheSameGridDoes) {
  constexpr int kSize = 25;
  const std::string lines = "Stretch u 200\nStretch v 400\nShear 30\nViscosity 8\n";
  const Engine grid =
      afterSteps(fmt::format("Fabric cotton\nSelfCollision off\nSize {0} {0}\nSubsteps 96\n", kSize) + lines +
                     "Stuck * 0\nStuck * -1\nStuck 0 *",
                 120);
  const Engine mesh = afterSteps(
      sceneOf(woven(irregularSheet({kSize, kSize}, {1, 1}, 0)),
              lines + "Stuck box -1 -1 -1 2 1 0.01\nStuck box -1 -1 0.99 2 1 2\nStuck box -1 -1 -1 0.01 1 2"),
      120);
  const double sag = -placeOf(grid, -1, kSize / 2).y;
  fmt::print("they differ by {:.2f}% of the sag\n",
             100 * largestGap(grid.positions(), mesh.positions()) / sag);
  EXPECT_LT(largestGap(grid.positions(), mesh.positions()), 0.02 * sag);
}

// A regular mesh has edges along one of its diagonals, and none along the other.
TEST_F(Mesh, SlowCoarseMeshDrapesOverARodAlikeInAllDirections) {
  constexpr double kRadius = 0.1;
  constexpr double kLimpDrop = 0.3 * std::numbers::sqrt2 + kRadius * (1 - std::numbers::pi / 2);
  for (const int size : {9, 17}) {
    for (const float jitter : {0.0F, 0.35F}) {
      const IrregularMesh sheet = irregularSheet({size, size}, {0.6, 0.6}, jitter);
      for (const int slant : {-1, 1}) {
        const Engine engine = afterSteps(
            sceneOf(sheet, fmt::format("Viscosity 8\nThickness 0.002\nCapsule -0.7 -{0} {1} 1.3 -{0} {2} {3}",
                                       kRadius, 0.3 - slant, 0.3 + slant, kRadius - 0.001)),
            90);
        const auto dropOf = [&](int vertex) { return -meanPlace(engine, vertex, 1).y; };
        const double drop =
            slant > 0 ? dropOf(size - 1) + dropOf(size * (size - 1)) : dropOf(0) + dropOf(size * size - 1);
        expectWithin(fmt::format("size {}, jitter {}, slant {}", size, jitter, slant), drop / 2, kLimpDrop,
                     size == 9 ? 0.1 : 0.02);
      }
    }
  }
}

TEST_F(Mesh, BalloonSwellsAsItsPressureSaysAndStaysWhereItIs) {
  for (const int levels : {3, 4}) {
    IrregularMesh ball = irregularBall(levels, 0.2F);
    if (levels == 3) {
      for (Triangle& corners : ball.triangles) std::swap(corners[0], corners[1]);
    }
    // The tension p R / 2 acts on a rim that has grown with R, so Stretch (λ - 1) = p R λ² / 2.
    constexpr double kSwelling = 1.1;
    const double pressure = 2 * 100 * (kSwelling - 1) / (0.2 * kSwelling * kSwelling);
    Engine engine = engineOf(
        sceneOf(ball, fmt::format("Gravity 0 0 0\nAir 0\nStretch 100\nDamping 0.01\nPressure {}", pressure)));
    runSteps(engine, 60);
    expectWithin(fmt::format("swelling at {} vertices", ball.vertices.size()), meanRadius(engine) / 0.2 - 1,
                 kSwelling - 1, 0.02);
    const std::vector<glm::vec3> swollen = engine.positions();
    runSteps(engine, 240);
    fmt::print("it moves by {:.2g} m in 4 s\n", largestGap(swollen, engine.positions()));
    EXPECT_LT(largestGap(swollen, engine.positions()), 2e-3);
  }
}

TEST_F(Mesh, PressureBulgesAGridAndAMeshAlike) {
  // A strip between two pinned edges is an arc of radius T / p. For a small rise d, d³ = 3 p L⁴ / (64
  // Stretch).
  const double rise = std::cbrt(3 * 2.0 / (64 * 1000));
  const std::string lines =
      "Gravity 0 0 0\nViscosity 30\nStretch 1000\nBend 0\nPressure 2\nStuck box -1 -1 -1 2 1 0.001\nStuck "
      "box -1 -1 0.999 2 1 2\n";
  const auto heightOf = [](const Engine& engine) { return meanPlace(engine, 5 * 12, 5).y; };
  expectWithin(
      "grid",
      heightOf(afterSteps("Fabric cotton\nSelfCollision off\nSize 5 25\nDimensions 0.2 1\n" + lines, 60)),
      rise, 0.02);
  expectWithin("mesh", heightOf(afterSteps(sceneOf(irregularSheet({5, 25}, {0.2, 1}), lines), 60)), rise,
               0.02);
}

TEST_F(Mesh, RestShapeKeepsACurlAndRestFlatOpensIt) {
  for (const glm::ivec2 size : {glm::ivec2(4, 13), glm::ivec2(7, 25)}) {
    constexpr float kRadius = 0.05F;
    IrregularMesh curl = irregularSheet(size, {0.05, 0.2});
    for (glm::vec3& at : curl.vertices)
      at = {at.x, kRadius * std::cos(at.z / kRadius), kRadius * std::sin(at.z / kRadius)};
    const std::string lines = "Gravity 0 0 0\nAir 0\nViscosity 6\nBend 1e-4\n";
    EXPECT_LT(largestGap(afterSteps(sceneOf(curl, lines), 60).positions(), curl.vertices), 5e-5);
    const Engine opened = afterSteps(sceneOf(curl, lines + "Rest flat"), 150);
    expectWithin(
        "opened",
        glm::distance(meanPlace(opened, 0, size.x), meanPlace(opened, size.x * (size.y - 1), size.x)), 0.2,
        0.02);
  }
}

TEST_F(Mesh, SlowAllIntegratorsAgree) {
  const IrregularMesh sheet = irregularSheet({6, 6}, {0.3, 0.3});
  for (const IrregularMesh& mesh : {sheet, woven(sheet, 30)}) {
    const std::string scene =
        sceneOf(mesh,
                "Stretch u 30\nStretch v 50\nShear 10\nBend 2e-5\nDamping 0.001\nPressure 0.3\nStuck vertex "
                "0\nStuck vertex 5\nSubsteps 100\nWind 1 0 0 1\n");
    const std::vector<glm::vec3> reference = afterSteps(scene + "Movement rk4", 10).positions();
    ASSERT_GT(largestGap(reference, mesh.vertices), 0.05);
    for (const std::string& integrator : kMovingIntegrators) {
      const double gap =
          largestGap(afterSteps(fmt::format("{}Movement {}", scene, integrator), 10).positions(), reference);
      fmt::print("{}: {:.2g} m\n", integrator, gap);
      EXPECT_LT(gap, 3e-4) << integrator;
    }
  }
}

TEST_F(Mesh, ForcesHaveAnEnergy) {
  const IrregularMesh sheet = irregularSheet({6, 6}, {0.3, 0.3});
  for (const IrregularMesh& mesh : {sheet, woven(sheet, 30)}) {
    Engine engine = engineOf(sceneOf(mesh,
                                     "Stretch u 10\nStretch v 20\nShear 4\nBend 1e-4\nDamping 0\nAir "
                                     "0\nStuck vertex 0\nStuck vertex 5\nSubsteps 40\nMovement rk4"));
    runSteps(engine, 25);
    const Measures measures = engine.measure();
    ASSERT_GT(measures.elastic, 0.05 * -measures.gravitational);
    EXPECT_NEAR(measures.kinetic + measures.elastic, -measures.gravitational, 1e-3 * -measures.gravitational);
  }
}

TEST_F(Mesh, ImplicitAndVerletRunRealFabricAsItIs) {
  const IrregularMesh strip = woven(irregularSheet({3, 9}, {0.25, 1}));
  for (const char* integrator : {"implicit", "verlet"})
    expectWithin(integrator, extensionOf(strip, 3, fmt::format("Movement {}", integrator), 10),
                 0.104 * kGravity / (2 * 4500), 0.03);
}

TEST_F(Mesh, StripHoldsUpToItsStrengthAndNoMore) {
  for (const glm::ivec2 size : {glm::ivec2(4, 13), glm::ivec2(9, 33)}) {
    for (const double load : {0.8, 1.1}) {
      const double gravity = load * 200 * 0.1 / 0.2;
      const Engine engine = afterSteps(
          sceneOf(
              woven(irregularSheet(size, {0.25, 1})),
              fmt::format(
                  "Density 0.2\nStretch 200\nBreaking 1.1\nViscosity 150\nGravity 0 0 {}\nStuck vertex 0..{}",
                  gravity, size.x - 1)),
          60);
      EXPECT_EQ(engine.positions().back().z > 1.1, load > 1) << size.y << " rows, at " << load;
    }
  }
}

TEST_F(Mesh, BurstBalloonLosesItsPressure) {
  Engine engine =
      engineOf(sceneOf(irregularBall(3, 0.2F),
                       "Gravity 0 0 0\nStretch 100\nBreaking 1.2\nViscosity 3\nRamp 0 0.5 Pressure 250"));
  runSteps(engine, 180);
  EXPECT_GT(engine.measure().brokenLinks, 0);
  EXPECT_LT(fastestSpeed(engine), 0.2);
}

TEST_F(Mesh, SlowLimitHoldsSoftCloth) {
  const IrregularMesh sheet = irregularSheet({9, 9}, {1, 1});
  for (const IrregularMesh& mesh : {sheet, woven(sheet, 45)}) {
    for (const char* integrator : {"fast", "verlet"}) {
      const std::string scene = sceneOf(mesh, fmt::format("Stretch 3\nShear 0.5\nViscosity 8\nGravity 0 0 "
                                                          "10\nStuck vertex 0..8\nMovement {}\nSubsteps 16\n",
                                                          integrator));
      EXPECT_GT(afterSteps(scene, 90).measure().stretchMax, 0.25);
      EXPECT_NEAR(afterSteps(scene + "Limit 0.1", 90).measure().stretchMax, 0.1, 0.01) << integrator;
    }
  }
}

TEST_F(Mesh, ACutThatIsRewoundLeavesNoTrace) {
  const std::string scene = sceneOf(irregularSheet({17, 17}, {1, 1}, 0), "Stuck vertex 0..16\nSubsteps 2");
  const auto cutAndRun = [](Engine& engine, const std::string& line) {
    applyLine(engine, line);
    runSteps(engine, 10);
  };
  Engine rewound = engineOf(scene);
  const Checkpoint start = rewound.checkpoint();
  cutAndRun(rewound, "Hole vertex 72");
  rewound.restore(start);
  cutAndRun(rewound, "Hole vertex 80");
  Engine direct = engineOf(scene);
  cutAndRun(direct, "Hole vertex 80");
  EXPECT_TRUE(sameBits(rewound, direct));
}

TEST_F(Mesh, ExtremeFiguresLeaveItFinite) {
  const IrregularMesh sheet = irregularSheet({7, 7}, {1, 1});
  for (const IrregularMesh& mesh : {sheet, woven(sheet, 30)}) {
    for (const char* line : {"Stretch 0", "Stretch 1e9", "Shear 0", "Shear 1e9", "Bend 0", "Bend u 0",
                             "Bend 1e3", "Density 1e-5", "Density 1e4", "Damping 100", "Limit 1e-6",
                             "Time 0.2", "Substeps 1", "Stuck vertex *", "Hole vertex *"}) {
      SCOPED_TRACE(line);
      const Engine engine =
          afterSteps(sceneOf(mesh, fmt::format("Stuck vertex 0\nStuck vertex 6\n{}", line)), 12);
      EXPECT_LT(fastestSpeed(engine), 30);
      EXPECT_TRUE(std::isfinite(engine.measure().elastic));
    }
  }
}

TEST_F(Mesh, ThreadsChangeNoBit) {
  const std::string lines =
      "Stuck vertex 0\nStuck vertex 47\nWind 1 0 0 6\nGust 2 1\nBreaking 1.02\nStretch 100\nCloth\nFabric "
      "silk\nSize 20 20\nBase 0 1 0\nStuck 0 0";
  const std::string scene = "Cloth\n" + sceneOf(woven(irregularSheet({48, 48}, {1, 1}), 20), lines);
  const Engine alone = afterSteps(scene, 20, eagerThreads(1));
  ASSERT_GT(alone.measure().brokenLinks, 0);
  for (const int threads : {2, 5}) EXPECT_TRUE(sameBits(alone, afterSteps(scene, 20, eagerThreads(threads))));
}

}  // namespace
}  // namespace cloth::testing
