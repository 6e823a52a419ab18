#include "surface/surface.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "flat_frame.hpp"

namespace cloth {
namespace {

Scene gridOf(int sizeU, int sizeV) {
  Scene scene;
  scene.sheets[0].size = {sizeU, sizeV};
  return scene;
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
  Frame frame = flatFrame(gridOf(4, 4));
  Surface surface(frame);
  frame.positions[5].y = 1;
  EXPECT_EQ(surface.update(frame), Surface::Rebuilt::Nothing);
  EXPECT_EQ(surface.positions()[5].y, 1);
  tearFrame(frame, 1, 1, Side::Right);
  EXPECT_EQ(surface.update(frame), Surface::Rebuilt::Pieces);
  EXPECT_EQ(surface.tessellation().sheets[0].triangles.size(), 16);
}

TEST(Surface, ASingleRowIsStrandsAndASingleParticleIsLoose) {
  Scene scene = gridOf(6, 1);
  scene.sheets.emplace_back().size = {1, 1};
  const Frame frame = flatFrame(scene);
  const Surface surface(frame);
  EXPECT_EQ(surface.tessellation().sheets[0].strands.size(), 5);
  EXPECT_EQ(surface.tessellation().sheets[1].loose, std::vector<std::uint32_t>{6});
  EXPECT_EQ(surface.normals()[2], glm::vec3(0));
  EXPECT_EQ(sheetOf(*frame.topology, 5), 0);
  EXPECT_EQ(sheetOf(*frame.topology, 6), 1);
}

TEST(Surface, RandomTearsLeaveNoFaceAcrossThemAndEveryOpenEdgeIsFound) {
  constexpr int kSize = 9;
  std::mt19937 random(7);
  const std::map<Segment, int> whole =
      edgeUses(tessellate(flatFrame(gridOf(kSize, kSize))).sheets[0].triangles);
  for (int round = 0; round < 200; ++round) {
    Frame frame = flatFrame(gridOf(kSize, kSize));
    for (int i = 0; i < round / 2; ++i) {
      const auto particle = static_cast<int>(random() % (kSize * kSize));
      tearFrame(frame, particle % kSize, particle / kSize, random() % 2 == 0 ? Side::Right : Side::Up);
    }
    const SheetTessellation sheet = tessellate(frame).sheets[0];
    const std::vector<Segment> links = linkSegments(frame.topology->links, frame.topology->grids[0]);
    std::set<Segment> unshown(links.begin(), links.end());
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
    Frame frame = flatFrame(scene);
    for (int tear = 0; tear < 6; ++tear) {
      tearFrame(frame, below(14), below(13), kSides[below(4)]);
      kept.update(frame);
      const Surface fresh(frame);
      const SheetTessellation& sheet = kept.tessellation().sheets[0];
      std::vector<Triangle> cellByCell;
      appendTriangles(frame.topology->links, frame.topology->grids[0], cellByCell);
      ASSERT_EQ(sheet.triangles, cellByCell);
      ASSERT_EQ(sheet.tornEdges.size(), fresh.tessellation().sheets[0].tornEdges.size());
      ASSERT_EQ(sheet.strands, fresh.tessellation().sheets[0].strands);
      ASSERT_EQ(sheet.loose, fresh.tessellation().sheets[0].loose);
      ASSERT_EQ(kept.tessellation().uvs, fresh.tessellation().uvs);
      ASSERT_EQ(kept.tessellation().existing, fresh.tessellation().existing);
    }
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
    EXPECT_LT(mesh.existing.size(), size * size * 0.8);
    for (std::size_t i = 0; i < mesh.existing.size(); ++i) EXPECT_EQ(mesh.exportIndex[mesh.existing[i]], i);
  }
}

TEST(Surface, StrainIsTheWorstStretchOfAParticlesLinks) {
  Frame frame = flatFrame(gridOf(3, 1));
  frame.positions[0].x = 0.5;
  frame.positions[2].x = 2.25;
  std::vector<float> strain;
  computeStrain(frame, strain);
  EXPECT_EQ(strain, (std::vector<float>{0, 0.25, 0.25}));
}

}  // namespace
}  // namespace cloth
