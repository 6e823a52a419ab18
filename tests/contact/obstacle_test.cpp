#include <fmt/format.h>

#include "torus_mesh.hpp"
#include "watching.hpp"

namespace cloth::testing {
namespace {

const std::string kCoarseSheet = "Fabric cotton\nSize 24 24\nBase -0.5 0.45 -0.5\n";

/// Runs, and gives the most crossings between the cloth and a mesh that goes with the first obstacle.
int worstPiercing(Engine& engine, int frames, const TriangleMesh& mesh) {
  return worstOver(engine, frames, [&](const Frame& frame) {
    return countCrossings(surfaceOf(frame), placedMesh(mesh, frame, 0));
  });
}

TEST(Obstacles, ClothRestsHalfItsThicknessAboveEveryShape) {
  for (const char* shape :
       {"Floor 0", "Plane 5 0 5 0 3 0", "Box 0 -1 0 4 2 4", "Cylinder 0 -1 0 0 0 0 2", "Sphere 0 -500 0 500",
        "Capsule -1 -500 0 1 -500 0 500", "Box 0 0 0 1 4 4 scale 2 rotate 0 0 90 offset 0 -1 0"}) {
    Engine engine(parseScene(
        fmt::format("Fabric wool\nSize 6 6\nDimensions .2 .2\nBase 0 .1 0\nThickness .01\n{}", shape)));
    runSteps(engine, 40);
    EXPECT_NEAR(lowestOf(engine.frame()), 0.005, 1e-4) << shape;
    EXPECT_NEAR(highestOf(engine.frame()), 0.005, 1e-4) << shape;
    EXPECT_LT(fastestSpeed(engine), 1e-4) << shape;
  }
}

TEST(Obstacles, HoldUnderEveryIntegrator) {
  for (const char* movement : {"euler", "midpoint", "rk4", "rk45", "verlet", "implicit", "fast"}) {
    Engine engine(
        parseScene(fmt::format("Size 8 8\nBase -3.5 3 -3.5\nBox 0 0 0 2.5 2.5 2.5 rotate 0 20 0\nFriction "
                               "1\nSubsteps 8\nMovement {}",
                               movement)));
    EXPECT_EQ(worstPiercing(engine, 120, boxMesh(glm::vec3(2.5))), 0) << movement;
    EXPECT_NEAR(highestOf(engine.frame()), 1.5, 0.3) << movement;
  }
}

TEST(Obstacles, SlowNoBoxCornerPokesThroughCoarseCloth) {
  for (const char* turn : {"0 30 0", "45 0 35.26", "45 10 0"}) {
    const std::string text = fmt::format("{}Box 0 0 0 .4 .4 .4 friction 1.5 rotate {}", kCoarseSheet, turn);
    const TriangleMesh box = boxMesh(glm::vec3(0.4F));
    for (const Scene& scene : {parseScene(text), sceneWithMesh(text, box)}) {
      Engine engine(scene);
      EXPECT_EQ(worstPiercing(engine, 60, box), 0) << turn;
      EXPECT_GT(highestOf(engine.frame()), 0.2) << turn;
    }
  }
}

TEST(Obstacles, OpenAndNonManifoldMeshesHoldOnTheirEdges) {
  // Three fins on one edge, two of them pointing up.
  const TriangleMesh fins{{{0, 0, -0.2}, {0, 0, 0.2}, {-0.2, 0.3, 0.01}, {0.2, 0.3, 0.02}, {0, -0.3, 0}},
                          {{0, 1, 2}, {0, 1, 3}, {0, 1, 4}}};
  Engine engine(sceneWithMesh(kCoarseSheet + "Sphere 0 0 0 1 friction 1", fins));
  EXPECT_EQ(worstPiercing(engine, 90, fins), 0);
  EXPECT_GT(highestOf(engine.frame()), 0.3);
}

TEST(Obstacles, FineSpinningMeshHoldsTornCloth) {
  const TriangleMesh ring = torusMesh(0.2, 0.06, 30);
  Engine engine(sceneWithMesh(
      kCoarseSheet + "Cut 12.5 -1 12.5 9\nPunch 7 12 1.5\nSphere 0 0 0 1 spin 0 3 0 offset 0 .3 0", ring));
  EXPECT_EQ(worstPiercing(engine, 30, ring), 0);
  EXPECT_GT(highestOf(engine.frame()), 0.36);
}

TEST(Obstacles, ThinRodsHoldClothBetweenItsParticles) {
  for (const char* rod : {"Capsule", "Cylinder"}) {
    Engine engine = engineOf(fmt::format("{}{} -1 0.3 0 1 0.3 0 0.002", kCoarseSheet, rod));
    runSteps(engine, 90);
    EXPECT_GT(highestOf(engine.frame()), 0.3) << rod;
    EXPECT_LT(lowestOf(engine.frame()), -0.1) << rod;
  }
}

TEST(Obstacles, FastClothDoesNotTunnelThroughAThinPlate) {
  for (const char* substeps : {"auto", "1"}) {
    const std::string text =
        fmt::format("{}Air 0\nVelocity 0 -30 0\nSubsteps {}\nBox 0 0 0 3 .002 3", kCoarseSheet, substeps);
    for (const Scene& scene : {parseScene(text), sceneWithMesh(text, boxMesh({3, 0.002, 3}))}) {
      Engine engine(scene);
      EXPECT_LT(worstOver(engine, 10, [](const Frame& frame) { return -lowestOf(frame); }), -0.001)
          << substeps;
      EXPECT_LT(highestOf(engine.frame()), 0.05) << substeps;
    }
  }
}

TEST(Obstacles, FastObstacleTakesUntearableClothWithIt) {
  for (const char* shape : {"Sphere 0 0 0 0.01", "Box 0 0 0 .02 .02 .02", "Sphere 0 0 0 0.15"}) {
    Engine engine = engineOf(fmt::format("{}Air 0\n{} velocity 0 30 0", kCoarseSheet, shape));
    EXPECT_EQ(worstPiercing(engine, 6, boxMesh(glm::vec3(0.01F))), 0) << shape;
    EXPECT_GT(highestOf(engine.frame()), 3) << shape;
  }
}

TEST(Obstacles, StartInsideResolvesGently) {
  const std::string sheet = "Fabric cotton\nSize 24 24\nBase -0.5 0.14 -0.5\nG 0\n";
  const TriangleMesh box = boxMesh(glm::vec3(0.4F));
  for (const Scene& scene :
       {parseScene(sheet + "Sphere 0 0 0 0.25"), parseScene(sheet + "Floor 0.25"),
        parseScene(sheet + "Box 0 0 0 .4 .4 .4"), sceneWithMesh(sheet + "Sphere 0 0 0 1", box)}) {
    Engine engine(scene);
    EXPECT_LT(worstOver(engine, 60, [&](const Frame&) { return fastestSpeed(engine); }), 1);
    EXPECT_GT(engine.frame().positions[12 * 24 + 12].y, 0.2);
    EXPECT_LT(engine.measure().stretchMax, 0.05);
    EXPECT_EQ(countCrossings(surfaceOf(engine.frame()), boxMesh(glm::vec3(0.28F))), 0);
  }
}

TEST(Obstacles, PlaceLiftsTheClothAndRemoveDropsIt) {
  Engine engine(
      parseScene("Fabric wool\nSize 8 8\nBase -.5 .12 -.5\nFloor -1\nBox 0 0 0 2 .2 2\nRamp 0.2 0.7 Place 1 "
                 "0.2 0.3 0\nAt 1.5 Remove 1"));
  runSteps(engine, 85);
  EXPECT_NEAR(meanOf(engine.frame().positions).y, 0.4 + 1.0 / 70, 1e-3);
  EXPECT_NEAR(meanOf(engine.frame().positions).x, 0.2, 0.05);
  runSteps(engine, 90);
  EXPECT_NEAR(meanOf(engine.frame().positions).y, -1 + 1.0 / 70, 1e-3);
}

TEST(Obstacles, DistantOnesChangeNoBit) {
  for (const char* text : {"Fabric silk\nSize 20 20\nStuck 0 0\nSelfCollision off\n",
                           "Stuck 0 0\nStuck -1 0\n", "Fabric silk\nSize 20 20\nSphere .5 -.3 .5 .2\n"}) {
    Engine alone(parseScene(text));
    Engine accompanied(
        parseScene(std::string(text) + "Sphere 90 0 0 1 spin 0 1 0\nFloor -90\nBox 0 90 0 1 1 1"));
    runSteps(alone, 40);
    runSteps(accompanied, 40);
    EXPECT_EQ(alone.frame().positions, accompanied.frame().positions) << text;
  }
}

}  // namespace
}  // namespace cloth::testing
