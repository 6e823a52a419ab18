// Cloth against obstacles that deform, and pins that ride on obstacles.
#include <fmt/format.h>

#include <functional>
#include <glm/gtc/quaternion.hpp>

#include "irregular_mesh.hpp"
#include "point_cache.hpp"
#include "scene/obstacle_motion.hpp"
#include "watching.hpp"

namespace cloth::testing {
namespace {

class Deforming : public ::testing::Test {
 protected:
  using Motion = std::function<glm::vec3(glm::vec3 rest, float seconds)>;

  /// The line of an obstacle that moves so for two seconds.
  std::string moving(const IrregularMesh& mesh, const Motion& motion) const {
    std::vector<std::vector<glm::vec3>> samples(121);
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
      for (const glm::vec3 rest : mesh.vertices) samples[sample].push_back(motion(rest, float(sample) / 60));
    }
    const std::string shape = mesh.shapeLine(folder);
    const auto cache = folder.write(fmt::format("{}.pc2", folder.names().size()), pointCacheBytes(samples));
    return fmt::format("Mesh{} cache \"{}\"\n", shape.substr(5, shape.size() - 6), cache.string());
  }

  /// A limb that hangs from the origin, 0.6 m long.
  static IrregularMesh limb() {
    IrregularMesh mesh = irregularBall(3, 1);
    for (glm::vec3& at : mesh.vertices) at = at * glm::vec3(0.06, 0.3, 0.06) - glm::vec3(0, 0.3, 0);
    return mesh;
  }

  static glm::vec3 turnedAboutX(glm::vec3 at, float radians) {
    return glm::angleAxis(radians, glm::vec3(1, 0, 0)) * at;
  }

  /// Of the cloth with the first obstacle, which has no pose but its own, and with itself.
  static int worstCrossings(Engine& engine, int frames) {
    return worstOver(engine, frames, [&](const Frame& frame) {
      const Obstacle& body = engine.parameters().obstacles[0];
      const TriangleMesh posed{verticesAt(body, frame.time), std::get<Mesh>(body.shape).content->triangles};
      return countCrossings(surfaceOf(frame), posed) + selfCrossings(frame);
    });
  }

  const std::string kCurtain =
      "Fabric cotton\nSize 20 24\nDimensions 0.6 0.8\nDirection x -y\nBase -0.3 0.05 0.15\nStuck * 0\n";
  ScratchFolder folder;
};

TEST_F(Deforming, SlowNoEdgePassesThroughABodyThatSwells) {
  Engine engine = engineOf("Fabric cotton\nSize 24 24\nBase -0.5 0.11 -0.5\n" +
                           moving(irregularBall(3, 0.1F), [](glm::vec3 at, float t) {
                             return at * (1 + 3 * glm::smoothstep(0.4F, 0.8F, t));
                           }));
  EXPECT_EQ(worstCrossings(engine, 70), 0);
  EXPECT_GT(highestOf(engine.frame()), 0.39);
}

TEST_F(Deforming, SlowNoEdgePassesThroughALimbThatSwingsAndBends) {
  Engine engine = engineOf(kCurtain + moving(limb(), [](glm::vec3 at, float t) {
                             return turnedAboutX(at, 2.5F * at.y * std::sin(7 * t));
                           }));
  EXPECT_EQ(worstCrossings(engine, 90), 0);
  EXPECT_GT(fastestSpeed(engine), 0.5);
}

TEST_F(Deforming, NoEdgePassesThroughALimbThatKicks) {
  // Its tip reaches 10 m/s, in the middle of a turn of 1 radian.
  const Motion kick = [](glm::vec3 at, float t) {
    return turnedAboutX(at, 0.2F - glm::smoothstep(0.0F, 1.5F * 0.6F / 10, t));
  };
  const std::string mesh = woven(irregularSheet({16, 20}, {0.6, 0.8})).shapeLine(folder);
  for (const std::string& sheet :
       {kCurtain,
        mesh.substr(0, mesh.size() - 1) + " rotate 90 0 0 offset -0.3 0.05 0.15\nStuck vertex 0..15\n"}) {
    Engine engine = engineOf(sheet + moving(limb(), kick));
    EXPECT_EQ(worstCrossings(engine, 6), 0);
    EXPECT_GT(fastestSpeed(engine), 4);
    EXPECT_EQ(worstCrossings(engine, 30), 0);
  }
}

TEST_F(Deforming, ClothThatABodyPinchesInItselfKeepsCalmAndComesOutOnItsSide) {
  // Two balls of one mesh sink 3 cm into each other, as an arm does into a chest, stay, and part again.
  IrregularMesh body = irregularBall(3, 0.1F);
  const auto half = static_cast<std::uint32_t>(body.vertices.size());
  for (const Triangle& corners : std::vector(body.triangles))
    body.triangles.push_back({corners[0] + half, corners[1] + half, corners[2] + half});
  for (std::uint32_t vertex = 0; vertex < half; ++vertex) {
    body.vertices.push_back(body.vertices[vertex] + glm::vec3(0.02, -0.33, 0.28));
    body.vertices[vertex] += glm::vec3(0, -0.35, 0.02);
  }
  const Motion squeeze = [](glm::vec3 at, float t) {
    const float closed = glm::smoothstep(0.0F, 0.4F, t) - glm::smoothstep(1.0F, 1.4F, t);
    return at - glm::vec3(0, 0, std::copysign(0.045F * closed, at.z - 0.15F));
  };
  for (const char* fabric : {"cotton", "silk"}) {
    Engine engine =
        engineOf(kCurtain + fmt::format("Fabric {}\nSize 40 48\n", fabric) + moving(body, squeeze));
    const auto fastestOver = [&](int frames) {
      return worstOver(engine, frames, [&](const Frame&) { return fastestSpeed(engine); });
    };
    const double closing = fastestOver(45);
    // The hem below goes on swinging.
    std::vector<glm::vec3> before = engine.positions();
    const double held = worstOver(engine, 15, [&](const Frame& frame) {
      double most = 0;
      for (std::size_t index = 0; index < before.size(); ++index) {
        const glm::vec3 at = frame.positions[index];
        if (glm::distance(at, glm::vec3(0, -0.34, 0.15)) < 0.08)
          most = std::max(most, 60.0 * glm::distance(at, before[index]));
      }
      before = frame.positions;
      return most;
    });
    const double opening = fastestOver(35);
    fmt::print("{}: {:.3f} m/s as it closes, {:.3f} while it holds, and {:.3f} as it opens\n", fabric,
               closing, held, opening);
    EXPECT_LT(std::max(closing, opening), 1);
    EXPECT_LT(held, 0.1);
    EXPECT_EQ(worstCrossings(engine, 3), 0);
    for (const glm::vec3 at : engine.positions()) ASSERT_NEAR(at.z, 0.15, 0.04);
  }
}

TEST_F(Deforming, FrictionCarriesClothAlongWithTheSurface) {
  // The far end of a belt stays, and the rest of it is drawn out, so a patch at x = 1 goes by 0.2 m.
  const std::string belt = moving(irregularSheet({9, 5}, {2, 1}), [](glm::vec3 at, float t) {
    return at * glm::vec3(1 + 0.2F * glm::smoothstep(0.2F, 1.2F, t), 1, 1);
  });
  const std::string patch =
      "Fabric cotton\nSize 5 5\nDimensions 0.04 0.04\nBase 0.98 0.002 0.5\nSubsteps 16\n";
  EXPECT_NEAR(meanOf(afterSteps(patch + belt, 80).positions()).x, 1.2, 0.004);
  EXPECT_NEAR(meanOf(afterSteps(patch + belt + "Friction 0", 80).positions()).x, 1, 0.001);
}

TEST_F(Deforming, AttachedParticlesKeepToTheirPointsAndLeaveAtTheirSpeed) {
  const Motion bend = [](glm::vec3 at, float t) { return turnedAboutX(at, at.y * t); };
  Engine engine =
      engineOf("Fabric cotton\nSize 6 6\nDimensions 0.02 0.1\nDirection x z\nBase -0.01 -0.3 0.063\nAir 0\n" +
               moving(limb(), bend) + "Attach * 0 to 0");
  // The limb's flat faces follow the bend to about a millimetre.
  const glm::vec3 start = placeOf(engine, 2, 0);
  for (int frame = 1; frame <= 60; ++frame) {
    runSteps(engine, 1);
    ASSERT_LT(glm::distance(glm::vec3(placeOf(engine, 2, 0)), bend(start, float(frame) / 60)), 0.002)
        << frame;
  }
  const glm::vec3 velocity = (bend(start, 1) - bend(start, 59.0F / 60)) * 60.0F;
  applyLine(engine, "Free * *");
  EXPECT_LT(glm::distance(engine.velocities()[2], velocity), 0.02 * glm::length(velocity));
}

TEST_F(Deforming, AttachedParticlesGoWithARigidObstacleUntilTheyAreStuckOrItIsRemoved) {
  Engine engine = engineOf(
      "Fabric silk\nSize 4 4\nDimensions 0.1 0.1\nBase 0.2 0 0\nSphere 0 0 0 0.15 velocity 0 1 0\n"
      "Attach 0 * to 0\nRamp 0 1 Turn 0 0 90 0\nAt 1 Stuck 0 -1\nAt 1.5 Remove 0");
  runSteps(engine, 120);
  EXPECT_LT(glm::distance(placeOf(engine, 0, -1), glm::dvec3(0.1, 1, -0.2)), 1e-5);
  EXPECT_LT(glm::distance(placeOf(engine, 0, 0), glm::dvec3(0, 1.5, -0.2)), 1e-5);
}

TEST_F(Deforming, ClothSleepsOnAStillBodyAndWakesWhenItMoves) {
  Engine engine = engineOf(
      "Fabric cotton\nSize 8 8\nDimensions 0.2 0.2\nBase 0.4 0.003 0.4\nMesh mannequin.glb play walk from "
      "2.5 offset 0.4 0 0.1\nFloor 0");
  runSteps(engine, 80);
  EXPECT_TRUE(engine.step().slept);
  runSteps(engine, 20);
  EXPECT_FALSE(engine.step().slept);
}

TEST_F(Deforming, SlowRewindingAndThreadsChangeNoBit) {
  const std::string scene =
      "Fabric wool\nSize 16 20\nDimensions 0.4 1\nDirection x -y\nBase -0.2 1.42 -0.16\n"
      "Mesh mannequin.glb play walk loop\nAttach * 0 to 0\nWind 0 0 1 4";
  Engine engine = afterSteps(scene, 20, eagerThreads(3));
  const Checkpoint middle = engine.checkpoint();
  runSteps(engine, 25);
  engine.restore(middle);
  EXPECT_EQ(worstCrossings(engine, 20), 0);
  EXPECT_TRUE(sameBits(engine, afterSteps(scene, 40, eagerThreads(1))));
}

}  // namespace
}  // namespace cloth::testing
