#include <rapidcheck.h>

#include <glm/geometric.hpp>

#include "scene/selection/seams.hpp"
#include "scene_testing.hpp"
#include "shape_file.hpp"

namespace cloth {
namespace {

/// Five by three, a unit apart, with u along x and v along z.
const std::string kFiveByThree = "Size 5 3\n";

/// A character for each vertex, and a space between rows of five.
std::string mapOfPins(const std::string& text) {
  const Sheet sheet = parseScene(text).sheets[0];
  ParticleFinder finder(sheet);
  std::string map(finder.vertexCount(), '.');
  for (const ParticleEdit& line : sheet.setup) {
    if (const auto* stuck = std::get_if<Stuck>(&line))
      finder.forEach(stuck->particles, [&](int particle) { map[finder.vertexOf(particle)] = 'x'; });
  }
  for (std::size_t at = 5; at < map.size(); at += 6) map.insert(at, " ");
  return map;
}

TEST(Selections, AGridAndTheSameMeshAgree) {
  const ShapeFile file(quadGrid({5, 3}, {4, 2}));
  const std::vector<std::array<std::string, 2>> cases{
      {"vertex 7", "..... ..x.. ....."},        {"vertex -1", "..... ..... ....x"},
      {"vertex 3..9:3", "...x. .x..x ....."},   {"vertex *", "xxxxx xxxxx xxxxx"},
      {"box 1 0 0 2 0 1", ".xx.. .xx.. ....."}, {"box 2 1 1 0.5 -1 0", ".xx.. .xx.. ....."},
      {"ball 2 0 1 1", "..x.. .xxx. ..x.."},    {"border  # all round", "xxxxx x...x xxxxx"}};
  for (const auto& [words, map] : cases) {
    EXPECT_EQ(mapOfPins(kFiveByThree + "Stuck " + words), map) << words;
    EXPECT_EQ(mapOfPins(file.line() + "Stuck " + words), map) << words;
  }
}

TEST(Selections, TheyReadAsPeopleTypeThem) {
  EXPECT_EQ(parseScene("stuck: BOX (1, 0, 0) (2, 0, 1)"), parseScene("Stuck box 1 0 0 2 0 1"));
  EXPECT_EQ(parseScene("Stuck ball 1 0 0 0,5"), parseScene("Stuck ball 1 0 0 0.5"));
  EXPECT_EQ(parseScene("Stuck vertices 1..2"), parseScene("Stuck vertex 1..2"));
  EXPECT_EQ(parseScene("Stuck 50 % 0"), parseScene("Stuck 50% 0"));
  EXPECT_EQ(parseScene("Sew (0, *) TO: (-1, *)"), parseScene("Sew 0 * to -1 *"));
}

TEST(Selections, AGroupIsAnObjectAGroupOrAMaterial) {
  std::string obj = quadGrid({5, 3}).obj();
  obj.insert(obj.find("f 2/2 7/7"), "g hem left\nusemtl Red silk\n");
  obj.insert(obj.find("f 3/3 8/8"), "g hem\nusemtl plain\n");
  obj.insert(obj.find("f 4/4 9/9"), "g\no rest\n");
  const ShapeFile file(obj);
  EXPECT_EQ(mapOfPins(file.line() + "Stuck group hem"), ".xxx. .xxx. .....");
  EXPECT_EQ(mapOfPins(file.line() + "Stuck group left"), ".xx.. .xx.. .....");
  EXPECT_EQ(mapOfPins(file.line() + "Stuck group Red silk\nMove group \"Red silk\" 0 1 0"),
            ".xx.. .xx.. .....");
  EXPECT_EQ(mapOfPins(file.line() + "Stuck group rest"), "...xx xxxxx xxxxx");
}

TEST(Selections, TheBorderFollowsAnOutline) {
  EXPECT_EQ(mapOfPins("Size 5 5\nOutline disc\nStuck border"), "..x.. .x.x. x...x .x.x. ..x..");
}

TEST(Selections, PlacesAreThoseAtTheStart) {
  EXPECT_EQ(mapOfPins(kFiveByThree + "Stuck ball 0 9 0 1\nPos ball 1 0 0 0.1 0 9 0"), ".x... ..... .....");
  // A file's 0.7 is a float that lies below the box.
  EXPECT_EQ(mapOfPins(ShapeFile("v 0 0.7 0\nv 1 0 0\nv 0 0 1\nf 1 2 3").line() + "Stuck box -1 0.7 -1 1 1 1"),
            "x..");
}

TEST(Selections, PercentagesOutliveAChangeOfSize) {
  EXPECT_EQ(mapOfPins(kFiveByThree + "Stuck 25%..75% 0\nStuck 0..100%:4 50%"), ".xxx. x...x .....");
  Scene scene = parseScene("Size 41 9\nStuck 25%..75% -1\nStuck 100% 4");
  applyEdit(scene, parseEdit(scene, "Size 5 3"));
  EXPECT_EQ(mapOfPins(printScene(scene)), "..... ....x .xxx.");
}

TEST(Selections, OneOfNothingSaysWhereTheNearestParticleIs) {
  const ShapeFile file("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 2 0 0\nf 1 2 3");
  const std::vector<std::array<std::string, 2>> cases{
      {kFiveByThree + "Stuck box 2.9 1 0.9 3.1 2 1.1",
       "2:7: error: this box selects nothing; the nearest particle is 3 1, at 3 0 1"},
      {file.line("offset 0 0 2") + "At 1 Free ball 0 3 0 1",
       "2:11: error: this ball selects nothing; the nearest particle is vertex 2, at 0 1 2"},
      {file.line() + "Hole vertex 3",
       "vertex 3 is in no face with an area; the nearest particle is vertex 1, at 1 0 0"},
      {file.line() + "Hole vertex 4", "there is no vertex 4: those of this sheet run from 0 to 3"},
      {"Size 5 5\nOutline disc\nStuck vertex 0",
       "outside the Outline; the nearest particle is 1 1, at 1 0 1"},
      {"Stuck group hem", "only a Shape has groups"},
      {"Stuck boarder", "did you mean 'border'?"},
      {"Stuck ball 1 2 3", "too few values; write 'ball x y z r'"},
      {"Stuck 120% 0", "'120%' is not from 0% to 100%"},
      {"Stuck 25..75% 0", "write both with a %"},
      {"Stuck 75%..25% 0", "runs backwards"},
      {"Stuck vertex 50%", "only U and V may be"},
      {"Cut edge 19 20", "no edge joins the vertices 19 and 20"},
      {"Cut disc 0 0 0 0 0 0 1", "normal cannot be 0 0 0"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(errorIn(text), HasSubstr(message));
}

TEST(Selections, AnEditThatWouldEmptyOneIsRefused) {
  Scene scene = parseScene("Stuck ball 0 0 0 1");
  const Scene before = scene;
  EXPECT_THAT(inputErrorOf([&] {
                applyEdit(scene, {Setting(AttributeId::Base, {0, 5, 0})});
              }),
              HasSubstr("this ball selects nothing"));
  EXPECT_EQ(scene, before);
}

/// For each match, the way from its particle to its point at rest.
std::vector<glm::dvec3> gapsOfSeam(const std::string& text) {
  const Scene scene = parseScene(text);
  const auto place = [&](int sheet, int particle) {
    return ParticleFinder(scene.sheets[sheet]).placeOf(particle);
  };
  std::vector<glm::dvec3> gaps;
  for (const SeamMatch& match : matchSeam(scene, 0, scene.sheets[0].seams.at(0))) {
    gaps.push_back(
        glm::mix(place(match.otherSheet, match.from), place(match.otherSheet, match.to), match.share) -
        place(match.sheet, match.particle));
  }
  return gaps;
}

/// Whether each gap is `way` or its opposite, but for the snapping of a match to a particle.
bool allSpan(const std::vector<glm::dvec3>& gaps, glm::dvec3 way) {
  return std::ranges::all_of(gaps, [&](glm::dvec3 gap) {
    return std::min(glm::distance(gap, way), glm::distance(gap, -way)) < 1e-4;
  });
}

TEST(Sew, ATubeHasNoTwist) {
  const ShapeFile file(quadGrid({5, 3}, {4, 2}));
  for (const std::string& text : {kFiveByThree + "Sew 0 * to -1 *", kFiveByThree + "Sew -1 * to 0 *",
                                  file.line() + "Sew box 0 0 0 0 0 2 to vertex 4..14:5"}) {
    const std::vector<glm::dvec3> gaps = gapsOfSeam(text);
    EXPECT_EQ(gaps.size(), 6);
    EXPECT_TRUE(allSpan(gaps, {4, 0, 0})) << text;
  }
}

TEST(Sew, ADartClosesAboutItsTip) {
  // The two halves of one edge lie in line, so nearness would sew them with a twist.
  const std::vector<glm::dvec3> gaps = gapsOfSeam(kFiveByThree + "Sew 0..2 0 to 2..4 0");
  std::multiset<double> lengths;
  for (const glm::dvec3 gap : gaps) lengths.insert(glm::length(gap));
  EXPECT_THAT(lengths, testing::ElementsAre(2, 2, 4, 4));
}

TEST(Sew, SheetsOfAnySizesAndFacingsMeetEvenlyAsTheyLie) {
  EXPECT_TRUE(rc::check([] {
    const auto anySize = [] {
      return glm::ivec2(*rc::gen::resize(100, rc::gen::inRange(3, 9)),
                        *rc::gen::resize(100, rc::gen::inRange(3, 9)));
    };
    const glm::ivec2 grid = anySize();
    const glm::ivec2 mesh = anySize();
    const ShapeFile file(quadGrid(mesh));
    const std::string placed = *rc::gen::element<std::string>("offset 0 1 0", "rotate 180 0 0 offset 0 1 1",
                                                              "rotate 0 90 0 offset 0 1 1");
    const bool allRound = *rc::gen::arbitrary<bool>();
    const std::vector<glm::dvec3> gaps = gapsOfSeam(fmt::format(
        "Cloth\nSize {} {}\nSew {}\nCloth\n{}", grid.x, grid.y,
        allRound ? "border to cloth 1 border" : "* 0 to cloth 1 box -1 0 -1 2 2 0", file.line(placed)));
    RC_ASSERT(allSpan(gaps, {0, 1, 0}));
    RC_ASSERT(!allRound || std::ssize(gaps) == 2 * (grid.x + grid.y + mesh.x + mesh.y) - 8);
  }));
}

TEST(Sew, WhatIsNotARunOfBorderIsRefused) {
  const std::vector<std::array<std::string, 2>> cases{
      {"Sew 2 * to -1 *",
       "2:5: error: this is not one run of border: it has a gap between 2 0, at 2 0 0, and 2 2, at 2 0 2"},
      {"Sew 0 * to 3 1", "2:12: error: Sew joins runs of border, and none of these particles is on one"},
      {"Sew 0 * to border", "may share only their ends"},
      {"Sew 0 * to cloth 1 0 *", "there is no sheet 1"},
      {"Sew 0 * -1 *", "expected 'to'"},
      {"At 1 Sew 0 * to -1 *", "Sew cannot follow At"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(errorIn(kFiveByThree + text), HasSubstr(message));
}

TEST(Sew, ItFollowsAChangeOfSize) {
  Scene scene = parseScene(kFiveByThree + "Sew 0 * to 4 *");
  applyEdit(scene, parseEdit(scene, "Size 9 4"));
  EXPECT_TRUE(allSpan(gapsOfSeam(printScene(scene)), {8, 0, 0}));
}

}  // namespace
}  // namespace cloth
