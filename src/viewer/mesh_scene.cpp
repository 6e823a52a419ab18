#include "viewer/mesh_scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/source_text.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "viewer/input/placement.hpp"
#include "viewer/rounding.hpp"

namespace cloth {
namespace {

/// How far the cloth falls, as a share of its size.
constexpr double kDrop = 0.1;

std::string inQuotes(const std::filesystem::path& file) {
  std::string text = "\"";
  for (const char letter : file.string()) text.append(letter == '"' ? 2 : 1, letter);
  return text + '"';
}

/// Messages name the made-up text, so that its line numbers are not taken for the mesh's.
LoadedScene readMadeUp(const std::string& text, const std::filesystem::path& mesh,
                       std::span<const std::string> overrides) {
  return readScene("Fabric cotton\n" + text, fmt::format("<scene for {}>", mesh.filename().string()),
                   overrides);
}

/// The floor comes to the mesh, so that exports lie where the file does.
LoadedScene sceneWithCloth(const std::filesystem::path& file, std::span<const std::string> overrides) {
  LoadedScene loaded = readMadeUp("Shape " + inQuotes(file), file, overrides);
  Scene& scene = loaded.scene;
  const ShapedMesh* mesh = scene.sheets.front().mesh.get();
  const auto isPlane = [](const Obstacle& obstacle) { return std::holds_alternative<Plane>(obstacle.shape); };
  if (mesh == nullptr || std::ranges::any_of(scene.obstacles, isPlane)) return loaded;
  applyEdit(scene,
            parseEdit(scene, fmt::format("Floor {}", mesh->low.y - rounded(kDrop * mesh->longestSide()))));
  return loaded;
}

LoadedScene sceneWithObstacle(const std::filesystem::path& file, std::span<const std::string> overrides) {
  const Obstacle fitted = fittedInto({{0, 0.4, 0}, 0.3}, loadMesh(file).mesh);
  const std::string text =
      fmt::format("Base -0.5 0.8 -0.5\nFloor 0\nMesh {} scale {} offset {} {} {}", inQuotes(file),
                  fitted.scale, fitted.offset.x, fitted.offset.y, fitted.offset.z);
  return readMadeUp(text, file, overrides);
}

}  // namespace

std::vector<std::string> meshExtensions() {
  return {".obj", ".stl", ".ply", ".gltf", ".glb", ".fbx", ".dae"};
}

bool isMeshFile(const std::filesystem::path& file) {
  return std::ranges::count(meshExtensions(), lowerCase(file.extension().string())) > 0;
}

LoadedScene loadSceneOrMesh(const std::filesystem::path& file, std::span<const std::string> overrides,
                            TextureDecoding textures, MeshUse use) {
  if (!isMeshFile(file)) return loadScene(file, overrides, textures);
  LoadedScene loaded =
      use == MeshUse::Cloth ? sceneWithCloth(file, overrides) : sceneWithObstacle(file, overrides);
  loaded.name = file.filename().string();
  if (std::error_code unknown; exists(file, unknown)) loaded.file = absolute(file);
  return loaded;
}

}  // namespace cloth
