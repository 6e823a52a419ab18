// What the engine makes of a Shape, apart from how it moves.
#include <gmock/gmock.h>

#include "formats/cloth/printer.hpp"
#include "physics/model/state.hpp"
#include "running.hpp"
#include "shape_file.hpp"

namespace cloth::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

std::vector<int> pinnedVertices(const Engine& engine) {
  std::vector<int> vertices;
  for (const Pin& pin : engine.frame().pins) vertices.push_back(pin.particle);
  return vertices;
}

TEST(MeshFrames, ListTheFilesVerticesAndThenACopyForEachFurtherUv) {
  const ShapeFile file(
      "v 9 9 9\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nv 0 1 0\nv 2 0 0\nvt 0 0\nvt 1 0\nvt 0 1\nvt 0.5 0.5\n"
      "f 2/1 3/2 4/3\nf 3/4 5/2 6/3\nf 2/1 3/2 7/2");
  const Engine engine = engineOf("Cloth\nSize 2 1\nCloth\n" + file.line() +
                                 "Velocity 0 0 1\nPos vertex 5 0 1 3\nStuck vertex 5");
  const Frame frame = engine.frame();
  using enum VertexRole;
  EXPECT_THAT(frame.topology->roles,
              ElementsAre(Joined, Joined, Unused, Joined, Joined, Joined, Joined, Welded, Welded, Welded));
  EXPECT_EQ(std::vector(frame.positions.begin() + 2, frame.positions.end()),
            (std::vector<glm::vec3>{
                {9, 9, 9}, {0, 0, 0}, {1, 0, 0}, {0, 1, 3}, {1, 1, 0}, {0, 1, 3}, {2, 0, 0}, {1, 0, 0}}));
  EXPECT_THAT(frame.topology->triangles(), ElementsAre(Triangle{3, 4, 5}, Triangle{9, 6, 7}));
  EXPECT_EQ(frame.layout().uvs[4], glm::vec2(1, 1));
  EXPECT_EQ(frame.layout().uvs[9], glm::vec2(0.5));
  EXPECT_EQ(frame.layout().exported.size(), 9);
  EXPECT_EQ(frame.layout().exportIndex[9], 4);
  EXPECT_THAT(pinnedVertices(engine), ElementsAre(5));
  EXPECT_EQ(engine.velocities()[2], glm::vec3(0));
  EXPECT_EQ(engine.velocities()[9], glm::vec3(0, 0, 1));
}

TEST(MeshFrames, JitterLiftsAlongTheNormal) {
  const TestMesh mesh = quadGrid({6, 6});
  const std::vector<glm::vec3> places = engineOf(ShapeFile(mesh).line() + "Jitter 0.01").positions();
  float highest = 0;
  for (std::size_t i = 0; i < places.size(); ++i) {
    EXPECT_EQ(places[i] * glm::vec3(1, 0, 1), glm::vec3(mesh.vertices[i]));
    highest = std::max(highest, std::abs(places[i].y));
  }
  EXPECT_THAT(highest, ::testing::AllOf(::testing::Gt(0.005), ::testing::Le(0.01)));
}

TEST(MeshFrames, CutsAndHolesShowOnGridsAndMeshesAlike) {
  const ShapeFile file(quadGrid({5, 5}));
  for (const std::string& sheet : {file.line(), std::string("Fabric cotton\nSize 5 5\n")}) {
    Engine engine = engineOf(sheet + "Cut disc 0.5 0 0.5 1 0 0 1");
    EXPECT_THAT(pieceSizes(engine), UnorderedElementsAre(15, 10));
    const SheetTessellation cut = engine.frame().topology->tessellation->at(0);
    EXPECT_EQ(cut.triangles.size(), 24);
    EXPECT_EQ(cut.tornEdges.size(), 8);
    EXPECT_THAT(cut.strands, IsEmpty());
    const Checkpoint before = engine.checkpoint();
    applyLine(engine, "Hole ball 0.25 0 0.5 0.01");
    EXPECT_THAT(engine.frame().topology->tessellation->at(0).loose, ElementsAre(11));
    engine.restore(before);
    EXPECT_THAT(pieceSizes(engine), UnorderedElementsAre(15, 10));
  }
}

TEST(MeshFrames, AMoveIsGradedAlongTheLongestSideOfItsParticles) {
  const Engine engine =
      engineOf(ShapeFile(quadGrid({3, 5}, {0.5, 1})).line() + "Stuck border\nMove border 0 0 0 to 0 2 0");
  const Frame frame = engine.frame();
  ASSERT_EQ(frame.pins.size(), 12);
  for (const Pin& pin : frame.pins) EXPECT_EQ(frame.positions[pin.particle].y, 2 * pin.anchor.z);
}

TEST(MeshFrames, LaterLinesGoByTheStartPositions) {
  Engine engine = engineOf(ShapeFile(quadGrid({3, 3})).line() +
                           "Movement null\nPos vertex 4 0.5 2 0.5\nAt 0 Stuck ball 0.5 2 0.5 0.1\nRamp 0 "
                           "0.05 Move ball 0.5 2 0.5 0.1 3 0 0");
  runSteps(engine, 4);
  EXPECT_THAT(engine.frame().pins, ElementsAre(Pin{4, {0.5, 2, 0.5}, {3, 0, 0}}));
  applyLine(engine, "Free box 0 1 0 1 3 1");
  EXPECT_THAT(pinnedVertices(engine), IsEmpty());
}

TEST(MeshFrames, TheMouseToolsLinesActAndReplay) {
  const ShapeFile file(quadGrid({9, 9}));
  Engine engine = engineOf("Cloth\nSize 3 3\nBase 0 1 0\nCloth\n" + file.line());
  const ParticleLines lines(engine.frame());
  const auto edges = [&] { return engine.frame().topology->edges->at(1); };
  EXPECT_EQ(lines.nameOf(9 + 7), "vertex 7");
  EXPECT_THAT(lines.cornersOf(1), ElementsAre(9, 17, 81, 89));

  const std::vector<int> held{7, 8, 9, 10, 11, 20};
  const std::vector<SheetSelection> selections = lines.select(held);
  EXPECT_EQ(selections.size(), 3);
  for (const auto& [sheet, particles] : selections) engine.apply({ParticleEdit(Stuck{particles}), sheet});
  EXPECT_EQ(pinnedVertices(engine), held);
  engine.apply(parseEdit(engine.parameters(), "Move vertex 11 0 0.01 0", 1));

  std::vector<ClothEdge> expected = edges();
  engine.apply(lines.cutThrough(expected[20]));
  expected.erase(expected.begin() + 20);
  EXPECT_EQ(edges(), expected);
  runSteps(engine, 2);
  engine.apply(lines.gashAt(9 + 40, 1));
  EXPECT_THAT(expected.size() - edges().size(), ::testing::AllOf(::testing::Ge(4), ::testing::Le(14)));
  engine.apply(lines.holeAt(SurfacePoint::at(9 + 70)));
  EXPECT_THAT(engine.frame().topology->tessellation->at(1).loose, ElementsAre(70, 78, 79, 80, 88, 89));
  runSteps(engine, 2);
  EXPECT_TRUE(sameBits(engine, afterSteps(printScene(engine.recording()), 4)));
}

TEST(MeshFrames, SubdivideStartsAgainWithAFinerMesh) {
  Engine engine = afterSteps(ShapeFile(quadGrid({3, 3})).line() + "Stuck vertex 2\nStuck box 0 0 1 1 0 1", 1);
  applyLine(engine, "Subdivide 1");
  EXPECT_EQ(engine.stepCount(), 0);
  EXPECT_EQ(engine.positions().size(), 25);
  EXPECT_EQ(pinnedVertices(engine).size(), 6);
}

TEST(MeshFrames, StitchesJoinSlotsAndKnowTheirGapAtTheStart) {
  const State state =
      startState(parseScene("Cloth\nSize 3 2\nSew * 0 to cloth 1 vertex 0..1\nCloth\n" +
                            ShapeFile(quadGrid({2, 2})).line("offset 0 1 0") + "Pos vertex 1 1 3 0"));
  std::vector<float> gaps;
  for (const Stitch& stitch : *state.stitches) {
    const glm::dvec3 match =
        glm::mix(state.worldPosition(stitch.from), state.worldPosition(stitch.to), double{stitch.share});
    EXPECT_EQ(match.x, state.worldPosition(stitch.particle).x);
    gaps.push_back(stitch.startGap);
  }
  EXPECT_THAT(gaps, UnorderedElementsAre(1, 2, 3, 1, 3));
  EXPECT_EQ(startState(parseScene("")).stitches, nullptr);
}

}  // namespace
}  // namespace cloth::testing
