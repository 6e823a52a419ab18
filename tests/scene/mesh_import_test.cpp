#include "formats/meshes/mesh_import.hpp"

#include <rapidcheck.h>

#include <glm/geometric.hpp>
#include <numbers>

#include "scene_testing.hpp"

namespace cloth {
namespace {

using ::testing::AllOf;

TriangleMesh surfaceOf(const std::string& bytes, const std::filesystem::path& name) {
  return weldedSurface(importMesh(bytes, name).mesh);
}

double areaOfMesh(const TriangleMesh& mesh) {
  double area = 0;
  for (const auto& [a, b, c] : mesh.triangles) {
    area +=
        glm::length(glm::cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a])) / 2;
  }
  return area;
}

template <typename Number>
std::string bytesOf(std::initializer_list<Number> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

// The same right triangle, of area 3, in every format.
const std::string kCorners = bytesOf<float>({0, 0, 0, 2, 0, 0, 0, 3, 0});
const std::string kObj = "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n";
const std::string kTextStl =
    "solid t\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 3 "
    "0\nendloop\nendfacet\nendsolid t\n";
const std::string kBinaryStl = std::string(80, ' ') + bytesOf<std::uint32_t>({1}) +
                               bytesOf<float>({0, 0, 1}) + kCorners + std::string(2, '\0');
const std::string kPlyHeader =
    " 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
    "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
const std::string kTextPly = "ply\nformat ascii" + kPlyHeader + "0 0 0\n2 0 0\n0 3 0\n3 0 1 2\n";
const std::string kBinaryPly =
    "ply\nformat binary_little_endian" + kPlyHeader + kCorners + '\3' + bytesOf<int>({0, 1, 2});

std::string gltfText(const std::string& uri, const std::string& node = "") {
  return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0)" + node +
         R"(}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
    "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
    "bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"byteLength":36)" +
         uri + "}]}";
}

std::string glbBytes() {
  std::string json = gltfText("");
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto length = static_cast<std::uint32_t>(json.size());
  return "glTF" + bytesOf<std::uint32_t>({2, length + 64, length}) + "JSON" + json +
         bytesOf<std::uint32_t>({36, 0x4E4942}) + kCorners;
}

const std::vector<std::pair<std::string, std::string>> kEveryFormat{
    {"t.obj", kObj},     {"t.stl", kTextStl},   {"T.STL", kBinaryStl},
    {"t.ply", kTextPly}, {"b.ply", kBinaryPly}, {"t.glb", glbBytes()}};

std::string importError(const std::string& bytes, const std::string& name) {
  return inputErrorOf([&] { surfaceOf(bytes, name); });
}

TEST(MeshImport, ReadsEveryFormat) {
  for (const auto& [name, bytes] : kEveryFormat) EXPECT_EQ(areaOfMesh(surfaceOf(bytes, name)), 3) << name;
}

TEST(MeshImport, FindsSideFilesAndPlacesNodes) {
  const ScratchFolder folder;
  folder.write("side files/t.bin", kCorners);
  const std::string text = gltfText(R"(,"uri":"t.bin")", R"(,"scale":[2,2,2])");
  EXPECT_EQ(areaOfMesh(surfaceOf(text, folder / "side files/t.gltf")), 12);
  EXPECT_THAT(importError(text, "t.gltf"), HasSubstr("t.bin"));
}

TEST(MeshImport, ReadsObjAsProgramsAndPeopleWriteIt) {
  const TriangleMesh clean = surfaceOf(kObj, "t.obj");
  for (const std::string& text :
       std::vector<std::string>{"\xEF\xBB\xBF" + kObj, "v 0 0 0\rv 2 0 0\rv 0 3 0\rf 1 2 3",
                                "mtllib gone.mtl\r\nusemtl red\r\n  v\t0 0 0 # origin\r\nv +2. 0 0 1 0 "
                                "0\r\nv 0 3e0 0\r\nf -3 -2 \\\r\n -1\r\n",
                                "f 1/1/1 2//1 3/9\nv 0 0 0\nv 2,0 0 0\nv 0 3 0\nl 1 2\n"}) {
    const TriangleMesh mesh = surfaceOf(text, "t.obj");
    EXPECT_EQ(mesh.vertices, clean.vertices) << text;
    EXPECT_EQ(mesh.triangles, clean.triangles) << text;
  }
}

std::string withReplaced(std::string text, std::string_view old, std::string_view fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size()))
    text.replace(at, old.size(), fresh);
  return text;
}

const std::string kInlineBuffer = R"(,"uri":"data:;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQEAAAAAA")";

TEST(MeshImport, TextReadsAlikeHoweverItIsSpaced) {
  std::vector<std::array<std::string, 2>> files{
      {"t.stl", withReplaced(withReplaced(kTextStl, "vertex", "VERTEX"), "solid", "SOLID")},
      {"t.ply", withReplaced(kTextPly, "float z", "FLOAT Z")},
      {"t.ply", withReplaced(kTextPly, "3 0 1 2", "3.0 0.0 1.0 2e0")},
      {"t.gltf", "// by hand\n" + gltfText(kInlineBuffer)}};
  for (const auto& [name, text] : std::span(kEveryFormat).first(4)) {
    if (text == kBinaryStl) continue;
    for (const char* blank : {"\u00A0", "\xA0", "\u3000"})
      files.push_back({name, withReplaced(text, " 0", blank + std::string("0"))});
    for (const char* end : {"\n  ", "\n \n", "\n\f", "\n\uFEFF", "\n# vertex 7 8 9\n"})
      files.push_back({name, withReplaced(text, "\n", end)});
    files.push_back({name, "\n" + text + "\x1A"});
  }
  for (const auto& [name, text] : files) {
    const MeshFile file = importMesh(text, name);
    EXPECT_EQ(file.mesh.vertices, (std::vector<glm::vec3>{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}})) << text;
    EXPECT_THAT(file.mesh.corners, testing::ElementsAre(0, 1, 2)) << text;
    EXPECT_THAT(file.warnings, testing::IsEmpty()) << text;
  }
}

TEST(MeshImport, AGroupKeepsTheWideSpaceInItsName) {
  const PolygonMesh mesh = importMesh("o left\u3000arm\n" + kObj, "t.obj", MeshDetail::Whole).mesh;
  EXPECT_EQ(mesh.groups.at(0).name, "left\u3000arm");
}

TEST(MeshImport, WhatMayBeMisreadGetsAWarningWithItsPlace) {
  const std::string clip = R"(}],"animations":[{"channels":[{"target":{"node":0,"path":"Scale"}}])";
  const std::vector<std::array<std::string, 3>> cases{
      {"a.obj", kObj + "F 3 2 1\n", "line 5: 'F' is no keyword"},
      {"a.obj", kObj + "v1 1 1\n", "line 5: 'v1' is no keyword"},
      {"a.stl", withReplaced(kTextStl, "endloop", "vertex 1 1 1\nendloop"),
       "line 9: this facet has 4 vertices"},
      {"a.ply", withReplaced(kTextPly, "float z", "float w"), "lacks a vertex's x, y or z"},
      {"a.ply", withReplaced(kTextPly, "3 0 1 2", "3 1 2"), "line 13: this line has fewer numbers"},
      {"a.ply", kTextPly + "3 2 1 0\n", "line 14: this is more than the header promises"},
      {"a.gltf", gltfText(kInlineBuffer, R"(,"translation":[1,2])"),
       "translation of node 0 is not 3 numbers"},
      {"a.gltf", gltfText(kInlineBuffer, clip), "the path 'Scale' is not translation"}};
  for (const auto& [name, text, cause] : cases)
    EXPECT_THAT(importMesh(text, name).warnings, testing::ElementsAre(HasSubstr(cause))) << text;
}

TEST(MeshImport, ConcaveFaceKeepsItsNotchWhereverItStarts) {
  const std::string corners = "v 0 0 0\nv 3 0 0\nv 3 0 3\nv 2 0 3\nv 2 0 1\nv 1 0 1\nv 1 0 3\nv 0 0 3\n";
  const std::string dart = "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\n";
  for (const auto& [vertices, count, area] : {std::tuple(corners, 8, 7.0), std::tuple(dart, 4, 4.0)}) {
    for (int first = 0; first < count; ++first) {
      std::string text = vertices + "f";
      for (int k = 0; k < count; ++k) text.append(" ").append(std::to_string(1 + (first + k) % count));
      EXPECT_DOUBLE_EQ(areaOfMesh(surfaceOf(text, "notch.obj")), area) << text;
    }
  }
}

TEST(MeshImport, WeldsVerticesAndDropsEmptyFaces) {
  const TriangleMesh mesh = surfaceOf(kObj + "v 2 0 0\nv 2 3 0\nv 0 3 -0\nf 4 5 6\nf 2 4 5\n", "t.obj");
  EXPECT_EQ(mesh.vertices.size(), 4);
  EXPECT_EQ(mesh.triangles.size(), 2);
}

TEST(MeshImport, DamageGetsTheFileAndTheCause) {
  const ScratchFolder folder;
  const std::string plyStart = "ply\nformat ascii" + kPlyHeader;
  const std::vector<std::array<std::string, 3>> cases{
      {"a.obj", "", "empty"},
      {"a.obj", "v 0 0 0\n", "no faces"},
      {"a.obj", "v 0 0 0\nv 1 0\n" + kObj, "line 2: a vertex needs three"},
      {"a.obj", "v 0 nan 0\n" + kObj, "line 1: 'nan' is not a finite number"},
      {"a.obj", "v 0 1e99 0\n" + kObj, "line 1: '1e99' is not a finite number"},
      {"a.obj", kObj + "f 1 2 4\n", "line 5: there is no vertex 4"},
      {"a.obj", kObj + "f 0 1 2\n", "line 5: there is no vertex 0"},
      {"a.obj", kObj + "f 1 2\n", "line 5: a face needs three"},
      {"a.stl", kBinaryStl.substr(0, 100), "cut short"},
      {"a.stl", kTextStl.substr(0, 67), "cut short"},
      {"a.gltf", "o a\n" + kObj, "line 1: not valid JSON"},
      {"a.glb", glbBytes().substr(0, 40), "cut short"},
      {"a.glb", glbBytes().substr(0, glbBytes().find("BIN") - 4), "cut short"},
      {"a.glb", glbBytes().substr(0, glbBytes().size() - 1), "cut short"},
      {"a.ply", plyStart + "0 0 0\n", "cut short"},
      {"a.ply", plyStart + "0 0 0\n2 0\n0 3 0\n3 0 1 2\n", "line 11"},
      {"a.ply", plyStart + "0 0 0\n2 0 0\n0 3 0\n3 0 1 7\n", "out of range"},
      {"a.ply", "ply\nformat ascii 1.0\nelement face 5000001\n", "limit of 5000000 triangles"},
      {"a.ply", "ply\nformat ascii 1.0\nelement vertex 3\nelement vertex 9\n",
       "line 4: this is a second list of vertices"},
      {"a.ply", "ply\nformat ascii 1.0\nelement face 1\nelement tristrips 3\n",
       "line 4: this is a second list of faces"},
      {"a.ply", "ply\nformat ascii 1.0\nelement face 1\nproperty list uchar float texcoord\nend_header\n0\n",
       "no list called vertex_indices"},
      {"a.gltf", "{\"asset\":", "a.gltf"},
      {"a.gltf", "{\"asset\":{},\n\"scene\":NaN}", "line 2: not valid JSON"},
      {"a.gltf", "{\"name\":\"caf\xE9\"}", "a string is not UTF-8"},
      {"a.obj", "V 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n", "line 1: 'V' is no keyword"},
      {"a.fbx", kObj, "FBX"},
      {"a.dae", "<COLLADA><asset>", "malformed XML"},
      {"a.3ds", kObj, "must end in .obj"}};
  for (const auto& [name, bytes, cause] : cases) {
    folder.write(name, bytes);
    EXPECT_THAT(errorIn("Mesh " + name, folder / "a.cloth"), AllOf(HasSubstr(name), HasSubstr(cause)));
  }
}

TEST(MeshImport, FileCutAnywhereIsRefusedOrWhole) {
  for (const auto& [name, bytes] : kEveryFormat) {
    for (std::size_t length = 0; length < bytes.size(); ++length) {
      const std::string part = bytes.substr(0, length);
      if (importError(part, name) == "no error") {
        EXPECT_EQ(areaOfMesh(surfaceOf(part, name)), 3) << name << " cut to " << length;
      }
    }
  }
}

TEST(MeshImport, AnObjKeepsItsOwnVerticesAndFaces) {
  const PolygonMesh mesh =
      importMesh("v 9 9 9\nv 1 0 0\nv 0 0 0\nv 1 1 0\nv 0 1 0\nv 1 0 0\nf 3 2 4 5\nf 6 4 3\n", "t.obj").mesh;
  EXPECT_EQ(mesh.vertices,
            (std::vector<glm::vec3>{{9, 9, 9}, {1, 0, 0}, {0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {1, 0, 0}}));
  EXPECT_THAT(mesh.corners, testing::ElementsAre(2, 1, 3, 4, 5, 3, 2));
  EXPECT_THAT(mesh.faceEnds, testing::ElementsAre(4, 7));
}

TEST(MeshImport, AnyStarShapedFaceIsCoveredExactlyOnce) {
  EXPECT_TRUE(rc::check([] {
    const int count = *rc::gen::inRange(4, 40);
    std::vector<glm::vec3> vertices;
    std::vector<std::uint32_t> face;
    for (int i = 0; i < count; ++i) {
      const double angle = 2 * std::numbers::pi * i / count;
      const double radius = *rc::gen::resize(100, rc::gen::inRange(1, 6));
      vertices.emplace_back(radius * std::cos(angle), 0, -radius * std::sin(angle));
      face.push_back(i);
    }
    double area = 0;
    for (int i = 0; i < count; ++i) area += glm::cross(vertices[i], vertices[(i + 1) % count]).y / 2;
    TriangleMesh mesh{vertices, {}};
    triangulateFace(vertices, face, mesh.triangles);
    RC_ASSERT(std::ssize(mesh.triangles) == count - 2);
    RC_ASSERT(std::abs(areaOfMesh(mesh) - area) < 1e-5 * area);
  }));
}

}  // namespace
}  // namespace cloth
