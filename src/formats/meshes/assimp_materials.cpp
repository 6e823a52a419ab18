#include "formats/meshes/assimp_materials.hpp"

#include <assimp/scene.h>

#include <algorithm>
#include <climits>
#include <map>

#include "core/input_file.hpp"
#include "formats/images/image_import.hpp"

namespace cloth {
namespace {

Image checkedImage(std::string_view bytes) {
  checkImage(bytes);
  return decodeImage(bytes);
}

/// An FBX often has the path that the texture had on its author's machine.
std::filesystem::path textureFile(std::string written, const std::filesystem::path& folder) {
  std::ranges::replace(written, '\\', '/');
  const std::filesystem::path path = pathFromUtf8(written);
  for (const std::filesystem::path& file : {folder / path, folder / path.filename()}) {
    if (std::error_code unknown; is_regular_file(file, unknown)) return file;
  }
  return {};
}

ImageAsset textureNamed(const aiScene& scene, const aiString& name, const std::filesystem::path& folder) {
  if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str())) {
    if (embedded->mHeight > 0) return {};  // bare texels, which none of our formats holds
    std::string bytes(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
    return {{},
            std::make_shared<const LazyImage>([bytes = std::move(bytes)] { return checkedImage(bytes); })};
  }
  const std::filesystem::path file = textureFile(name.C_Str(), folder);
  if (file.empty()) return {};
  return {file, std::make_shared<const LazyImage>([file] { return checkedImage(readFile(file, INT_MAX)); })};
}

}  // namespace

std::vector<Rig::Material> materialsOfScene(const aiScene& scene, const std::filesystem::path& folder) {
  std::vector<Rig::Material> materials;
  std::map<std::string, ImageAsset> textures;
  for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) {
    Rig::Material& material = materials.emplace_back();
    if (aiString name; source->GetTexture(aiTextureType_DIFFUSE, 0, &name) == aiReturn_SUCCESS) {
      if (!textures.contains(name.C_Str())) textures[name.C_Str()] = textureNamed(scene, name, folder);
      material.texture = textures[name.C_Str()];
    }
    // A glTF's texture is multiplied by its colour. Elsewhere a texture replaces the colour.
    aiColor4D color(1, 1, 1, 1);
    if (source->Get(AI_MATKEY_BASE_COLOR, color) != aiReturn_SUCCESS && !material.texture.content)
      source->Get(AI_MATKEY_COLOR_DIFFUSE, color);
    const glm::vec3 rgb(color.r, color.g, color.b);
    // White is what a file has that gives no colour, or that has left it to a texture which is missing.
    if (rgb != glm::vec3(1) && source->GetName() != aiString(AI_DEFAULT_MATERIAL_NAME)) material.color = rgb;
  }
  return materials;
}

}  // namespace cloth
