// The meshes are read back with Assimp, which shares no code with the exporters.
#include <assimp/scene.h>
#include <gmock/gmock.h>
#include <stb_image.h>

#include <assimp/postprocess.h>
#include <assimp/Importer.hpp>

#include "cloth/error.hpp"
#include "formats/export/exporter.hpp"
#include "point_cache.hpp"
#include "running.hpp"
#include "scene/obstacle_motion.hpp"
#include "tiny_png.hpp"

namespace cloth::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

glm::vec3 toGlm(const aiVector3D& v) { return {v.x, v.y, v.z}; }

class Export : public ::testing::Test {
 protected:
  /// Returns the frames, the start included.
  std::vector<Frame> run(const std::string& text, int steps, std::initializer_list<std::string> names,
                         const ExportOptions& options = {}) {
    Engine engine(readScene(text, folder / "scene.cloth").scene);
    std::vector<std::unique_ptr<Exporter>> exporters;
    for (const std::string& name : names) exporters.push_back(makeExporter(folder / name, options));
    std::vector<Frame> frames;
    for (int step = 0; step <= steps; ++step) {
      const StepReport report = step > 0 ? engine.step() : StepReport{};
      frames.push_back(engine.frame());
      for (const auto& exporter : exporters) exporter->add({frames.back(), engine.measure(), report});
    }
    for (const auto& exporter : exporters) exporter->finish();
    return frames;
  }

  const aiScene& import(const std::string& name) {
    const aiScene* scene = importer_.ReadFile((folder / name).string(), aiProcess_ValidateDataStructure);
    if (!scene) throw std::runtime_error(importer_.GetErrorString());
    return *scene;
  }

  /// The colours of the first texture of a .glb, at points given as fractions of its sides.
  std::vector<glm::ivec3> texelsOf(const std::string& name, std::initializer_list<glm::dvec2> points) {
    const aiScene& scene = import(name);
    if (scene.mNumTextures == 0) return {};
    glm::ivec2 size;
    stbi_uc* pixels =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(scene.mTextures[0]->pcData),
                              static_cast<int>(scene.mTextures[0]->mWidth), &size.x, &size.y, nullptr, 3);
    std::vector<glm::ivec3> texels;
    for (const glm::dvec2 point : points) {
      const glm::ivec2 at(point * glm::dvec2(size));
      const stbi_uc* texel = &pixels[3 * (at.y * size.x + at.x)];
      texels.emplace_back(texel[0], texel[1], texel[2]);
    }
    stbi_image_free(pixels);
    return texels;
  }

  /// What follows `tag` on each line that starts with it.
  std::vector<std::string> linesOf(const std::string& name, const std::string& tag) const {
    std::vector<std::string> lines;
    std::istringstream text(folder.read(name));
    for (std::string line; std::getline(text, line);) {
      if (line.starts_with(tag)) lines.push_back(line.substr(tag.size()));
    }
    return lines;
  }

  std::vector<glm::vec3> verticesOf(const std::string& name) const {
    std::vector<glm::vec3> vertices;
    for (const std::string& line : linesOf(name, "v ")) {
      glm::vec3& v = vertices.emplace_back();
      std::istringstream(line) >> v.x >> v.y >> v.z;
    }
    return vertices;
  }

  ScratchFolder folder;

 private:
  Assimp::Importer importer_;
};

/// Of the nearest. A newer Assimp numbers a glTF's vertices anew.
std::size_t numberAmong(const std::vector<glm::vec3>& places, const aiVector3D& vertex) {
  const auto distance = [&](glm::vec3 place) { return glm::distance(place, toGlm(vertex)); };
  return std::ranges::min_element(places, {}, distance) - places.begin();
}

const glm::ivec3 kRed{255, 0, 0};
const glm::ivec3 kGreen{0, 255, 0};
const glm::ivec3 kBlue{0, 0, 255};
const std::string kSwinging = "Size 6 5\nStuck 0 0\nStuck 5 0\n";

TEST_F(Export, Pc2HoldsEveryFrameAndObjTheSameCoordinates) {
  const std::vector<Frame> frames =
      run(kSwinging + "Cloth\nCloth\nSize 7 2", 4, {"a.pc2", "a.obj", "a_%02d.obj"});
  const auto samples = readPointCache(folder / "a.pc2");
  ASSERT_EQ(samples.size(), 5U);
  for (int i = 0; i < 5; ++i) {
    EXPECT_EQ(samples[i], frames[i].positions);
    EXPECT_EQ(verticesOf("a_0" + std::to_string(i) + ".obj"), samples[i]);
  }
  EXPECT_EQ(verticesOf("a.obj"), samples.back());
  EXPECT_EQ(folder.names().size(), 9U);
}

TEST_F(Export, ObjFacesItsFrontUpWithTheImageUpright) {
  run("Size 6 5", 0, {"a.obj"});
  const aiMesh& mesh = *import("a.obj").mMeshes[0];
  ASSERT_EQ(mesh.mNumFaces, 2U * 5 * 4);
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    const auto corner = [&](int i) { return toGlm(mesh.mVertices[face.mIndices[i]]); };
    EXPECT_EQ(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), glm::vec3(0, 1, 0));
    EXPECT_LT(glm::distance(toGlm(mesh.mNormals[face.mIndices[0]]), glm::vec3(0, 1, 0)), 1e-6);
    EXPECT_NEAR(mesh.mTextureCoords[0][face.mIndices[0]].x, corner(0).x / 5, 1e-6);
    EXPECT_NEAR(mesh.mTextureCoords[0][face.mIndices[0]].y, 1 - corner(0).z / 4, 1e-6);
  }
}

TEST_F(Export, ObjHasNoFaceAcrossACutAndUsesEveryVertex) {
  run("Size 6 5\nCut 2.5 -1 2.5 9\nHole 1 *", 0, {"a.obj"});
  const aiMesh& mesh = *import("a.obj").mMeshes[0];
  std::set<std::pair<float, float>> used;
  int triangles = 0;
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    EXPECT_NE(mesh.mVertices[face.mIndices[0]], mesh.mVertices[face.mIndices[1]]);
    triangles += face.mNumIndices == 3 ? 1 : 0;
    for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
      used.emplace(mesh.mVertices[index].x, mesh.mVertices[index].z);
      EXPECT_TRUE(face.mNumIndices < 3 || mesh.mVertices[index].x >= 3);
    }
  }
  EXPECT_EQ(triangles, 2 * 2 * 4);
  EXPECT_EQ(used.size(), 30U);
}

TEST_F(Export, ParticlesOutsideAnOutlineDoNotExist) {
  run("Size 5 5\nOutline disc", 1, {"a.pc2", "a.obj", "a.glb"});
  EXPECT_EQ(readPointCache(folder / "a.pc2")[0].size(), 13U);
  EXPECT_EQ(verticesOf("a.obj").size(), 13U);
  EXPECT_EQ(import("a.glb").mMeshes[0]->mNumVertices, 13U);
}

TEST_F(Export, TheHemOfAnOutlineLiesOnIt) {
  run("Size 21 21\nDimensions 2 2\nBase -1 0 -1\nOutline disc", 1, {"a.pc2", "a.obj", "a.glb"});
  const std::vector<glm::vec3> vertices = verticesOf("a.obj");
  EXPECT_EQ(readPointCache(folder / "a.pc2").back(), vertices);
  const aiMesh& mesh = *import("a.glb").mMeshes[0];
  std::map<std::pair<unsigned, unsigned>, int> facesOfEdge;
  for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
    for (int i = 0; i < 3; ++i) ++facesOfEdge[std::minmax(face.mIndices[i], face.mIndices[(i + 1) % 3])];
  }
  std::erase_if(facesOfEdge, [](const auto& entry) { return entry.second == 2; });
  ASSERT_GT(facesOfEdge.size(), 50U);
  for (const auto& [edge, faces] : facesOfEdge) {
    for (const glm::vec3 point :
         {vertices[numberAmong(vertices, mesh.mVertices[edge.first])], toGlm(mesh.mVertices[edge.first]),
          toGlm(mesh.mAnimMeshes[0]->mVertices[edge.first])})
      EXPECT_NEAR(std::hypot(point.x, point.z), 1, 0.002) << "a fiftieth of the spacing";
  }
}

TEST_F(Export, ScaleAndUpTurnTheMeshWithoutMirroringIt) {
  ExportOptions options;
  options.scale = 10;
  options.zUp = true;
  run("Size 2 2\nBase 1 2 3", 0, {"a.pc2", "a.obj"}, options);
  EXPECT_EQ(readPointCache(folder / "a.pc2")[0][0], glm::vec3(10, -30, 20));
  EXPECT_EQ(verticesOf("a.obj")[0], glm::vec3(10, -30, 20));
  EXPECT_LT(glm::distance(toGlm(import("a.obj").mMeshes[0]->mNormals[0]), glm::vec3(0, 0, 1)), 1e-6);
}

TEST_F(Export, GlbPlaysEachFrameInTurn) {
  const std::vector<Frame> frames = run(kSwinging, 10, {"a.glb"});
  const aiScene& scene = import("a.glb");
  const aiMesh& mesh = *scene.mMeshes[0];
  ASSERT_EQ(mesh.mNumAnimMeshes, 10U);
  const aiAnimation& animation = *scene.mAnimations[0];
  ASSERT_EQ(animation.mMorphMeshChannels[0]->mNumKeys, 11U);
  for (unsigned frame = 1; frame <= 10; ++frame) {
    const aiMeshMorphKey& key = animation.mMorphMeshChannels[0]->mKeys[frame];
    EXPECT_NEAR(key.mTime / animation.mTicksPerSecond, 0.02 * frame, 1e-6);
    for (unsigned target = 0; target < 10; ++target)
      EXPECT_EQ(key.mWeights[target], target + 1 == frame ? 1 : 0);
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
      EXPECT_LT(glm::distance(toGlm(mesh.mAnimMeshes[frame - 1]->mVertices[i]),
                              frames[frame].positions[numberAmong(frames[0].positions, mesh.mVertices[i])]),
                1e-5);
    }
  }
}

TEST_F(Export, GlbThinsALongRunEvenlyAndSaysSo) {
  for (const int steps : {256, 257, 2500}) {
    std::string note;
    ExportOptions options;
    options.note = [&](const std::string& text) { note = text; };
    const std::vector<Frame> frames = run("Size 2 2", steps, {"a.glb"}, options);
    const aiScene& scene = import("a.glb");
    const unsigned targets = scene.mMeshes[0]->mNumAnimMeshes;
    EXPECT_THAT(targets, ::testing::AllOf(::testing::Gt(128U), ::testing::Le(256U)));
    EXPECT_EQ(note.empty(), steps == 256);
    const aiMeshMorphKey* keys = scene.mAnimations[0]->mMorphMeshChannels[0]->mKeys;
    const auto stride =
        static_cast<unsigned>(std::lround(keys[1].mTime / scene.mAnimations[0]->mTicksPerSecond / 0.02));
    for (unsigned key = 1; key <= targets; ++key) {
      const Frame& frame = frames.at(key == targets ? steps : key * stride);
      EXPECT_EQ(scene.mMeshes[0]->mAnimMeshes[key - 1]->mVertices[0].y, frame.positions[0].y);
    }
    EXPECT_THAT(folder.names(), ElementsAre("a.glb"));
  }
}

TEST_F(Export, GlbHasTheLastFacesAndTheTextureOverTheColour) {
  folder.write("t.png", tinyPng());
  run("Size 3 2\nTexture t.png\nColor front 0 0 1\nAt 0.02 Cut 1.5 -1 1.5 2", 3, {"a.glb"});
  EXPECT_EQ(import("a.glb").mMeshes[0]->mNumFaces, 2U);
  EXPECT_THAT(texelsOf("a.glb", {{0.25, 0.5}, {0.75, 0.5}}), ElementsAre(kRed, kBlue));
}

TEST_F(Export, GlbHasTheStripesUnderTheTexture) {
  const std::string striped = "Size 2 2\nColor front 0 0 1\nStripes 2 0 1 0\n";
  run(striped, 0, {"a.glb"});
  EXPECT_THAT(texelsOf("a.glb", {{0, 0.19}, {0, 0.21}, {0, 0.5}, {0, 0.79}, {0, 0.81}}),
              ElementsAre(kBlue, kGreen, kBlue, kGreen, kBlue));
  folder.write("t.png", tinyPng());
  run(striped + "Texture t.png", 0, {"a.glb"});
  EXPECT_THAT(texelsOf("a.glb", {{0.25, 0.3}, {0.75, 0.3}, {0.75, 0.5}}), ElementsAre(kRed, kGreen, kBlue));
}

TEST_F(Export, GlbOfABackTextureReadsCorrectlyFromBehind) {
  folder.write("t.png", tinyPng());
  run("Size 2 2\nTexture back t.png\nColor back 0 1 0", 0, {"a.glb"});
  EXPECT_THAT(texelsOf("a.glb", {{0.25, 0.5}, {0.75, 0.5}}), ElementsAre(kGreen, kRed));
}

TEST_F(Export, GlbIsTranslucentOnlyWithBlending) {
  run("Size 2 2\nColor front 1 1 1 0.5", 0, {"a.glb"});
  EXPECT_THAT(folder.read("a.glb"), HasSubstr("OPAQUE"));
  run("Size 2 2\nColor front 1 1 1 0.5\nBlending", 0, {"a.glb"});
  EXPECT_THAT(folder.read("a.glb"), HasSubstr("BLEND"));
}

TEST_F(Export, GlbOfAClothWithNoFacesIsPoints) {
  run("Size 3 3\nHole * *", 2, {"a.glb"});
  EXPECT_EQ(import("a.glb").mMeshes[0]->mPrimitiveTypes, aiPrimitiveType_POINT);
}

TEST_F(Export, CsvHasARowForEachFrame) {
  ExportOptions options;
  options.tracked = {{-1, 0}};
  run("Size 2 1\nDrag 0\nG 10\nTime 0.5", 2, {"a.csv"}, options);
  EXPECT_THAT(
      linesOf("a.csv", ""),
      ElementsAre("frame,time,kinetic,gravitational,elastic,stretch_mean,stretch_max,broken_links,substeps,"
                  "evaluations,ms,x,y,z",
                  "0,0,0,0,0,0,0,0,0,0,0.000,1,0,0",
                  ::testing::MatchesRegex("1,0.5,50,-50,0,0,0,0,1,4,[0-9.]+,1,-1.25,0"),
                  ::testing::MatchesRegex("2,1,200,-200,0,0,0,0,1,4,[0-9.]+,1,-5,0")));
}

TEST_F(Export, AClothFileStartsWhereTheRunEnded) {
  ExportOptions options;
  const std::string text = kSwinging +
                           "Jitter 0.1\nHole 3 3\nAt 0.1 Cut -1 1.5 2.2 1.7\nAt 0.1 Free 5 0\nAt 0.1 G 5\n"
                           "Ramp 0 0.8 Move 0 0 2 0 0\nAt 1.4 Free 0 0\nBox 0 -9 0 1 2 3 velocity 1 0 0 spin "
                           "1 2 3 rotate 10 20 30";
  options.timeline = parseScene(text).timeline;
  const Frame last = run(text, 20, {"a.cloth"}, options).back();
  Engine resumed(loadScene(folder / "a.cloth").scene);
  const Frame start = resumed.frame();
  EXPECT_EQ(start.positions, last.positions);
  EXPECT_EQ(*start.topology->edges, *last.topology->edges);
  EXPECT_EQ(start.pins.size(), 1U);
  EXPECT_EQ(start.scene->world.gravity.y, -5);
  EXPECT_LT(glm::distance(start.obstacles[0].centre, last.obstacles[0].centre), 1e-12);
  EXPECT_NEAR(std::abs(glm::dot(start.obstacles[0].rotation, last.obstacles[0].rotation)), 1, 1e-12);

  runSteps(resumed, 49);
  EXPECT_NEAR(placeOf(resumed, 0, 0).x, 2, 1e-6);
  runSteps(resumed, 2);
  EXPECT_TRUE(resumed.frame().pins.empty());
}

TEST_F(Export, AClothFileHasAFigureAsItStood) {
  const Frame last = run("Size 2 2\nBase 9 0 0\nMesh mannequin.glb play from 0.5 loop spin 1 2 3\nTurn 0 10 "
                         "20 30\nAttach 0 0 to 0",
                         20, {"a.cloth"})
                         .back();
  const Frame start = Engine(loadScene(folder / "a.cloth").scene).frame();
  EXPECT_EQ(start.pins.at(0).obstacle, 0);
  EXPECT_EQ(verticesAt(start.scene->obstacles[0], 0),
            verticesAt(last.scene->obstacles[0], last.obstacles[0].age));
  EXPECT_NEAR(std::abs(glm::dot(start.obstacles[0].rotation, last.obstacles[0].rotation)), 1, 1e-12);
}

TEST_F(Export, AClothFileHasEachEventOnceWhereverTheRunEnds) {
  std::string text = "Size 1 1\nRamp 0.11 9 G 0\n";
  for (int half = 0; half < 40; ++half) text += "At " + std::to_string(half) + "/100 Floor -99\n";
  ExportOptions options;
  options.timeline = parseScene(text).timeline;
  for (int steps = 0; steps < 20; ++steps) {
    run(text, steps, {"a.cloth"}, options);
    const Scene saved = loadScene(folder / "a.cloth").scene;
    EXPECT_EQ(saved.obstacles.size() + saved.timeline.size(), 41U) << steps;
  }
}

TEST_F(Export, NothingIsReplacedUntilItIsFinished) {
  const Sample sample{engineOf(kSwinging).frame()};
  for (const std::string name : {"a.pc2", "a.obj", "a.glb", "a.usda", "a.csv", "a.cloth"}) {
    makeExporter(folder.write(name, "old"))->add(sample);
    EXPECT_EQ(folder.read(name), "old");
  }
  EXPECT_EQ(folder.names().size(), 6U);
}

TEST_F(Export, RefusesWhatItCannotWriteBeforeAnyFrame) {
  EXPECT_THROW(makeExporter(folder / "a.fbx"), InputError);
  EXPECT_THROW(makeExporter(folder / "a_%04d.pc2"), InputError);
  EXPECT_THROW(makeExporter(folder / "missing/a_%04d.obj"), SystemError);
  EXPECT_THAT([&] { makeExporter(folder / "a.png"); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("sim render")));
}

}  // namespace
}  // namespace cloth::testing
