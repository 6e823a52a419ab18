// Reading sewing patterns, and cutting them out.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <glm/trigonometric.hpp>
#include <numbers>

#include "cloth/error.hpp"
#include "formats/cloth/printer.hpp"
#include "geometry/planar_triangulation.hpp"
#include "pattern_file.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {
namespace {

using std::numbers::pi;
using ::testing::HasSubstr;

std::string curved(std::string_view type, std::string_view params) {
  return fmt::format(R"("curvature": {{"type": "{}", "params": {}}})", type, params);
}

std::string refusalOfPattern(const std::string& json, const std::string& more = "") {
  try {
    PatternFile(json).scene(more);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

double sharpestAngleOf(const ClothMesh& cloth) {
  double cosine = -1;
  for (int side = 0; side < std::ssize(cloth.edgeOfSide); ++side)
    cosine = std::max(cosine, -glm::dot(glm::normalize(cloth.restSide(side)),
                                        glm::normalize(cloth.restSide(side - side % 3 + (side + 1) % 3))));
  return glm::degrees(std::acos(cosine));
}

TEST(Pattern, EachKindOfCurveHasItsLengthAndArea) {
  struct Case {
    std::string curvature;
    double length;  ///< these two in terms of the chord
    double bulge;
  };
  const double parabola = (std::sqrt(2.0) + std::asinh(1.0)) / 2;
  // The cubic's speed is a polynomial, 3 (1 - 2 t + 2 t²).
  const std::vector<Case> cases{
      {curved("quadratic", "[[0.5, -0.5]]"), parabola, 1.0 / 6},
      {R"("curvature": [0.5, -0.5])", parabola, 1.0 / 6},
      {curved("cubic", "[[0, -1], [1, -1]]"), 2, 0.6},
      {curved("circle", "[40, 0, 1]"), pi / 3, pi / 6 - std::sqrt(3.0) / 4},
      {curved("circle", "[40, 0, 0]"), pi / 3, std::sqrt(3.0) / 4 - pi / 6},
      {curved("circle", "[5, false, true]"), pi / 2, pi / 8},
      {curved("circle", "[40, 1, 1]"), 5 * pi / 3, 5 * pi / 6 + std::sqrt(3.0) / 4}};
  for (const auto& [curvature, length, bulge] : cases) {
    const auto mesh =
        PatternFile(patternJson({panelJson("a", rectangle(40, 10), {{0, curvature}})})).mesh("Distance 0.01");
    EXPECT_NEAR(mesh->garment->pattern->panels[0].edges[0].curve.length() / 0.4, length, 2e-5 * length)
        << curvature;
    // Chords of length h cut h² / 12 off for each radian, both in tracing the curve and in meshing it.
    EXPECT_NEAR(mesh->cloth.area, 0.04 + 0.16 * bulge, 8e-5) << curvature;
  }
}

TEST(Pattern, OtherUnitsAndEitherWindingGiveTheSameCloth) {
  const auto inUnits = [](double units) {
    const std::string place = fmt::format(R"("translation": [0, {}, 0], "rotation": [90, 0, 90])", units);
    return PatternFile(
               patternJson({panelJson("a", rectangle(0.4 * units, 0.2 * units),
                                      {{0, curved("circle", fmt::format("[{}, 0, 1]", units))}}, place)},
                           {}, units))
        .mesh();
  };
  const auto metres = inUnits(1);
  const auto other = inUnits(300);
  ASSERT_EQ(other->particleCount(), metres->particleCount());
  EXPECT_NEAR(other->cloth.area, metres->cloth.area, 1e-9);
  // About x first, which takes the panel's y to z, and then about z, which takes its x to y.
  EXPECT_LT(glm::distance(other->high, glm::dvec3(0, 1.2, 0.2)), 1e-6);

  const auto clockwise =
      PatternFile(patternJson({panelJson("a", {{0, 0}, {0, 20}, {20, 20}, {20, 0}})})).mesh();
  EXPECT_NEAR(clockwise->cloth.area, 0.04, 1e-12);
  for (const Triangle& triangle : clockwise->cloth.triangles)
    ASSERT_LT(areaVectorOf(triangle, clockwise->cloth.places).z, 0);
}

TEST(Pattern, UnequalEdgesMeetEvenlyAndRightToWrongTurnsOneRound) {
  for (const bool rightToWrong : {false, true}) {
    const auto mesh =
        PatternFile(patternJson({panelJson("a", rectangle(20, 5)),
                                 panelJson("b", rectangle(50, 20), {}, R"("translation": [0, -25, 0])")},
                                {stitchJson("a", 0, "b", 2, rightToWrong)}))
            .mesh();
    const Garment::SeamLine& line = mesh->garment->seams[0];
    ASSERT_GT(line.size(), 15U);
    for (const auto [band, skirt] : line) {
      EXPECT_NEAR(mesh->placeOfVertex(skirt).x, (rightToWrong ? -2.5 : 2.5) * mesh->placeOfVertex(band).x,
                  1e-6);
      EXPECT_EQ(mesh->particleOfVertex[band], mesh->particleOfVertex[skirt]);
    }
  }
}

TEST(Pattern, EdgesOfAFifthOfAMillimetreLeaveNoSliver) {
  const std::vector<glm::dvec2> nicked{{0, 0}, {20, 0}, {20, 0.02}, {20, 20}, {0.02, 20}, {0, 19.99}};
  const auto mesh =
      PatternFile(
          patternJson({panelJson("a", nicked), panelJson("b", nicked, {}, R"("translation": [0, 0, 9])")},
                      {stitchJson("a", 1, "b", 1, true), stitchJson("a", 2, "b", 2, true),
                       stitchJson("a", 4, "b", 4, true)}))
          .mesh();
  EXPECT_NEAR(mesh->cloth.area, 0.08, 1e-4);
  EXPECT_GT(sharpestAngleOf(mesh->cloth), 20);
}

TEST(Pattern, UvsAreTheFlatPanelsAtOneScaleAndApart) {
  const Scene scene = parseScene("Pattern t-shirt.json");
  const ShapedMesh& mesh = *scene.sheets[0].mesh;
  const std::vector<glm::vec2>& uvs = mesh.polygons.uvs;
  const auto scaleAt = [&](int side) {
    const std::uint32_t from = mesh.vertexOfSide(side);
    const std::uint32_t to = mesh.vertexOfSide(side - side % 3 + (side + 1) % 3);
    return glm::distance(uvs[from], uvs[to]) /
           glm::distance(mesh.placeOfVertex(from), mesh.placeOfVertex(to));
  };
  for (int side = 0; side < std::ssize(mesh.cloth.edgeOfSide); ++side)
    ASSERT_NEAR(scaleAt(side) / scaleAt(0), 1, 1e-4);
  std::vector<std::array<glm::vec2, 2>> boxes(6, {glm::vec2(1), glm::vec2(0)});
  for (std::size_t vertex = 0; vertex < uvs.size(); ++vertex) {
    auto& box = boxes[mesh.garment->panelOfVertex[vertex]];
    box = {glm::min(box[0], uvs[vertex]), glm::max(box[1], uvs[vertex])};
    ASSERT_EQ(uvs[vertex], glm::clamp(uvs[vertex], 0.0F, 1.0F));
  }
  for (std::size_t one = 0; one < boxes.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other)
      EXPECT_TRUE(glm::any(glm::lessThan(boxes[one][1], boxes[other][0])) ||
                  glm::any(glm::lessThan(boxes[other][1], boxes[one][0])));
  }
}

TEST(Pattern, DistanceIsItsSpacingAndPrintsBack) {
  Scene scene = parseScene("Pattern skirt.json scale 2 offset 0 1 0\nStuck group lower_interface");
  EXPECT_NEAR(scene.sheets[0].spacing().x, 0.015, 1e-9);
  applyEdit(scene, parseEdit(scene, "Distance 0.05"));
  EXPECT_NEAR(scene.sheets[0].spacing().x, 0.05, 1e-9);
  EXPECT_TRUE(parseScene(printScene(scene)) == scene);
  // So coarse that most triangles are at an outline, and their size is not the spacing.
  const PatternFile square(patternJson({panelJson("square", rectangle(40, 40))}));
  EXPECT_THAT(printScene(square.scene("Distance 0.3")), HasSubstr("\nDistance 0.3\n"));

  ParticleFinder finder(scene.sheets[0]);
  const std::vector<int> band = finder.find(*selectionOf(scene.sheets[0].setup[0]));
  EXPECT_EQ(band.size(), 34U);  // two seams of √(0.64 × 1.18) m
  EXPECT_THAT([&] { parseEdit(scene, "Subdivide 1"); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("use Distance")));
}

TEST(Pattern, OpensByItselfOnTheMannequinOrOnTheBodyThatIsSet) {
  const std::filesystem::path file = CLOTH_SOURCE_DIR "/cloths/skirt.json";
  const LoadedScene alone = loadScene(file);
  EXPECT_EQ(alone.scene.sheets[0].kind(), SheetKind::Pattern);
  EXPECT_EQ(std::get<Mesh>(alone.scene.obstacles.at(0).shape).path.filename(), "mannequin.glb");
  EXPECT_THAT(alone.warnings, ::testing::ElementsAre(HasSubstr("--set 'Mesh body.obj'")));
  EXPECT_EQ(loadScene(file, std::array<std::string, 1>{"Capsule 0 0 0 0 1 0 0.1"}).scene.obstacles.size(),
            1U);
}

TEST(Pattern, ErrorsNameThePanelAndTheEdge) {
  const std::string front = panelJson("front", rectangle(20, 20));
  const auto with = [&](const std::string& old, const std::string& text) {
    std::string json = patternJson(
        {panelJson("front", rectangle(20, 20), {{2, curved("cubic", "[[0.25, 0], [0.75, 0]]")}})});
    return json.replace(json.find(old), old.size(), text);
  };
  const std::vector<std::array<std::string, 2>> cases{
      {patternJson({front}, {stitchJson("front", 0, "frnot", 1)}),
       "stitch 0 names edge 1 of panel 'frnot', but there is no such panel"},
      {patternJson({front}, {stitchJson("front", 0, "front", 4)}),
       "number 4 of the edges of panel 'front', but there are 4"},
      {patternJson({front}, {stitchJson("front", 1, "front", 1)}), "sews edge 1 of panel 'front' to itself"},
      {with("[1, 2]", "[1, 3]"), "edge 1 of panel 'front' does not end where edge 2 starts"},
      {with("[1, 2]", "[1, 7]"), "edge 1 of panel 'front' names number 7 of its vertices"},
      {patternJson({panelJson("bow", {{0, 0}, {20, 20}, {20, 0}, {0, 25}})}),
       "panel 'bow' crosses itself, where edge 0 meets edge 2"},
      {with("[10, 20]", "[10, NaN]"),
       "vertex 2, on edge 1 of panel 'front', has a value that is not a finite number"},
      {with("0.25", "-Infinity"), "edge 2 of panel 'front' has a value that is not a finite number"},
      {with("0.25", "1.5e999"), "edge 2 of panel 'front' has a value that is not a finite number"},
      {with("cubic", "spline"), "edge 2 of panel 'front' must be quadratic, cubic or circle"},
      {with("100", "0"), "'units_in_meter' of 'properties' of the file must be above 0"},
      {with("\"vertices\":", "\"vertices\""), "p.json:1:"},
      {patternJson({panelJson("speck", rectangle(0.1, 0.1))}), "panel 'speck' has no area"},
      {patternJson({panelJson("sail", rectangle(2000, 2000))}), "more than 250000 vertices"},
      {patternJson({front, panelJson("thread", rectangle(1e6, 0.001))},
                   {stitchJson("front", 0, "thread", 0), stitchJson("front", 2, "thread", 2)}),
       "the outline of panel 'thread' has more than 10000 vertices"},
      {patternJson({}), "must name at least one panel"}};
  for (const auto& [json, cause] : cases) EXPECT_THAT(refusalOfPattern(json), HasSubstr(cause));
}

TEST(Pattern, ASeamThatCannotBeGatheredGetsAWarning) {
  const PatternFile file(patternJson({panelJson("a", rectangle(4, 5)), panelJson("b", rectangle(60, 20))},
                                     {stitchJson("a", 0, "b", 2)}));
  EXPECT_THAT(file.load("Pattern p.json").warnings,
              ::testing::ElementsAre(HasSubstr("edge 2 of panel 'b' is 0.6 m long")));
}

RC_GTEST_PROP(Pattern, AnyStarIsFilledExactly, ()) {
  const auto radii =
      *rc::gen::container<std::vector<int>>(*rc::gen::inRange<std::size_t>(3, 14), rc::gen::inRange(3, 12));
  std::vector<glm::dvec2> star;
  for (const int radius : radii) {
    const double angle = 2 * pi * double(star.size()) / double(radii.size());
    star.emplace_back(radius * std::cos(angle), radius * std::sin(angle));
  }
  const auto mesh = PatternFile(patternJson({panelJson("a", star)})).mesh();
  RC_ASSERT(std::abs(mesh->cloth.area * 1e4 / areaOfPolygon(star) - 1) < 1e-9);
  RC_ASSERT(mesh->particleCount() == mesh->vertexCount());
  RC_ASSERT(mesh->cloth.places.size() + mesh->cloth.triangles.size() == mesh->cloth.edges.size() + 1);
}

}  // namespace
}  // namespace cloth
