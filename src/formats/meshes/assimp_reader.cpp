#include "formats/meshes/assimp_reader.hpp"

#include <assimp/BaseImporter.h>
#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <optional>
#include <set>

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "formats/meshes/assimp_clips.hpp"
#include "formats/meshes/assimp_materials.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {
namespace {

/// Serves the mesh from memory, and its side files from there or from the disk.
class MeshFiles : public Assimp::IOSystem {
 public:
  MeshFiles(std::string name, std::string_view bytes, const MemoryFiles& sideFiles)
      : name_(std::move(name)), bytes_(bytes), sideFiles_(sideFiles) {}

  bool Exists(const char* file) const override { return inMemory(file) || isOnDisk(file); }
  Assimp::IOStream* Open(const char* file, const char* mode) override {
    if (const std::optional<std::string_view> bytes = inMemory(file))
      return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
    return isOnDisk(file) ? disk_.Open(file, mode) : nullptr;
  }
  void Close(Assimp::IOStream* stream) override { delete stream; }
  char getOsSeparator() const override { return disk_.getOsSeparator(); }

 private:
  std::optional<std::string_view> inMemory(std::string_view file) const {
    if (file == name_) return bytes_;
    const auto found = sideFiles_.find(std::string(file.substr(file.find_last_of("/\\") + 1)));
    return found == sideFiles_.end() ? std::nullopt : std::optional(found->second);
  }

  static bool isOnDisk(std::string_view file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(pathFromUtf8(file), ignored);
  }

  std::string name_;
  std::string_view bytes_;
  const MemoryFiles& sideFiles_;
  Assimp::DefaultIOSystem disk_;
};

/// Assimp would offer a damaged file to each of its fifty loaders, and some of those write out of bounds.
void keepLoadersOf(const std::string& extension, Assimp::Importer& importer) {
  for (std::size_t index = importer.GetImporterCount(); index-- > 0;) {
    Assimp::BaseImporter* loader = importer.GetImporter(index);
    std::set<std::string> extensions;
    loader->GetExtensionList(extensions);
    if (!extensions.contains(extension) && importer.UnregisterLoader(loader) == aiReturn_SUCCESS)
      delete loader;
  }
}

glm::vec3 fromAssimp(const aiVector3D& v) { return {v.x, v.y, v.z}; }

glm::mat4 fromAssimp(const aiMatrix4x4& m) {
  return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

NodeTransform takenApart(const aiMatrix4x4& matrix) {
  aiVector3D scale;
  aiQuaternion rotation;
  aiVector3D translation;
  matrix.Decompose(scale, rotation, translation);
  return {fromAssimp(translation), glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z)),
          fromAssimp(scale)};
}

void addPaint(const aiScene& scene, const std::filesystem::path& folder, Rig& rig) {
  const std::vector<Rig::Material> materials = materialsOfScene(scene, folder);
  for (std::size_t index = 0; index < rig.parts.size(); ++index) {
    const aiMesh& mesh = *scene.mMeshes[index];
    Rig::Part& part = rig.parts[index];
    if (mesh.mMaterialIndex < materials.size()) part.material = materials[mesh.mMaterialIndex];
    if (part.mesh.uvs.empty()) part.material.texture = {};
    for (const aiColor4D& color : std::span(mesh.mColors[0], mesh.HasVertexColors(0) ? mesh.mNumVertices : 0))
      part.colors.emplace_back(color.r, color.g, color.b);
  }
}

Rig::Part partOf(const aiMesh& source, const NodesByName& nodes) {
  Rig::Part part;
  PolygonMesh& mesh = part.mesh;
  for (const aiVector3D& vertex : std::span(source.mVertices, source.mNumVertices))
    mesh.vertices.push_back(fromAssimp(vertex));
  for (const aiVector3D& uv :
       std::span(source.mTextureCoords[0], source.HasTextureCoords(0) ? source.mNumVertices : 0))
    mesh.uvs.emplace_back(uv.x, uv.y);
  for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
    if (face.mNumIndices < 3) continue;
    if (kAssimpRenumbers && std::count(face.mIndices, face.mIndices + 3, face.mIndices[0]) == 3) continue;
    mesh.corners.insert(mesh.corners.end(), face.mIndices, face.mIndices + face.mNumIndices);
    mesh.endFace();
  }
  for (const aiAnimMesh* target : std::span(source.mAnimMeshes, source.mNumAnimMeshes)) {
    std::vector<glm::vec3>& offsets = part.morphOffsets.emplace_back();
    for (std::size_t i = 0; target->HasPositions() && i < mesh.vertices.size(); ++i)
      offsets.push_back(fromAssimp(target->mVertices[i]) - mesh.vertices[i]);
  }
  for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
    const auto node = nodes.find(bone->mName.C_Str());
    if (node == nodes.end()) continue;  // it is not in the scene
    Rig::Joint joint{node->second, fromAssimp(bone->mOffsetMatrix), {}};
    for (const aiVertexWeight& influence : std::span(bone->mWeights, bone->mNumWeights)) {
      if (influence.mWeight > 0) joint.influences.push_back({influence.mVertexId, influence.mWeight});
    }
    if (!joint.influences.empty()) part.joints.push_back(std::move(joint));
  }
  return part;
}

Rig rigOf(const aiScene& scene, const std::filesystem::path& name) {
  Rig rig;
  NodesByName nodes;
  std::vector<std::pair<const aiNode*, int>> pending{{scene.mRootNode, Rig::kNoParent}};
  while (!pending.empty()) {
    const auto [node, parent] = pending.back();
    pending.pop_back();
    const auto index = static_cast<int>(rig.parents.size());
    nodes[node->mName.C_Str()] = index;
    rig.parents.push_back(parent);
    rig.nodeNames.emplace_back(node->mName.C_Str());
    // There Assimp puts the unit and up axis of Collada and FBX, but a file's numbers are taken as they
    // stand.
    const bool isConversion =
        parent == Rig::kNoParent && (name.extension() == ".dae" || name.extension() == ".fbx");
    const aiMatrix4x4 toParent = isConversion ? aiMatrix4x4() : node->mTransformation;
    rig.defaultPose.nodeToParent.push_back(fromAssimp(toParent));
    rig.defaultTransforms.push_back(takenApart(toParent));
    for (const unsigned part : std::span(node->mMeshes, node->mNumMeshes)) {
      rig.instances.push_back({static_cast<int>(part), index});
      const aiMesh& mesh = *scene.mMeshes[part];
      std::vector<float>& weights = rig.defaultPose.morphWeights.emplace_back();
      for (const aiAnimMesh* target : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes))
        weights.push_back(target->mWeight);
    }
    for (unsigned child = node->mNumChildren; child-- > 0;)
      pending.emplace_back(node->mChildren[child], index);  // the first comes next
  }
  for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    Rig::Part& part = rig.parts.emplace_back(partOf(*mesh, nodes));
    part.names.emplace_back(mesh->mName.C_Str());
    if (mesh->mMaterialIndex < scene.mNumMaterials)
      part.names.emplace_back(scene.mMaterials[mesh->mMaterialIndex]->GetName().C_Str());
  }

  std::uint64_t triangles = 0;
  for (const Rig::Instance& instance : rig.instances)
    triangles += rig.parts[instance.part].mesh.triangleCount();
  checkTriangleCount(triangles);
  rig.clips = clipsOfScene(scene, nodes);
  // What Assimp reports for these two is a material of its own invention.
  if (name.extension() != ".stl" && name.extension() != ".ply") addPaint(scene, name.parent_path(), rig);
  return rig;
}

}  // namespace

Rig readWithAssimp(std::string_view bytes, const std::filesystem::path& name, const MemoryFiles& sideFiles) {
  const std::u8string utf8 = name.u8string();
  const std::string file(utf8.begin(), utf8.end());
  Assimp::Importer importer;
  keepLoadersOf(name.extension().string().substr(1), importer);
  importer.SetIOHandler(new MeshFiles(file, bytes, sideFiles));  // the importer owns it
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  const aiScene* scene = importer.ReadFile(file, aiProcess_ValidateDataStructure);
  if (scene == nullptr) throw InputError(importer.GetErrorString());
  return rigOf(*scene, name);
}

}  // namespace cloth
