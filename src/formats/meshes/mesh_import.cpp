#include "formats/meshes/mesh_import.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <cmath>
#include <glm/geometric.hpp>
#include <numeric>
#include <tuple>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/mesh_import_guards.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {
namespace {

std::string assimpName(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// Serves the mesh from memory, and its side files from the disk.
class MeshFiles : public Assimp::DefaultIOSystem {
 public:
  MeshFiles(std::string name, std::string_view bytes) : name_(std::move(name)), bytes_(bytes) {}
  bool Exists(const char* file) const override { return file == name_ || isOnDisk(file); }
  Assimp::IOStream* Open(const char* file, const char* mode) override {
    if (file != name_) return isOnDisk(file) ? DefaultIOSystem::Open(file, mode) : nullptr;
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes_.data()), bytes_.size());
  }

 private:
  static bool isOnDisk(std::string_view file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(std::u8string(file.begin(), file.end()), ignored);
  }

  std::string name_;
  std::string_view bytes_;
};

struct MeshInstance {
  const aiMesh* mesh;
  aiMatrix4x4 transform;
};

std::vector<MeshInstance> meshInstances(const aiScene& scene) {
  std::vector<MeshInstance> instances;
  std::size_t faces = 0;
  std::vector<std::pair<const aiNode*, aiMatrix4x4>> pending{{scene.mRootNode, {}}};
  while (!pending.empty()) {
    const auto [node, parent] = pending.back();
    pending.pop_back();
    const aiMatrix4x4 transform = parent * node->mTransformation;
    for (unsigned i = 0; i < node->mNumMeshes; ++i) {
      instances.push_back({scene.mMeshes[node->mMeshes[i]], transform});
      faces += instances.back().mesh->mNumFaces;
      checkTriangleCount(faces);
    }
    for (unsigned i = 0; i < node->mNumChildren; ++i) pending.emplace_back(node->mChildren[i], transform);
  }
  return instances;
}

/// Three corners for each triangle.
std::vector<glm::vec3> triangleCorners(const aiScene& scene) {
  std::vector<glm::vec3> corners;
  for (const auto& [mesh, transform] : meshInstances(scene)) {
    const bool mirrored = transform.Determinant() < 0;
    for (unsigned f = 0; f < mesh->mNumFaces; ++f) {
      if (mesh->mFaces[f].mNumIndices != 3) continue;
      std::array<glm::vec3, 3> triangle;
      for (int k = 0; k < 3; ++k) {
        const aiVector3D p = transform * mesh->mVertices[mesh->mFaces[f].mIndices[mirrored ? 2 - k : k]];
        if (!std::isfinite(p.x + p.y + p.z)) throw InputError("a vertex is not a finite number");
        triangle[k] = {p.x, p.y, p.z};
      }
      const glm::dvec3 first(triangle[0]);
      if (glm::cross(glm::dvec3(triangle[1]) - first, glm::dvec3(triangle[2]) - first) == glm::dvec3(0))
        continue;
      corners.insert(corners.end(), triangle.begin(), triangle.end());
    }
  }
  return corners;
}

/// Joins corners at the same place, so that a closed surface is known to be closed.
TriangleMesh weldCorners(const std::vector<glm::vec3>& corners) {
  std::vector<std::uint32_t> order(corners.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::sort(order, {},
                    [&](std::uint32_t i) { return std::tuple(corners[i].x, corners[i].y, corners[i].z); });
  TriangleMesh mesh;
  mesh.triangles.resize(corners.size() / 3);
  for (const std::uint32_t corner : order) {
    if (mesh.vertices.empty() || mesh.vertices.back() != corners[corner])
      mesh.vertices.push_back(corners[corner]);
    mesh.triangles[corner / 3][corner % 3] = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
  }
  return mesh;
}

TriangleMesh readMeshBytes(std::string_view bytes, std::filesystem::path name) {
  const std::string extension = lowerCase(assimpName(name.extension()));
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (bytes.empty()) throw InputError("it is empty");

  std::string obj;
  if (extension == ".obj") {
    obj = plainObj(bytes);
    bytes = obj;
  } else if (extension == ".ply") {
    checkPly(bytes);
  } else if (extension == ".stl") {
    checkStl(bytes);
  } else if (extension == ".gltf" || extension == ".glb") {
    checkTrianglesOfGltf(bytes);
  } else {
    throw InputError("its name must end in .obj, .stl, .ply, .gltf or .glb");
  }

  const std::string file = assimpName(name.replace_extension(extension));
  Assimp::Importer importer;
  importer.SetIOHandler(new MeshFiles(file, bytes));  // the importer owns it
  const aiScene* scene = importer.ReadFile(file, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
  if (scene == nullptr) throw InputError(importer.GetErrorString());
  TriangleMesh mesh = weldCorners(triangleCorners(*scene));
  if (mesh.triangles.empty()) throw InputError("it has no faces");
  return mesh;
}

}  // namespace

TriangleMesh importMesh(std::string_view bytes, const std::filesystem::path& name) {
  try {
    return readMeshBytes(bytes, name);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot read the mesh '{}': {}", assimpName(name), error.what()));
  }
}

}  // namespace cloth
