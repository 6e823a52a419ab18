// Changes to a scene's layout, and how they are saved into the text that it came from.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "built_shapes.hpp"
#include "core/source_text.hpp"
#include "engine/engine.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/parser.hpp"
#include "loadable_examples.hpp"
#include "scene/selection/seams.hpp"
#include "scratch_folder.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/arrange/particle_naming.hpp"
#include "viewer/arrange/pin_lines.hpp"
#include "viewer/arrange/reposition.hpp"
#include "viewer/arrange/sewing.hpp"
#include "viewer/files/scene_text.hpp"
#include "viewer/files/source_lines.hpp"
#include "viewer/input/placement.hpp"

namespace cloth {
namespace {

using ::testing::HasSubstr;

constexpr Item kFirstSheet{Item::Kind::Sheet, 0};

Frame startOf(const Scene& scene) { return Engine(scene, ThreadLimits{1}).frame(); }

std::string irregularMeshLine(const ScratchFolder& folder) {
  return "Shape " + folder.write("square.obj", testing::asObj(testing::irregularSquare(12, 1))).string() +
         "\n";
}

std::string savedAfter(const std::string& text, const Rearrangement& change) {
  Scene scene = parseScene(text);
  change(scene);
  return revisedText({text}, scene, {});
}

Rearrangement typing(std::vector<std::string> lines, int sheet = Edit::kEverySheet) {
  return [lines = std::move(lines), sheet](Scene& scene) {
    for (const std::string& line : lines) applyEdit(scene, parseEdit(scene, line, sheet));
  };
}

std::vector<int> sewnParticles(const Scene& scene) {
  std::vector<int> particles;
  for (const Seam& seam : scene.sheets[0].seams) {
    for (const SeamMatch& match : matchSeam(scene, 0, seam)) particles.push_back(match.particle);
  }
  return sortedParticles(particles);
}

TEST(Arranging, ASheetGoesWhereItIsTakenAndItsLinesStillNameTheSameParticles) {
  const ScratchFolder folder;
  const std::string lines =
      "Stuck box -0.1 -1 -0.1 0.3 1 0.2\nPos vertex 50 0.1 0.2 0.3\nSew box -0.3 -1 0.45 0.3 1 0.5 to box "
      "0.45 -1 -0.3 0.5 1 "
      "0.3\nAt 0 Free ball 0 0 0 0.1\nMovement null\n";
  for (const std::string& sheet :
       {irregularMeshLine(folder), std::string("Fabric silk\nSize 13 13\nBase -0.5 0 -0.5\n")}) {
    const Scene before = parseScene(sheet + lines);
    Repositioning change{
        stanceOf(startOf(before), kFirstSheet), {0.3, 1, 0}, rotationOf({20, 40, 0}), glm::dvec3(1.5)};
    Scene after = before;
    reposition(after, kFirstSheet, change);
    Engine was(before, ThreadLimits{1});
    Engine is(after, ThreadLimits{1});
    for (std::size_t i = 0; i < was.positions().size(); ++i)
      ASSERT_LT(glm::distance(glm::dvec3(is.positions()[i]), change.of(was.positions()[i])), 3e-4) << i;
    EXPECT_EQ(sewnParticles(after), sewnParticles(before));
    const auto pinned = [](const Engine& engine) {
      std::vector<int> particles;
      for (const Pin& pin : engine.frame().pins) particles.push_back(pin.particle);
      return particles;
    };
    const std::vector<int> first = pinned(was);
    EXPECT_EQ(pinned(is), first);
    was.step();
    is.step();
    EXPECT_LT(pinned(was).size(), first.size());
    EXPECT_EQ(pinned(is), pinned(was));
  }
}

TEST(Arranging, AnyParticlesOfAMeshArePinnedInAFewLines) {
  const ScratchFolder folder;
  Sheet sheet = parseScene(irregularMeshLine(folder)).sheets[0];
  ParticleFinder finder(sheet);
  std::vector<int> vertices;
  std::vector<Holder> wanted(sheet.particleCount(), kHeldByNothing);
  for (const int particle : finder.find(BallSelection{{0.1, 0, 0}, 0.3})) {
    vertices.push_back(finder.vertexOf(particle));
    wanted[particle] = kHeldInPlace;
  }
  holdFromStart(sheet, vertices, kHeldInPlace);
  EXPECT_EQ(holdersAfter(sheet, sheet.setup), wanted);
  EXPECT_LT(5 * sheet.setup.size(), vertices.size());
  holdFromStart(sheet, vertices, kHeldByNothing);
  EXPECT_TRUE(sheet.setup.empty());
}

TEST(Arranging, BordersPartAtTheirCornersAndAnyTwoAreSewn) {
  const ScratchFolder folder;
  const Scene disc = parseScene("Fabric silk\nSize 40 40\nOutline disc");
  EXPECT_EQ(sidesOf(disc, bordersOf(disc).at(0)).size(), 1);

  std::string line = irregularMeshLine(folder);
  line.insert(line.size() - 1, " rotate 0 30 0");
  Scene scene = parseScene(line);
  const std::vector<Hem> sides = sidesOf(scene, bordersOf(scene).at(0));
  ASSERT_EQ(sides.size(), 4);
  sewTogether(scene, sides[0], sides[2]);
  std::vector<int> both = sides[0].particles;
  both.insert(both.end(), sides[2].particles.begin(), sides[2].particles.end());
  EXPECT_EQ(sewnParticles(scene), sortedParticles(both));
}

TEST(Arranging, ANewObstacleIsAboveTheFloorAndClearOfTheCloth) {
  for (const double height : {1.0, 0.2, 0.01}) {
    const Frame start =
        startOf(parseScene(fmt::format("Fabric silk\nSize 5 5\nBase 0 {} 0\nFloor 0", height)));
    const Sphere room = roomBelowCloth(start);
    EXPECT_GE(room.centre.y - room.radius, -1e-9) << height;
    for (const glm::vec3& particle : start.positions)
      EXPECT_GT(glm::distance(glm::dvec3(particle), room.centre), room.radius) << height;
  }
}

TEST(Saving, OnlyWhatHasChangedIsRewritten) {
  const std::string text =
      "# Mine\r\n  G:\t15   # the moon?\r\nSize 50x50\r\n\r\nstuck (0, 0)\r\nStuck 49 0 # right\r\nKS "
      "100\r\n";
  EXPECT_EQ(savedAfter(text, typing({})), text);
  EXPECT_EQ(savedAfter(text, typing({"G 1.6", "Size 30 30", "Drag 0.5", "Far 7 1"})),
            "# Mine\r\n  G: 1.6   # the moon?\r\nDrag 0.5\r\nSize 30 30\r\n\r\nstuck (0, 0)\r\nStuck 29 0 # "
            "right\r\nKS 100\r\n"
            "Far 7 1\r\n");
  EXPECT_EQ(savedAfter("Near 1 1 # a\nKS 5\n", typing({"Near 2 2"})), "KS 5\nNear 2 2 # a\n")
      << "KS would overrule it";
}

TEST(Saving, ADeletedObstacleTakesItsLinesAlongAndTheOthersAreRenumbered) {
  EXPECT_EQ(
      savedAfter(
          "Sphere 0 -9 0 1 # ball\nAttach 0 0 to 0\nFloor -20\nBox 5 0 5 1 1 1\nAttach 5 5 to 2 # rider\n"
          "Ramp 0 1 Place 0 1 0 0\nAt 2 Turn 2 0 90 0 # later\n",
          [](Scene& scene) {
            eraseItem(scene, {Item::Kind::Obstacle, 0});
          }),
      "# ball\nFloor -20\nBox 5 0 5 1 1 1\nAttach 5 5 to 1 # rider\nAt 2 Turn 1 0 90 0 # later\n");
}

TEST(Saving, SheetsComeAndGoAndASharedLineStaysShared) {
  EXPECT_EQ(savedAfter("# One\nFabric silk\nStuck 0 0\nFloor -2\n",
                       [](Scene& scene) { duplicateItem(scene, kFirstSheet); }),
            "# One\nCloth\nFabric silk\nStuck 0 0\nFloor -2\n\nCloth\nFabric silk\nStuck 0 0\n");
  const std::string text =
      "Size 8 8 # all\nCloth\nFabric silk\nCloth # heavy\nFabric denim\nCloth 1\nAt 1 Stuck 0 0\n";
  EXPECT_EQ(savedAfter(text, [](Scene& scene) { eraseItem(scene, kFirstSheet); }),
            "Size 8 8 # all\nCloth # heavy\nFabric denim\nCloth 0\nAt 1 Stuck 0 0\n");
  EXPECT_THAT(savedAfter(text, typing({"Size 4 4"}, 0)),
              HasSubstr("Size 8 8 # all\nCloth\nFabric silk\nSize 4 4\nCloth #"));
}

TEST(Saving, PathsFollowTheFileAndATextThatNoLongerReadsKeepsItsComments) {
  const ScratchFolder folder;
  const std::string text = "Mesh m.obj scale 2 # a wedge\nG  3\n";
  folder.write("m.obj", "v 0 -50 0\nv 1 -50 0\nv 0 -50 1\nf 1 2 3\n");
  const Scene scene = loadScene(folder.write("a.cloth", text)).scene;
  create_directory(folder / "sub");
  EXPECT_EQ(revisedText({text, folder.path()}, scene, folder / "sub"),
            "Mesh \"../m.obj\" scale 2 # a wedge\nG  3\n");
  remove(folder / "m.obj");
  EXPECT_EQ(revisedText({text, folder.path()}, scene, folder.path()),
            "# a wedge\n" + printScene(scene, folder.path()));
}

TEST(SavingSlow, EveryExampleKeepsItsLinesThroughRandomChanges) {
  std::mt19937 random(1);
  const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
  for (const Example& example : loadableExamples()) {
    Scene scene = loadScene(example.name).scene;
    const auto anyItem = [&]() -> Item {
      if (scene.obstacles.empty() || below(2) == 0) return {Item::Kind::Sheet, below(scene.sheets.size())};
      return {Item::Kind::Obstacle, below(scene.obstacles.size())};
    };
    typing({"Friction 0.33", "Sphere 0 -3 0 0.5", "Color back 0.1 0.2 0.3", "Bend u 0.002"}, 0)(scene);
    duplicateItem(scene, anyItem());
    const Item moved = anyItem();
    reposition(scene, moved, {stanceOf(startOf(scene), moved), {0, 0.5, 0}, rotationOf({0, 30, 0})});
    Sheet& sheet = scene.sheets[below(scene.sheets.size())];
    const int vertex = ParticleFinder(sheet).vertexOf(ParticleFinder(sheet).nearestTo({0, 0, 0}));
    holdFromStart(sheet, std::array{vertex}, below(3) - 2);
    if (const Item gone = anyItem(); !gone.isSheet() || scene.sheets.size() > 1) eraseItem(scene, gone);

    const std::string saved = revisedText({std::string(example.text)}, scene, {});
    EXPECT_FALSE(saved.ends_with(printScene(scene))) << example.name << " was printed anew";
    std::string_view rest = saved;
    for (std::string_view lines = example.text; !lines.empty();) {
      const std::size_t at = rest.find(commentOf(takeLine(lines)));
      ASSERT_NE(at, std::string_view::npos) << saved;
      rest.remove_prefix(at);
    }
    const Frame loaded = startOf(parseScene(saved));
    const Frame meant = startOf(scene);
    EXPECT_TRUE(loaded.positions == meant.positions && loaded.pins == meant.pins &&
                *loaded.scene == *meant.scene)
        << saved;
  }
}

}  // namespace
}  // namespace cloth
