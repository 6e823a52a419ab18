// From a mesh file to the ClothMesh that is simulated.
#include <rapidcheck.h>

#include <glm/geometric.hpp>
#include <map>

#include "formats/overwrite_guard.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "scene_testing.hpp"
#include "shape_file.hpp"

namespace cloth {
namespace {

using testing::ElementsAre;

ShapedMesh shapedFrom(const ShapeFile& file, const std::string& lines = {}, std::string_view options = {}) {
  return *parseScene(file.line(options) + lines).sheets[0].mesh;
}

double enclosedVolume(const ClothMesh& mesh) {
  double volume = 0;
  for (const auto& [a, b, c] : mesh.triangles)
    volume += glm::dot(mesh.places[a], glm::cross(mesh.places[b], mesh.places[c])) / 6;
  return volume;
}

TestMesh unitCube() {
  return {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {1, 1, 1}},
          {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
}

/// All that cloth_mesh.hpp promises of any mesh.
bool keepsItsPromises(const ClothMesh& mesh) {
  bool kept = std::ranges::is_sorted(mesh.edges) &&
              std::ranges::is_sorted(mesh.triangles, {}, [](Triangle t) { return std::ranges::min(t); });
  std::set<std::uint32_t> corners;
  std::set<std::set<std::uint32_t>> distinct;
  for (int side = 0; side < 3 * std::ssize(mesh.triangles); ++side) {
    const Triangle& triangle = mesh.triangles[side / 3];
    const std::array ends{static_cast<int>(triangle[side % 3]), static_cast<int>(triangle[(side + 1) % 3])};
    corners.insert(ends[0]);
    distinct.emplace(triangle.begin(), triangle.end());
    kept = kept && glm::length(areaVectorOf(triangle, mesh.places)) > 0 &&
           mesh.edges[mesh.edgeOfSide[side]] == std::array{std::ranges::min(ends), std::ranges::max(ends)};
    const int twin = mesh.twinOfSide[side];
    if (twin == ClothMesh::kNoSide) continue;
    kept = kept && mesh.twinOfSide[twin] == side && mesh.edgeOfSide[twin] == mesh.edgeOfSide[side] &&
           mesh.triangles[twin / 3][twin % 3] == triangle[(side + 1) % 3];
  }
  for (std::size_t triangle = 0; triangle < mesh.grain.size(); ++triangle) {
    const glm::dvec3 grain = mesh.grain[triangle];
    const glm::dvec3 normal = glm::normalize(areaVectorOf(mesh.triangles[triangle], mesh.places));
    kept = kept && std::abs(glm::length(grain) - 1) < 1e-5 && std::abs(glm::dot(grain, normal)) < 1e-5;
  }
  return kept && corners.size() == mesh.places.size() && distinct.size() == mesh.triangles.size();
}

TEST(Shape, SelectsSiUnitsAndIsScaledThenTurnedThenMoved) {
  const ShapeFile file(quadGrid({5, 3}, {100, 50}));
  const LoadedScene loaded = readScene(file.line("offset 0 2 0 rotate 0 0 90 scale 0.01"), "a.cloth");
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  EXPECT_EQ(loaded.scene.world, parseScene("Fabric cotton").world);
  const Sheet& sheet = loaded.scene.sheets[0];
  const ClothMesh& mesh = sheet.mesh->cloth;
  EXPECT_LT(glm::distance(mesh.places[sheet.mesh->particleOfVertex[14]], glm::dvec3(0, 3, 0.5)), 1e-12);
  EXPECT_NEAR(mesh.area, 0.5, 1e-12);
  EXPECT_NEAR(sheet.finestSpacing(), 0.25, 1e-12);
  EXPECT_FALSE(mesh.isClosed);
  ASSERT_EQ(mesh.grain.size(), 16);
  for (const glm::vec3 grain : mesh.grain) EXPECT_NEAR(grain.y, 1, 1e-6);
}

TEST(Shape, AMeshWithoutUvsHasNoGrain) {
  EXPECT_THAT(shapedFrom(ShapeFile(unitCube())).cloth.grain, testing::IsEmpty());
  EXPECT_THAT(shapedFrom(ShapeFile("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1")).cloth.grain,
              testing::IsEmpty());
  EXPECT_THAT(shapedFrom(ShapeFile("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1/1 2/2 3/3")).cloth.grain,
              testing::IsEmpty());
}

TEST(Shape, AClosedMeshFacesOutwardsHoweverItIsWound) {
  for (int reversed = 0; reversed < 64; reversed += 7) {
    TestMesh cube = unitCube();
    for (int face = 0; face < 6; ++face) {
      if ((reversed >> face & 1) != 0) std::ranges::reverse(cube.faces[face]);
    }
    const ClothMesh mesh = shapedFrom(ShapeFile(cube)).cloth;
    EXPECT_TRUE(mesh.isClosed);
    EXPECT_NEAR(enclosedVolume(mesh), 1, 1e-12) << reversed;
    EXPECT_EQ(std::ranges::count(mesh.twinOfSide, ClothMesh::kNoSide), 0);
  }
}

TEST(Shape, VerticesAtOnePlaceAreOneParticleAndUnusedOnesNone) {
  const ShapedMesh shaped = shapedFrom(ShapeFile(
      "v 9 9 9\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 -2e-16 0\nv 1 1 0\nv 0 1 0\nv 0 0 0\nf 2 3 4\nf 5 6 7"));
  EXPECT_THAT(shaped.particleOfVertex, ElementsAre(-1, 0, 1, 2, 1, 3, 2, -1));
  EXPECT_EQ(shaped.cloth.edges.size(), 5);
}

TEST(Shape, ATriangleWithoutAreaLeavesNoSlit) {
  // One face of the cube has a vertex in the middle of an edge, which only a flat triangle ties to the next
  // face.
  TestMesh cube = unitCube();
  cube.vertices.emplace_back(0.5, 0, 0);
  cube.faces[0] = {8, 0, 2, 3, 1};
  cube.faces.push_back({0, 8, 1});
  const ShapedMesh shaped = shapedFrom(ShapeFile(cube));
  EXPECT_EQ(shaped.flaws.withoutArea, 1);
  EXPECT_TRUE(shaped.cloth.isClosed);
  EXPECT_NEAR(enclosedVolume(shaped.cloth), 1, 1e-12);
}

TEST(Shape, OneNoticeSumsUpItsFlaws) {
  TestMesh mesh = quadGrid({4, 4}, {3, 3});
  mesh.uvs.clear();
  std::ranges::reverse(mesh.faces[0]);
  mesh.vertices.insert(
      mesh.vertices.end(),
      {{1.5, 1, 1}, {5, 0, 0}, {6, 0, 0}, {6, 0, 0.01}, {2.8, -1, 2.3}, {2.8, 1, 2.3}, {9, 1, 2.4}});
  mesh.faces.insert(mesh.faces.end(), {mesh.faces[8], {0, 0, 1}, {5, 6, 16}, {17, 18, 19}, {20, 21, 22}});
  const std::vector<std::string> warnings =
      readScene(ShapeFile(mesh).line("rotate 0 0 0"), "a.cloth").warnings;
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_THAT(
      warnings[0],
      StartsWith(
          "a.cloth:1:7: warning: this mesh has 1 triangle of zero area, left out; 2 repeated triangles, "
          "left out; 2 flipped triangles, turned over; 1 sliver, with an angle under 5 degrees; 1 edge "
          "with three faces or more; 2 crossings of an edge through a face; 3 separate pieces"));
}

TEST(Shape, AFlatMeshAtAnyAngleDoesNotCrossItself) {
  EXPECT_EQ(warningsIn(ShapeFile(quadGrid({24, 24})).line("rotate 17 33 71 offset 3 4 5")), "");
}

TEST(Shape, ANoticeGivesTheScaleOrTheTurnToAdd) {
  EXPECT_THAT(warningsIn(ShapeFile(quadGrid({3, 3}, {70, 50})).line()),
              HasSubstr("centimetres, add 'scale 0.01'"));
  EXPECT_THAT(warningsIn(ShapeFile(quadGrid({3, 3}, {700, 500})).line()), HasSubstr("add 'scale 0.001'"));
  EXPECT_EQ(warningsIn(ShapeFile(quadGrid({3, 3}, {70, 50})).line("scale 1")), "");
  TestMesh standing = unitCube();
  for (glm::dvec3& vertex : standing.vertices) vertex.y -= 0.5;
  EXPECT_THAT(warningsIn(ShapeFile(standing).line()), HasSubstr("add 'rotate -90 0 0'"));
  EXPECT_EQ(warningsIn(ShapeFile(standing).line() + "G 0 0 -9.81"), "");
  EXPECT_EQ(warningsIn(ShapeFile(unitCube()).line()), "");
}

TEST(Shape, AnySoupOfFacesIsRefusedOrKeepsThePromises) {
  EXPECT_TRUE(rc::check([] {
    const auto below = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
    TestMesh soup;
    for (int count = 3 + below(12); count > 0; --count) {
      soup.vertices.emplace_back(below(3), below(3), below(2));
      soup.uvs.emplace_back(below(3), below(3));
    }
    for (int count = 1 + below(14); count > 0; --count) {
      for (int& corner : soup.faces.emplace_back(3 + below(3)))
        corner = below(static_cast<int>(soup.vertices.size()));
    }
    const ShapeFile file(soup);
    const std::string text = file.line() + fmt::format("Subdivide {}", below(2));
    if (const std::string error = errorIn(text); error != "no error") {
      RC_ASSERT(error.find("no face of this mesh has an area") != std::string::npos);
      return;
    }
    const Sheet sheet = parseScene(text).sheets[0];
    const ShapedMesh& shaped = *sheet.mesh;
    RC_ASSERT(keepsItsPromises(shaped.cloth));
    std::map<int, glm::dvec3> offsets;
    for (const auto& [vertex, offset] : shaped.passengers) offsets[vertex] = offset;
    for (int vertex = 0; vertex < std::ssize(soup.vertices); ++vertex) {
      const int particle = shaped.particleOfVertex[vertex];
      if (particle != ShapedMesh::kUnused)
        RC_ASSERT(shaped.cloth.places[particle] + offsets[vertex] == soup.vertices[vertex]);
    }
  }));
}

TEST(Shape, SubdivideSplitsEachFaceInFourAndKeepsTheIndices) {
  TestMesh mesh = quadGrid({2, 2});
  mesh.vertices.emplace_back(2, 0, 0);
  mesh.uvs.emplace_back(2, 1);
  mesh.faces.push_back({1, 3, 4});
  const ShapedMesh shaped = shapedFrom(ShapeFile(mesh), "Subdivide 2");
  const PolygonMesh& fine = shaped.polygons;
  ASSERT_EQ(fine.faceEnds.size(), 32);
  EXPECT_EQ(fine.corners.size(), 16 * 4 + 16 * 3);
  EXPECT_EQ(shaped.particleCount(), 25 + 15 - 5);
  EXPECT_NEAR(shaped.cloth.area, 1.5, 1e-12);
  EXPECT_EQ(shaped.flaws.flipped, 0);
  for (int vertex = 0; vertex < 5; ++vertex)
    EXPECT_EQ(glm::dvec3(fine.vertices[vertex]), mesh.vertices[vertex]);
  for (std::size_t corner = 0; corner < fine.corners.size(); ++corner) {
    const glm::vec3 place = fine.vertices[fine.corners[corner]];
    EXPECT_EQ(fine.uvs[fine.cornerUvs[corner]], glm::vec2(place.x, 1 - place.z));
  }
}

TEST(Shape, APartHasItsOwnVerticesInTheFilesOrder) {
  const ShapeFile file(
      "o Body\nv 5 0 0\nv 6 0 0\nv 5 1 0\nf 1 2 3\n"
      "o Red cape\nv 0 1 0\nv 1 0 0\nv 0 0 0\nv 1 1 0\nv 7 7 7\nusemtl hem\nf 6 5 4\nusemtl silk\nf 5 7 4\n");
  const ShapedMesh cape = shapedFrom(file, "Stuck group hem", "part red cape scale 2");
  EXPECT_EQ(cape.polygons.vertices,
            (std::vector<glm::vec3>{{0, 1, 0}, {1, 0, 0}, {0, 0, 0}, {1, 1, 0}, {7, 7, 7}}));
  EXPECT_THAT(cape.polygons.corners, ElementsAre(2, 1, 0, 1, 3, 0));
  EXPECT_THAT(errorIn(file.line("part Bodi")),
              HasSubstr("no group, object, material or node 'Bodi'; it has 'Body', "));
  EXPECT_THAT(errorIn(file.line("part Body") + "Stuck group hem"),
              HasSubstr("flag.cloth:2:7: error: the mesh has no group"));
}

TEST(Shape, StlHasItsVerticesInOrderOfFirstUseAndPlyInItsOwn) {
  const ScratchFolder folder;
  const auto facet = [](std::string_view a, std::string_view b, std::string_view c) {
    return fmt::format("facet normal 0 0 1\nouter loop\nvertex {}\nvertex {}\nvertex {}\nendloop\nendfacet\n",
                       a, b, c);
  };
  folder.write("a.stl", "solid a\n" + facet("1 0 0", "0 1 0", "0 0 0") + facet("1 0 0", "1 1 0", "0 1 0") +
                            "endsolid a\n");
  folder.write(
      "a.ply",
      "ply\nformat ascii 1.0\nelement vertex 5\nproperty float x\nproperty float y\nproperty float z\n"
      "element face 1\nproperty list uchar int vertex_indices\nend_header\n1 0 0\n0 1 0\n0 0 0\n1 1 0\n7 7 "
      "7\n4 2 0 3 1\n");
  const auto meshOf = [&](const std::string& name) {
    return readScene("Shape " + name, folder / "a.cloth").scene.sheets[0].mesh->polygons;
  };
  std::vector<glm::vec3> vertices{{1, 0, 0}, {0, 1, 0}, {0, 0, 0}, {1, 1, 0}};
  EXPECT_EQ(meshOf("a.stl").vertices, vertices);
  EXPECT_THAT(meshOf("a.stl").corners, ElementsAre(0, 1, 2, 0, 3, 1));
  vertices.emplace_back(7);
  EXPECT_EQ(meshOf("a.ply").vertices, vertices);
  EXPECT_THAT(meshOf("a.ply").corners, ElementsAre(2, 0, 3, 1));
}

TEST(Shape, ADamagedOrOversizedMeshIsRefusedWithPlaceAndCause) {
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  const std::vector<std::array<std::string, 3>> cases{
      {points, "", "it has no faces"},
      {points + "f 1 2 4", "", "line 4: there is no vertex 4"},
      {points + "vt 0 0\nf 1/1 2/1 3/2", "", "line 5: there is no UV 2"},
      {points + "vt 0 x\nf 1 2 3", "", "line 4: 'x' is not a finite number"},
      {points + "f 1 2 2", "", "no face of this mesh has an area"},
      {points + "f 1 2 3\nf 3 2 1", "Subdivide 11", "has 8388608 triangles; the limit is 5000000"},
      {"v 0 0 0\nv 1e35 0 0\nv 0 1 0\nf 1 2 3", "",
       "vertex 1 of this mesh, counted from 0, is not a number or lies beyond"}};
  for (const auto& [obj, more, cause] : cases) {
    const std::string error = errorIn("\n" + ShapeFile(obj).line() + more + "\nStuck vertex 99");
    EXPECT_THAT(error, testing::AllOf(StartsWith("flag.cloth:2:7: error: "), HasSubstr(cause)));
    EXPECT_EQ(error.find("error:"), error.rfind("error:")) << error;
  }
  // An obstacle has no use for UVs, and still loads.
  EXPECT_EQ(errorIn("Mesh " + ShapeFile(points + "vt 0 x\nf 1/9 2/y 3/1").path().string()), "no error");
}

TEST(Shape, ALineThatDoesNotApplySaysWhatToUse) {
  const ShapeFile file(kTriangleObj);
  const std::vector<std::array<std::string, 2>> cases{
      {"Size 9 9", "Subdivide"},    {"Dimensions 1 1", "scale"},      {"Base 0 1 0", "offset"},
      {"Direction x y", "rotate"},  {"Outline disc", "part"},         {"Mass 1", "Density"},
      {"Near u 1 1", "Stretch"},    {"At 1 Cross 1 1", "Shear"},      {"Springs far off", "Bend"},
      {"KD 1", "Damping"},          {"Breaking 0.2", "Breaking 1.2"}, {"Stuck 0 0", "use vertex, box"},
      {"Punch 1 1 1", "Hole ball"}, {"Cut 0 0 1 1", "Cut disc"}};
  const Scene scene = parseScene(file.line());
  for (const auto& [line, advice] : cases) {
    EXPECT_THAT(errorIn(file.line() + line), testing::AllOf(StartsWith("flag.cloth:2:"), HasSubstr(advice)));
    if (!line.starts_with("At")) {
      EXPECT_THAT(inputErrorOf([&, typed = line] { parseEdit(scene, typed); }), HasSubstr(advice));
    }
  }
  EXPECT_THAT(errorIn("Subdivide 1"), HasSubstr("for a finer grid use Size"));
  EXPECT_THAT(errorIn("At 1 " + file.line()), HasSubstr("cannot follow At or Ramp"));
  EXPECT_THAT(errorIn(file.line("scal 2")),
              HasSubstr("a Shape may end with part, scale, rotate or offset, not 'scal'"));
}

TEST(Shape, ItReplacesTheGridAboveItAndSharesASceneWithGrids) {
  const ShapeFile file(kTriangleObj);
  EXPECT_EQ(parseScene("Size 5 5\nBase 1 1 1\n" + file.line()), parseScene(file.line()));
  EXPECT_THAT(warningsIn("Size 5 5\n" + file.line()), HasSubstr("1:6: warning: Size does not apply"));
  const LoadedScene mixed = readScene("Size 5 5\nKD 1\nSubdivide 1\nCloth\nCloth\n" + file.line(), "a.cloth");
  EXPECT_THAT(mixed.warnings, testing::IsEmpty());
  EXPECT_EQ(mixed.scene.sheets[0].particleCount(), 25);
  EXPECT_EQ(mixed.scene.sheets[1].particleCount(), 6);
}

TEST(Shape, ItPrintsAndLoadsBackTheSame) {
  const ShapeFile file("g \"hem\" x\n" + quadGrid({4, 3}).obj());
  const Scene scene = parseScene(
      "Cloth\nSize 6 6\nStuck -1 0\nStuck 25%..75%:2 -1\nFree border\nSew 0 * to cloth 1 vertex "
      "0..3\nCloth\n" +
      file.line("scale 2 part x rotate 0 0 0 offset 0 1 0") +
      "Subdivide 0\nRest flat\nPressure -3\nPos vertex 2 1 2 3\nStuck group '\"hem\"'\nFree ball 0 1 0 0.1\n"
      "Move box 0 0 0 9 9 9 0 1 0 to 0 2 0\nCut edge 0 1\nCut disc 1 1 1 1 0 0 3\nHole vertex 5..-1:4\n"
      "Ramp 1 2 Pressure 5\nAt 3 Free border");
  EXPECT_TRUE(scene.sheets[1].mechanics.restsFlat);
  EXPECT_EQ(scene.sheets[1].mechanics.pressure, -3);
  EXPECT_EQ(parseScene(printScene(scene)), scene);
  EXPECT_THAT(printScene(scene), HasSubstr("\nStuck 25%..75%:2 -1\n"));
  EXPECT_THAT(inputErrorOf([&] { OverwriteGuard(scene).check(file.path()); }),
              HasSubstr("which the scene uses"));
}

TEST(Shape, AsAnEditItKeepsTheLinesThatStillFit) {
  const ShapeFile file(quadGrid({3, 3}));
  Scene scene =
      parseScene("Stuck 0 0\nStuck vertex 1\nStuck vertex 99\nSew 0 * to -1 *\nAt 1 KS 5\nAt 2 Free border");
  applyEdit(scene, parseEdit(scene, "Shape " + file.path().string()));
  applyEdit(scene, parseEdit(scene, "Subdivide 1"));
  EXPECT_EQ(scene.sheets[0].particleCount(), 25);
  EXPECT_EQ(scene.sheets[0].setup, std::vector<ParticleEdit>{Stuck{VertexSelection{IndexRange::only(1)}}});
  EXPECT_THAT(scene.sheets[0].seams, testing::IsEmpty());
  EXPECT_EQ(scene.timeline.size(), 1);
  EXPECT_EQ(parseScene(printScene(scene)), scene);
}

}  // namespace
}  // namespace cloth
