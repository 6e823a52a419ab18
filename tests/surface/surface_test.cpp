#include "surface/surface.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "built_shapes.hpp"
#include "engine/engine.hpp"
#include "engine/topologies.hpp"
#include "formats/parser.hpp"
#include "mesh_frame.hpp"
#include "shape_file.hpp"
#include "surface/edge_graph.hpp"
#include "surface/folds.hpp"
#include "surface/strain.hpp"

namespace cloth {
namespace {

Scene gridOf(int sizeU, int sizeV) {
  Scene scene;
  scene.sheets[0].size = {sizeU, sizeV};
  return scene;
}

Frame flatFrame(const Scene& scene) { return Engine(scene).frame(); }

/// Cuts the link to the right of a particle, or the one above it.
void cutLink(Engine& engine, glm::dvec2 from, bool right) {
  const glm::dvec2 along = right ? glm::dvec2(1, 0) : glm::dvec2(0, 1);
  const glm::dvec2 across = (1.0 - along) / 4.0;
  engine.apply({ParticleEdit(Cut{from + along / 2.0 - across, from + along / 2.0 + across})});
}

Segment ordered(std::uint32_t a, std::uint32_t b) { return {std::min(a, b), std::max(a, b)}; }

std::map<Segment, int> edgeUses(const std::vector<Triangle>& triangles) {
  std::map<Segment, int> uses;
  for (const Triangle& corners : triangles) {
    for (int i = 0; i < 3; ++i) ++uses[ordered(corners[i], corners[(i + 1) % 3])];
  }
  return uses;
}

TEST(Surface, TheDefaultClothFacesUpWithItsWinding) {
  const Surface surface(flatFrame(gridOf(5, 4)));
  const SheetTessellation& sheet = surface.tessellation().sheets[0];
  EXPECT_EQ(sheet.triangles.size(), 2 * 4 * 3);
  EXPECT_TRUE(sheet.tornEdges.empty());
  for (const glm::vec3& normal : surface.normals()) EXPECT_EQ(normal, glm::vec3(0, 1, 0));
  const auto at = surface.positions();
  for (const auto& [a, b, c] : sheet.triangles) EXPECT_GT(glm::cross(at[b] - at[a], at[c] - at[a]).y, 0);
  EXPECT_EQ(surface.tessellation().uvs[4], glm::vec2(1, 0));
  EXPECT_EQ(surface.tessellation().uvs[15], glm::vec2(0, 1));
}

TEST(Surface, TrianglesAreRebuiltOnlyWhenLinksChange) {
  Engine engine(gridOf(4, 4));
  Frame frame = engine.frame();
  Surface surface(frame);
  frame.positions[5].y = 1;
  EXPECT_EQ(surface.update(frame), Surface::Changed::Nothing);
  EXPECT_EQ(surface.positions()[5].y, 1);
  engine.step();
  EXPECT_EQ(surface.update(engine.frame()), Surface::Changed::Nothing);
  cutLink(engine, {1, 1}, true);
  EXPECT_EQ(surface.update(engine.frame()), Surface::Changed::Topology);
  EXPECT_EQ(surface.tessellation().sheets[0].triangles.size(), 16);
  EXPECT_EQ(surface.update(flatFrame(gridOf(3, 3))), Surface::Changed::Layout);
}

TEST(Surface, ASingleRowIsStrandsAndASingleParticleIsLoose) {
  Scene scene = gridOf(6, 1);
  scene.sheets.emplace_back().size = {1, 1};
  const Frame frame = flatFrame(scene);
  const Surface surface(frame);
  EXPECT_EQ(surface.tessellation().sheets[0].strands.size(), 5);
  EXPECT_EQ(surface.tessellation().sheets[1].loose, std::vector<std::uint32_t>{6});
  EXPECT_EQ(surface.normals()[2], glm::vec3(0));
  EXPECT_EQ(frame.layout().sheetOf(5), 0);
  EXPECT_EQ(frame.layout().sheetOf(6), 1);
}

TEST(Surface, RandomTearsLeaveNoFaceAcrossThemAndEveryOpenEdgeIsFound) {
  constexpr int kSize = 9;
  std::mt19937 random(7);
  const std::map<Segment, int> whole =
      edgeUses(flatFrame(gridOf(kSize, kSize)).topology->tessellation->front().triangles);
  for (int round = 0; round < 200; ++round) {
    Engine engine(gridOf(kSize, kSize));
    for (int i = 0; i < round / 2; ++i) {
      const auto particle = static_cast<int>(random() % (kSize * kSize));
      cutLink(engine, glm::ivec2(particle % kSize, particle / kSize), random() % 2 == 0);
    }
    const Frame frame = engine.frame();
    const SheetTessellation& sheet = frame.topology->tessellation->front();
    std::set<Segment> unshown;
    for (const ClothEdge& edge : frame.topology->edges->front()) unshown.insert({edge.from, edge.to});
    ASSERT_EQ(std::ssize(unshown), 2 * kSize * (kSize - 1) - engine.measure().brokenLinks);
    std::set<Segment> open;
    for (const auto& [edge, uses] : edgeUses(sheet.triangles)) {
      const bool diagonal = edge[1] - edge[0] != 1 && edge[1] - edge[0] != kSize;
      ASSERT_TRUE(diagonal || unshown.erase(edge) == 1) << "a face spans a broken link";
      if (uses == 1 && (diagonal || whole.at(edge) == 2)) open.insert(edge);
    }
    std::set<Segment> torn;
    for (const TornEdge& edge : sheet.tornEdges) torn.insert(ordered(edge.from, edge.to));
    ASSERT_EQ(torn, open);
    ASSERT_EQ(std::set(sheet.strands.begin(), sheet.strands.end()), unshown);
  }
}

TEST(Surface, OneThatIsKeptThroughAnyChangeEqualsANewOne) {
  std::mt19937 random(11);
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  Surface kept;
  for (int round = 0; round < 100; ++round) {
    Scene scene = gridOf(14, 13 + below(2));
    if (below(2) == 0) scene.sheets[0].outline.shape = Outline::Shape::Disc;
    Engine engine(scene);
    engine.apply({ParticleEdit(Stuck{Selection::only(7, 6)})});
    engine.step();
    for (int tear = 0; tear < 6; ++tear) {
      cutLink(engine, {below(14), below(13)}, below(2) == 0);
      const Frame frame = engine.frame();
      kept.update(frame);
      const Surface fresh(frame);
      ASSERT_TRUE(std::ranges::equal(kept.positions(), fresh.positions()));
      ASSERT_TRUE(std::ranges::equal(kept.normals(), fresh.normals()));
    }
  }
}

TEST(Surface, TrianglesAreThoseThatTheSolverCollides) {
  std::mt19937 random(5);
  for (int round = 0; round < 100; ++round) {
    Scene scene = gridOf(14, 13);
    if (round % 2 == 0) scene.sheets[0].outline.shape = Outline::Shape::Disc;
    State state = startState(scene);
    const Grid grid = state.grids[0];
    for (int tear = 0; tear < round / 4; ++tear) {
      const auto particle = static_cast<int>(random() % grid.count());
      state.breakLink(grid, grid.at(particle % 14, particle / 14), kSides[random() % 4]);
    }
    Topologies topologies(scene, state);
    std::vector<Triangle> cellByCell;
    for (int v = 0; v + 1 < grid.sizeV; ++v) {
      for (int u = 0; u + 1 < grid.sizeU; ++u) {
        std::array<Triangle, 2> cell;
        std::copy_n(cell.begin(), cellTriangles(state.links, grid, u, v, cell),
                    std::back_inserter(cellByCell));
      }
    }
    for (Triangle& corners : cellByCell) {
      for (std::uint32_t& corner : corners) corner = topologies.vertexOf(state, static_cast<int>(corner));
    }
    ASSERT_EQ(topologies.of(state)->tessellation->front().triangles, cellByCell);
  }
}

TEST(Surface, ADiscsRimLiesOnItsCircleAndIsNotFrayed) {
  for (const int size : {20, 33}) {
    Scene scene = gridOf(size, size);
    scene.sheets[0].outline.shape = Outline::Shape::Disc;
    const Surface surface(flatFrame(scene));
    const Tessellation& mesh = surface.tessellation();
    const float radius = static_cast<float>(size - 1) / 2;
    for (const auto& [edge, uses] : edgeUses(mesh.sheets[0].triangles)) {
      if (uses == 2) continue;
      EXPECT_NEAR(glm::distance(surface.positions()[edge[0]], {radius, 0, radius}), radius, 0.02);
      EXPECT_NEAR(glm::distance(mesh.uvs[edge[0]], glm::vec2(0.5)), 0.5, 0.002);
    }
    EXPECT_TRUE(mesh.sheets[0].tornEdges.empty());
    const Layout& layout = surface.layout();
    EXPECT_LT(layout.exported.size(), size * size * 0.8);
    for (std::size_t i = 0; i < layout.exported.size(); ++i)
      EXPECT_EQ(layout.exportIndex[layout.exported[i]], i);
  }
}

TEST(Surface, StrainIsTheWorstStretchOfAParticlesLinks) {
  Frame frame = flatFrame(gridOf(3, 1));
  frame.positions[0].x = 0.5;
  frame.positions[2].x = 2.25;
  std::vector<float> strain;
  StrainMeter().measure(frame, strain);
  EXPECT_EQ(strain, (std::vector<float>{0, 0.25, 0.25}));
}

TEST(Surface, PolygonsAreTheCellsWhateverHasTorn) {
  Engine engine(gridOf(3, 2));
  cutLink(engine, {0, 0}, true);
  const Frame frame = engine.frame();
  const Polygons& polygons = *frame.layout().sheets[0].polygons;
  ASSERT_EQ(polygons.size(), 2);
  EXPECT_TRUE(std::ranges::equal(polygons[1], std::array{1U, 4U, 5U, 2U}));
}

TEST(Surface, PathsGoAcrossCellsAndRoundCuts) {
  Scene scene = gridOf(5, 5);
  scene.sheets[0].dimensions = {12, 16};
  Engine engine(scene);
  const std::vector<float> whole = distancesThroughCloth(*engine.frame().topology, 4);
  EXPECT_EQ(whole[0], 12);
  EXPECT_EQ(whole[20], 20);
  engine.apply({ParticleEdit(Cut{{0.5, -1}, {0.5, 1.5}})});
  EXPECT_EQ(distancesThroughCloth(*engine.frame().topology, 0)[1], 4 + 5 + 4 + 4);
  engine.apply({ParticleEdit(Cut{{0.5, 1}, {0.5, 5}})});
  EXPECT_EQ(distancesThroughCloth(*engine.frame().topology, 0)[1], INFINITY);
  const std::vector<std::uint32_t> pieces = piecesOf(*engine.frame().topology);
  for (int vertex = 0; vertex < 25; ++vertex) EXPECT_EQ(pieces[vertex], vertex % 5 == 0 ? 0 : 1);
}

using testing::kTubeAround;
using testing::tubeVertex;

TEST(MeshSurface, NormalsAreTheSameAcrossASeamAsElsewhere) {
  const Surface surface(testing::tubeFrame());
  for (int around = 0; around <= kTubeAround; ++around) {
    const int vertex = tubeVertex(around, 3);
    const glm::vec3 outwards = surface.positions()[vertex] * glm::vec3(1, 0, 1);
    EXPECT_LT(glm::distance(surface.normals()[vertex], outwards), 1e-5) << around;
  }
  EXPECT_EQ(surface.normals()[testing::kTubeUnusedVertex], glm::vec3(0));
}

TEST(MeshSurface, FoldsAreAsDeepAtASeamAsElsewhere) {
  const Surface surface(testing::tubeFrame());
  std::vector<float> depths;
  FoldMeter(surface.layout()).measure(surface, depths);
  // Neighbours lie 1 - cos of their angle below the tangent plane, and an arm is one edge.
  const double expected = -2 * (1 - std::cos(testing::kTubeStep)) / surface.layout().sheets[0].longEdge();
  for (int around = 0; around <= kTubeAround; ++around)
    EXPECT_NEAR(depths[tubeVertex(around, 3)], expected, 1e-5) << around;
}

TEST(MeshSurface, FoldsFollowTheCurvatureOfAnIrregularShapeWithNoUvs) {
  constexpr float kRadius = 0.5;
  TriangleMesh trough = testing::irregularSquare(20, 1);
  for (glm::vec3& vertex : trough.vertices)
    vertex = {kRadius * std::sin(vertex.x / kRadius), -kRadius * std::cos(vertex.x / kRadius), vertex.z};
  const Surface surface(Engine(parseScene(ShapeFile(testing::asObj(trough)).line())).frame());
  std::vector<float> depths;
  FoldMeter(surface.layout()).measure(surface, depths);
  const double expected = surface.layout().sheets[0].longEdge() / kRadius;
  double sum = 0;
  for (int v = 2; v < 19; ++v) {
    for (int u = 2; u < 19; ++u) {
      EXPECT_NEAR(depths[21 * v + u], expected, 0.6 * expected);
      sum += depths[21 * v + u];
    }
  }
  // A normal belongs to the middle of its triangles, which the jitter moves less, so the fit is a tenth low.
  EXPECT_NEAR(sum / (17 * 17), expected, 0.15 * expected);
}

TEST(MeshSurface, StrainAndPathsCrossASeam) {
  Frame frame = testing::tubeFrame();
  for (glm::vec3& position : frame.positions) position *= 1.5F;
  std::vector<float> strain;
  StrainMeter().measure(frame, strain);
  EXPECT_NEAR(strain[tubeVertex(kTubeAround, 2)], 0.5, 1e-5);
  EXPECT_EQ(strain[testing::kTubeUnusedVertex], 0);
  const std::vector<float> distances = distancesThroughCloth(*frame.topology, tubeVertex(1, 2));
  EXPECT_NEAR(distances[tubeVertex(kTubeAround - 1, 2)], 4 * std::sin(testing::kTubeStep / 2), 1e-5);
  const std::vector<std::uint32_t> pieces = piecesOf(*frame.topology);
  EXPECT_EQ(std::set(pieces.begin(), pieces.end()).size(), 2) << "the tube, and the unused vertex";
}

}  // namespace
}  // namespace cloth
