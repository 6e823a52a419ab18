// Contact of sheets that are meshes, and beside seams.
#include <fmt/format.h>

#include <set>

#include "built_shapes.hpp"
#include "physics/model/cloth_cells.hpp"
#include "scratch_folder.hpp"
#include "watching.hpp"

namespace cloth::testing {
namespace {

class MeshContact : public ::testing::Test {
 protected:
  /// A `Shape` line, which may go on.
  std::string shape(const TriangleMesh& mesh) {
    return fmt::format("Shape \"{}\"", folder_.write(fmt::format("{}.obj", ++files_), asObj(mesh)).string());
  }

 private:
  ScratchFolder folder_;
  int files_ = 0;
};

/// The share of the edges that are within 5% of their rest length.
double shareOfSoundEdges(const Frame& frame) {
  const std::vector<ClothEdge>& edges = frame.topology->edges->front();
  const auto isSound = [&](const ClothEdge& edge) {
    return std::abs(glm::distance(frame.positions[edge.from], frame.positions[edge.to]) / edge.restLength -
                    1) <= 0.05F;
  };
  return static_cast<double>(std::ranges::count_if(edges, isSound)) / static_cast<double>(edges.size());
}

double meanHeight(const Frame& frame, int sheet) {
  const VertexRange vertices = frame.layout().sheets[sheet].vertices;
  return meanOf({frame.positions.begin() + vertices.first, frame.positions.begin() + vertices.end()}).y;
}

TEST_F(MeshContact, SlowAShirtDroppedOnTheFloorNeverCrossesAndKeepsItsEdges) {
  Engine engine = engineOf("Fabric cotton\nFloor -0.1\n" + shape(builtShirt()));
  for (int step = 0; step < 120; ++step) {
    ASSERT_EQ(firstFault(engine, 1), std::nullopt);
    ASSERT_GE(shareOfSoundEdges(engine.frame()), 0.99) << "at step " << step;
  }
  // It has collapsed to under half its height. The lattice's unused vertices stay where they were.
  const Frame last = engine.frame();
  for (const int particle : last.topology->particles()) ASSERT_LT(last.positions[particle].y + 0.1, 0.65 / 2);
}

TEST_F(MeshContact, SlowAMeshDrapesOverObstaclesUnderAGrid) {
  Engine engine =
      engineOf("Fabric cotton\nFloor 0\nBox .1 .15 0 .2 .3 .2 rotate 0 30 0\nSphere -.15 .1 .1 .1\nCloth\n" +
               shape(irregularSquare(18, 0.8F)) +
               " offset 0 .35 0\nCloth\nSize 12 12\nDimensions .5 .5\nBase -.2 .45 -.25");
  EXPECT_EQ(firstFault(engine, 60), std::nullopt);
  EXPECT_NEAR(highestOf(engine.frame()), 0.32, 0.03);
}

TEST_F(MeshContact, AMeshAndAGridRestAThicknessApart) {
  const Engine engine =
      afterSteps("Fabric wool\nThickness .01\nFloor 0\nCloth\n" + shape(irregularSquare(8, 1)) +
                     " offset 0 .02 0\nCloth\nSize 7 7\nDimensions .6 .6\nBase -.3 .05 -.3\nCloth\n" +
                     shape(irregularSquare(5, 0.4F)) + " offset 0 .08 0",
                 50);
  for (int sheet = 0; sheet < 3; ++sheet)
    EXPECT_NEAR(meanHeight(engine.frame(), sheet), 0.005 + 0.01 * sheet, 3e-4) << sheet;
}

TEST_F(MeshContact, PiecesOfOneSheetCollide) {
  TriangleMesh pieces = irregularSquare(8, 1);
  appendMesh(pieces, irregularSquare(5, 0.5F), {0, 0.1, 0});
  Engine engine = engineOf("Fabric canvas\n" + shape(pieces) + "\nStuck vertex 0..80");
  EXPECT_EQ(worstOver(engine, 30, selfCrossings), 0);
  EXPECT_GE(lowestOf(engine.frame()), 0);
  EXPECT_LT(highestOf(engine.frame()), 0.03);
}

TEST_F(MeshContact, PartsThatAreModelledNearerThanTheThicknessDoNotPush) {
  TriangleMesh layers = irregularSquare(10, 0.5F, 0.45F);
  appendMesh(layers, irregularSquare(7, 0.4F, 0.45F), {0, 0.002, 0});
  for (const std::string& line : {shape(layers), shape(builtShirt())}) {
    Engine engine = engineOf("Fabric cotton\nG 0\nThickness .04\n" + line);
    const std::vector<glm::vec3> start = engine.positions();
    runSteps(engine, 3);
    EXPECT_LT(largestGap(engine.positions(), start), 1e-5);
  }
}

TEST_F(MeshContact, SlowPiecesThatStartCrossedComeApartCalmly) {
  TriangleMesh upright = irregularSquare(6, 0.3F);
  for (glm::vec3& vertex : upright.vertices) vertex = {vertex.x, vertex.z + 0.08F, 0.01F};
  TriangleMesh pieces = irregularSquare(10, 0.6F);
  appendMesh(pieces, upright);
  Engine engine = engineOf("Fabric cotton\nG 0\n" + shape(pieces));
  ASSERT_GT(selfCrossings(engine.frame()), 0);
  // The line of crossings moves at 0.3 m/s, which is half their size a second, and the rest swings about it.
  EXPECT_LT(worstOver(engine, 90, [&](const Frame&) { return typicalSpeed(engine); }), 2 * 0.3);
  EXPECT_EQ(selfCrossings(engine.frame()), 0);
}

TEST_F(MeshContact, APieceThatIsModelledThroughItselfIsLeftSo) {
  // From the side it is a loop, like the letter alpha.
  TriangleMesh loop = irregularSquare(16, 1);
  for (glm::vec3& vertex : loop.vertices) {
    const float t = 2.8F * vertex.z;
    vertex = glm::vec3(2 * vertex.x, t * t * t - t, t * t) * 0.15F;
  }
  Engine engine = engineOf("Fabric cotton\nG 0\n" + shape(loop));
  ASSERT_GT(selfCrossings(engine.frame()), 0);
  const std::vector<glm::vec3> start = engine.positions();
  runSteps(engine, 35);
  EXPECT_LT(largestGap(engine.positions(), start), 1e-4);
}

TEST_F(MeshContact, EachPartOfATornMeshIsInOneCell) {
  const Scene scene = parseScene(shape(builtShirt()) + "\nHole ball 0 .3 .1 .1\nCut disc 0 .51 0 0 1 .2 1");
  const State state = startState(scene);
  std::multiset<int> points;
  std::multiset<std::array<int, 2>> edges;
  int faces = 0;
  for (const Cell& cell : ClothCells(scene, state).present(state)) {
    const auto particle = [&](int k) { return cell.corners[k] - state.grids[0].first; };
    for (int k = 0; k < 4; ++k) {
      if (cell.has(Cell::kPoint + k)) points.insert(particle(k));
    }
    for (int edge = 0; const auto [from, to] : Cell::kEdges) {
      if (cell.has(Cell::kEdge + edge++))
        edges.insert({std::min(particle(from), particle(to)), std::max(particle(from), particle(to))});
    }
    faces += int{cell.has(Cell::kFace)} + int{cell.has(Cell::kFace + 1)};
  }
  const MeshState& torn = state.meshes[0];
  ASSERT_GT(std::ranges::count(torn.isBroken, 1), 100);
  for (int particle = 0; particle < state.particles(); ++particle) EXPECT_EQ(points.count(particle), 1U);
  for (std::size_t edge = 0; edge < torn.isBroken.size(); ++edge)
    EXPECT_EQ(edges.count(torn.mesh->edges[edge]), 1U - torn.isBroken[edge]);
  for (int triangle = 0; triangle < std::ssize(torn.mesh->triangles); ++triangle)
    faces -= int{torn.hasTriangle(triangle)};
  EXPECT_EQ(faces, 0);
}

TEST_F(MeshContact, WhatFallsThroughAHoleMeetsNoTornTriangle) {
  const std::string text = "Fabric canvas\nCloth\n" + shape(irregularSquare(12, 1)) + "\nStuck vertex *\n";
  const std::string scrap = "Cloth\nSize 3 3\nDimensions .02 .02\nBase .017 .05 .023";
  EXPECT_GE(lowestOf(afterSteps(text + scrap, 25).frame()), 0);
  // The particles stay where they are pinned, and the scrap is small enough to miss them.
  EXPECT_LT(meanHeight(afterSteps(text + "At 0.05 Hole ball 0 0 0 .2\n" + scrap, 25).frame(), 1), -0.1);
}

TEST_F(MeshContact, SlowASewnTubeClosesAndStillCollidesWithItself) {
  const std::string mesh =
      shape(irregularSquare(12, 0.4F)) + "\nSew box -.21 -1 -1 -.199 1 1 to box .199 -1 -1 .21 1 1";
  const std::string grid = "Size 13 13\nDimensions .4 .4\nSew 0 * to -1 *";
  const auto crossingsOffTheSeam = [](const Frame& frame) {
    TriangleMesh surface = surfaceOf(frame);
    std::erase_if(surface.triangles, [](const Triangle& corners) {
      return std::ranges::any_of(corners, [](std::uint32_t vertex) { return vertex % 13 % 12 == 0; });
    });
    return countCrossings(surface);
  };
  for (const std::string& sheet : {mesh, grid}) {
    const std::string text = "Fabric cotton\nThickness .01\nFloor -.25\nG 0\nAt 1.1 G 9.81\n" + sheet;
    Engine engine = engineOf(text);
    EXPECT_EQ(worstOver(engine, 130, crossingsOffTheSeam), 0) << sheet;
    const std::vector<glm::vec3> positions = engine.positions();
    for (std::size_t row = 0; row < 13; ++row)
      EXPECT_LT(glm::distance(positions[13 * row], positions[13 * row + 12]), 0.002) << sheet;
    Engine unchecked = engineOf(text + "\nSelfCollision off");
    EXPECT_GT(worstOver(unchecked, 130, crossingsOffTheSeam), 0) << sheet;
  }
}

TEST_F(MeshContact, ThreadsAndCheckpointsChangeNoBit) {
  const std::string text = "Fabric cotton\nSubsteps 6\nFloor -0.01\n" + shape(builtShirt()) +
                           "\nVelocity 0 -3 0\nAt 0.05 Hole ball 0 .1 .1 .06";
  expectThreadsAndRewindingChangeNoBit(text, 2, 4);
}

}  // namespace
}  // namespace cloth::testing
