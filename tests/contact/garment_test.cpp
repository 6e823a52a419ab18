// Sewing garments, and putting them on.
#include <gmock/gmock.h>

#include <numbers>

#include "formats/cloth/printer.hpp"
#include "formats/export/posed_scene.hpp"
#include "pattern_file.hpp"
#include "running.hpp"
#include "scene/selection/particle_finder.hpp"
#include "wearing.hpp"

namespace cloth::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

const std::string kOnMannequin = "Distance 0.03\nMesh mannequin.glb\n";
/// An upright limb, 63 cm round.
const std::string kOnPost = "Distance 0.03\nCapsule 0 -1 0 0 1 0 0.1\n";

/// Two panels around the y axis, of that girth in centimetres, with a label on the top edge.
std::string tubeJson(double girth, const std::string& label = "strapless_top") {
  const std::map<std::size_t, std::string> top{{2, fmt::format(R"("label": "{}")", label)}};
  return patternJson({panelJson("front", rectangle(girth / 2, 15), top, R"("translation": [0, 0, 15])"),
                      panelJson("back", rectangle(girth / 2, 15), top,
                                R"("translation": [0, 0, -15], "rotation": [0, 180, 0])")},
                     {stitchJson("front", 1, "back", 3), stitchJson("front", 3, "back", 1)});
}

std::vector<std::string> warningsWithin(Engine& engine, int steps) {
  std::vector<std::string> all;
  while (engine.stepCount() < steps) {
    const StepReport report = engine.step();
    if (report.blewUp) return {"it blew up"};
    all.insert(all.end(), report.warnings.begin(), report.warnings.end());
  }
  return all;
}

TEST(Garment, StartsAsFlatPanelsAndIsSewnWithoutGravity) {
  const Scene scene = PatternFile(tubeJson(70, "hem")).scene("Distance 0.03");
  const ShapedMesh& mesh = *scene.sheets[0].mesh;
  Engine engine(scene);
  const std::vector<glm::vec3> start = engine.positions();
  for (int vertex = 0; vertex < mesh.vertexCount(); ++vertex)
    ASSERT_LT(glm::distance(glm::dvec3(start[vertex]), mesh.placeOfVertex(vertex)), 1e-6);
  const auto [one, other] = mesh.garment->seams[0][2];
  for (float gap = 0.31F; engine.stepCount() < 20; runSteps(engine, 1)) {
    const float now = glm::distance(engine.positions()[one], engine.positions()[other]);
    ASSERT_LT(now, std::exchange(gap, now));
  }
  EXPECT_EQ(engine.positions()[one], engine.positions()[other]);
  EXPECT_NEAR(meanOf(engine.positions()).y, meanOf(start).y, 1e-3);
}

TEST(Garment, ADartMakesAConeOfTheRightAngle) {
  // Three quarters of a disc, whose two straight edges are sewn together.
  const std::string rim = R"("curvature": {"type": "circle", "params": [12, 1, 1]})";
  const PatternFile file(
      patternJson({panelJson("disc", {{0, 0}, {12, 0}, {0, -12}}, {{1, rim}}, R"("rotation": [-90, 0, 0])")},
                  {stitchJson("disc", 0, "disc", 2)}));
  const Scene scene = file.scene("Fabric canvas\nStuck vertex 0\nViscosity 3");
  Engine engine(scene);
  runSteps(engine, 200);
  const std::vector<glm::vec3> places = engine.positions();
  const std::vector<glm::dvec2>& flat = scene.sheets[0].mesh->garment->flatPlaces;
  std::vector<glm::vec3> rays;
  for (std::size_t vertex = 0; vertex < flat.size(); ++vertex) {
    if (glm::length(flat[vertex]) > 0.1199) rays.push_back(glm::normalize(places[vertex] - places[0]));
  }
  ASSERT_GT(rays.size(), 30U);
  expectWithin("the cosine of the cone's half angle", glm::length(meanOf(rays)), std::sqrt(1 - 0.75 * 0.75),
               0.03);
}

TEST(Garment, AGatheredEdgeLiesEvenlyOnItsBandAndLeavesItsLength) {
  const PatternFile file(
      patternJson({panelJson("band", rectangle(20, 4), {{2, R"("label": "top")"}}),
                   panelJson("frill", rectangle(40, 12), {}, R"("translation": [0, -14, 1])")},
                  {stitchJson("band", 0, "frill", 2)}));
  const Scene scene = file.scene("Stuck group top");
  Engine engine(scene);
  runSteps(engine, 120);
  const std::vector<glm::vec3> places = engine.positions();
  const Garment::SeamLine& line = scene.sheets[0].mesh->garment->seams[0];
  for (std::size_t step = 1; step < line.size(); ++step)
    EXPECT_NEAR(glm::distance(places[line[step][1]], places[line[step - 1][1]]) * double(line.size() - 1),
                0.2, 0.01);
}

TEST(Garment, SlowTheExamplesAreWornByFrame300) {
  for (const std::string name : {"t-shirt", "skirt"}) {
    Engine engine = engineOf(fmt::format("Pattern {}.json\n{}", name, kOnMannequin));
    EXPECT_THAT(warningsWithin(engine, 300), ::testing::IsEmpty());
    EXPECT_EQ(wearingOf(engine).faults(), "") << name;
  }
}

TEST(Garment, SlowTheCheckerAndTheWarningsSeeAGarmentThatIsNotWorn) {
  Engine engine = engineOf("Pattern skirt.json offset 0 0 0.6\n" + kOnMannequin);
  EXPECT_THAT(warningsWithin(engine, 150),
              Contains(HasSubstr("skirt.json has slid off at panels 'band_back', 'band_front'")));
  EXPECT_THAT(wearingOf(engine).faults(), ::testing::AllOf(HasSubstr("slid down"), HasSubstr("still moves")));

  Engine beside = engineOf("Pattern skirt.json offset 0 0 0.6\nStuck group lower_interface\n" + kOnMannequin);
  runSteps(beside, 70);
  EXPECT_THAT(wearingOf(beside).strayPanels, Contains("back"));
}

TEST(Garment, SlowLayersKeepTheirOrder) {
  for (const bool shirtIsOuter : {true, false}) {
    const std::array<std::string, 2> names{shirtIsOuter ? "skirt" : "t-shirt",
                                           shirtIsOuter ? "t-shirt" : "skirt"};
    const Engine engine = afterSteps(
        fmt::format("{}Cloth\nPattern {}.json\nCloth\nPattern {}.json", kOnMannequin, names[0], names[1]),
        90);
    const Wearing wearing = wearingOf(engine);
    EXPECT_EQ(wearing.selfCrossings + wearing.bodyCrossings, 0);
    // Without crossings, the layer that reaches further at the waist is outside all round.
    const Frame frame = engine.frame();
    std::array<float, 2> reach{};
    for (int vertex = 0; vertex < std::ssize(frame.positions); ++vertex) {
      const glm::vec3 place = frame.positions[vertex];
      float& own = reach[frame.layout().sheetOf(vertex)];
      if (std::abs(place.y - 1) < 0.02F) own = std::max(own, place.z);
    }
    EXPECT_GT(reach[0], 0.05);
    EXPECT_GT(reach[1], reach[0]) << names[1];
  }
}

TEST(Garment, OneThatIsTooTightIsLetOutRestsAndShowsItsStrain) {
  Engine engine(PatternFile(tubeJson(48)).scene(kOnPost));
  EXPECT_THAT(warningsWithin(engine, 200),
              ::testing::ElementsAre(HasSubstr("far too tight at panels 'back', 'front'")));
  EXPECT_EQ(fastestSpeed(engine), 0) << "it sleeps";
  const Frame frame = engine.frame();
  const Sheet& sheet = frame.scene->sheets[0];
  const std::vector<int> top = ParticleFinder(sheet).find(GroupSelection{"strapless_top"});
  const auto isOnTop = [&](std::uint32_t vertex) {
    return std::ranges::count(top, sheet.mesh->particleOfVertex[vertex]) > 0;
  };
  double girth = 0;
  double flatGirth = 0;
  for (const ClothEdge& edge : (*frame.topology->edges)[0]) {
    if (!isOnTop(edge.from) || !isOnTop(edge.to)) continue;
    EXPECT_GT(frame.positions[edge.from].y, 0.15) << "friction holds it up";
    girth += glm::distance(frame.positions[edge.from], frame.positions[edge.to]);
    flatGirth += edge.restLength;
  }
  EXPECT_NEAR(flatGirth, 0.48, 1e-6);
  const std::vector<glm::vec3> places = engine.positions();
  const auto [lowest, highest] = std::ranges::minmax(places, {}, [](glm::vec3 place) { return place.y; });
  EXPECT_NEAR(highest.y - lowest.y, 0.15, 0.003) << "it is let out round the post alone";
  // The shortest ring of 16 edges that each keep their distance from the post.
  const double snug = 2 * 16 * std::tan(std::numbers::pi / 16) * (0.1 + 0.35 * sheet.thickness());
  EXPECT_NEAR(girth, snug, 0.01 * snug);
  EXPECT_NEAR(meanOf(places).y, 0.075 + 0.045, 0.01) << "the manual says how far it rides up";
}

TEST(Garment, AWaistbandIsHeldOnlyWhileItIsPutOn) {
  Engine engine(PatternFile(tubeJson(90)).scene(kOnPost));
  runSteps(engine, 45);
  EXPECT_NEAR(meanOf(engine.positions()).y, 0.075, 0.02);
  EXPECT_THAT(warningsWithin(engine, 150), Contains(HasSubstr("has slid off at panels 'back', 'front'")));
}

TEST(Garment, SlowASavedPoseOpensDrapedWithItsFlatLengths) {
  Engine engine = afterSteps("Pattern t-shirt.json\n" + kOnMannequin, 170);
  Engine opened = engineOf(printScene(posedScene(engine.frame(), {})));
  EXPECT_LT(largestGap(opened.positions(), engine.positions()), 1e-6);
  EXPECT_TRUE(*opened.frame().topology->edges == *engine.frame().topology->edges);
  runSteps(opened, 60);
  EXPECT_LT(largestGap(opened.positions(), engine.positions()), 0.01);
}

TEST(Garment, ThreadsAndRewindingChangeNoBitWhileItIsPutOn) {
  const PatternFile file(tubeJson(60));
  const Scene scene = file.load(kOnPost + "Cloth\nPattern p.json\nCloth\nPattern p.json scale 1.1").scene;
  Engine alone(scene, {1});
  Engine shared(scene, eagerThreads(3));
  for (const int steps : {10, 22, 18, 14}) {
    const Checkpoint before = shared.checkpoint();
    runSteps(shared, 5);
    shared.reset();
    shared.restore(before);
    runSteps(shared, steps);
    runSteps(alone, steps);
    ASSERT_TRUE(sameBits(alone, shared)) << alone.stepCount();
  }
}

}  // namespace
}  // namespace cloth::testing
