// The user's mesh comes back as it went in.
#include <assimp/scene.h>
#include <gmock/gmock.h>

#include <assimp/Importer.hpp>

#include "formats/export/exporter.hpp"
#include "point_cache.hpp"
#include "running.hpp"
#include "shape_file.hpp"

namespace cloth::testing {
namespace {

using ::testing::ElementsAre;

/// An unused vertex and UV, a quad, a vertex with two UVs, split vertices, a flipped face and one without
/// area.
constexpr std::string_view kAwkwardObj =
    "v 9 9 9\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 0 0\nv 1 1 0\nv 2 1 0\nv 3 0 0\n"
    "vt 0.7 0.7\nvt 0 0\nvt 0.4 0\nvt 0.4 1\nvt 0 1\nvt 0.6 0\nvt 1 0\nvt 0.6 1\nvt 1 1\n"
    "f 2/2 3/3 4/4 5/5\nf 3/6 6/7 7/8\nf 7/8 8/9 6/7\nf 3/6 6/7 9/7\n";

/// What follows `tag` on each line that starts with it. Faces lose their normals.
std::vector<std::string> objLines(std::string_view obj, const std::string& tag) {
  std::vector<std::string> lines;
  std::istringstream text{std::string(obj)};
  for (std::string line; std::getline(text, line);) {
    std::istringstream words(line);
    std::string word;
    if (!(words >> word) || word != tag) continue;
    std::string& kept = lines.emplace_back();
    while (words >> word) {
      if (std::ranges::count(word, '/') == 2) word.erase(word.find_last_not_of('/', word.rfind('/')) + 1);
      kept += (kept.empty() ? "" : " ") + word;
    }
  }
  return lines;
}

class ShapeExport : public ::testing::Test {
 protected:
  void save(const Engine& engine, const std::string& name, ExportOptions options = {}) {
    options.timeline = engine.editedScene()->timeline;
    const std::unique_ptr<Exporter> exporter = makeExporter(folder / name, options);
    exporter->add({engine.frame()});
    exporter->finish();
  }

  ScratchFolder folder;
  ShapeFile awkward{kAwkwardObj};
};

TEST_F(ShapeExport, AnObjHasTheUsersVerticesFacesAndUvs) {
  save(engineOf(awkward.line()), "a.obj");
  for (const char* tag : {"v", "vt", "f"})
    EXPECT_EQ(objLines(folder.read("a.obj"), tag), objLines(kAwkwardObj, tag));
  EXPECT_THAT(objLines(folder.read("a.obj"), "l"), ElementsAre("1 2"));

  TestMesh bare = quadGrid({3, 2});
  bare.uvs.clear();
  save(engineOf(ShapeFile(bare).line()), "b.obj");
  for (const char* tag : {"v", "vt", "f", "l"})
    EXPECT_EQ(objLines(folder.read("b.obj"), tag), objLines(bare.obj(), tag));
}

TEST_F(ShapeExport, SheetsFollowEachOtherInAnObj) {
  save(engineOf("Cloth\n" + awkward.line() + "Cloth\nSize 2 2\nCloth\n" + awkward.line("offset 0 0 5")),
       "a.obj");
  const std::vector<std::string> faces = objLines(folder.read("a.obj"), "f");
  ASSERT_EQ(faces.size(), 10);
  EXPECT_EQ(faces[4], "10/10 12/12 13/13");
  EXPECT_EQ(faces[7], "16/19 19/20 20/21");
}

TEST_F(ShapeExport, ATornQuadLeavesItsOtherTriangle) {
  save(engineOf(awkward.line() + "Cut edge 1 4"), "a.obj");
  EXPECT_THAT(objLines(folder.read("a.obj"), "f"),
              ElementsAre("2/2 3/3 4/4", "3/6 6/7 7/8", "7/8 8/9 6/7", "3/6 6/7 9/7"));
  // Importers drop a vertex that nothing uses.
  EXPECT_THAT(objLines(folder.read("a.obj"), "l"), ::testing::Contains(::testing::EndsWith(" 5")));
}

TEST_F(ShapeExport, APointCacheAndACsvGoByTheFilesIndices) {
  const Engine engine = engineOf(awkward.line() + "Stuck vertex *\nMove vertex 5..6 0 0 1");
  save(engine, "a.pc2");
  EXPECT_EQ(readPointCache(folder / "a.pc2").at(0), (std::vector<glm::vec3>{{9, 9, 9},
                                                                            {0, 0, 0},
                                                                            {1, 0, 0},
                                                                            {1, 1, 1},
                                                                            {0, 1, 0},
                                                                            {2, 0, 1},
                                                                            {1, 1, 1},
                                                                            {2, 1, 0},
                                                                            {3, 0, 1}}));
  ExportOptions options;
  options.tracked = {{7, 0}};
  save(engine, "a.csv", options);
  EXPECT_THAT(folder.read("a.csv"), ::testing::EndsWith(",2,1,0\n"));
}

TEST_F(ShapeExport, AGlbGivesEachCornerItsOwnUv) {
  save(engineOf(awkward.line()), "a.glb");
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFile((folder / "a.glb").string(), 0);
  ASSERT_NE(scene, nullptr);
  const aiMesh& mesh = *scene->mMeshes[0];
  ASSERT_EQ(mesh.mNumFaces, 4);
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    const std::span corners(face.mIndices, face.mNumIndices);
    const bool isRight =
        std::ranges::any_of(corners, [&](unsigned vertex) { return mesh.mVertices[vertex].x > 1; });
    for (const unsigned vertex : corners) {
      EXPECT_NEAR(mesh.mTextureCoords[0][vertex].x, 0.4 * mesh.mVertices[vertex].x + (isRight ? 0.2 : 0),
                  1e-6);
      EXPECT_NEAR(mesh.mTextureCoords[0][vertex].y, mesh.mVertices[vertex].y, 1e-6);
    }
  }
}

TEST_F(ShapeExport, AGlbRepeatsItsTextureIfTheUvsGoBeyondIt) {
  TestMesh mesh = quadGrid({2, 2});
  save(engineOf(ShapeFile(mesh).line() + "Stripes 2"), "once.glb");
  EXPECT_THAT(folder.read("once.glb"), ::testing::HasSubstr(R"("wrapS":33071)"));
  for (glm::dvec2& uv : mesh.uvs) uv *= 3;
  save(engineOf(ShapeFile(mesh).line() + "Stripes 2"), "tiled.glb");
  EXPECT_THAT(folder.read("tiled.glb"), ::testing::HasSubstr(R"("wrapS":10497)"));
}

TEST_F(ShapeExport, APoseKeepsItsTearsAndWhatItsLaterLinesSelect) {
  const ShapeFile file(quadGrid({6, 6}));
  Engine engine = afterSteps(file.line("offset 0 1 0") +
                                 "Stuck box 0 1 0 1 1 0\nMove border 0 3 0\nHole vertex 20\nCut edge 7 "
                                 "8\nSew vertex 30..31 to vertex 34..35\n"
                                 "Movement null\nAt 0.05 Free ball 0 1 0 0.25\nAt 0.05 Move border 0 0 0 to "
                                 "1 0 0\nAt 0.05 Cut disc 0.9 1 0 1 0 0 0.3",
                             1);
  save(engine, "pose.cloth");
  Engine posed(loadScene(folder / "pose.cloth").scene);
  EXPECT_EQ(posed.positions(), engine.positions());
  EXPECT_EQ(posed.parameters().sheets[0].seams, engine.parameters().sheets[0].seams);
  save(posed, "again.cloth");
  Engine again(loadScene(folder / "again.cloth").scene);
  for (Engine* each : {&engine, &posed, &again}) runSteps(*each, 5);
  EXPECT_EQ(engine.frame().pins.size(), 4);
  for (const Engine* each : {&posed, &again}) {
    EXPECT_EQ(each->frame().pins, engine.frame().pins);
    EXPECT_EQ(*each->frame().topology->edges, *engine.frame().topology->edges);
  }
}

}  // namespace
}  // namespace cloth::testing
