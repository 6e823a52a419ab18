#include "formats/overwrite_guard.hpp"

#include <fmt/format.h>

#include "core/output_file.hpp"
#include "core/source_text.hpp"

namespace cloth {
namespace {

bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code missing;
  return equivalent(one, other, missing);
}

}  // namespace

OverwriteGuard::OverwriteGuard(const Scene& scene, std::filesystem::path sceneFile)
    : sceneFile_(std::move(sceneFile)) {
  const auto guard = [&](const AssetPath& asset) {
    for (const std::filesystem::path& file : asset.withSideFiles()) {
      if (file.is_absolute()) assetFiles_.insert(file);  // the others are built in
    }
  };
  const auto guardMesh = [&](const Obstacle& obstacle) {
    const auto* mesh = std::get_if<Mesh>(&obstacle.shape);
    if (mesh) guard(mesh->path);
    if (mesh && mesh->playback) guard(mesh->playback->cache);
  };
  for (const Sheet& sheet : scene.sheets) {
    if (sheet.shape) guard(sheet.shape->path());
    const Appearance& look = sheet.appearance;
    for (const ImageAsset* image :
         {&sheet.outline.image, &look.texture, &look.frontTexture, &look.backTexture})
      guard(image->path);
  }
  for (const Obstacle& obstacle : scene.obstacles) guardMesh(obstacle);
  for (const Event& event : scene.timeline) {
    if (const auto* setting = std::get_if<Setting>(&event.edit.change)) guard(setting->image.path);
    if (const Obstacle* obstacle = obstacleIn(event.edit)) guardMesh(*obstacle);
  }
}

OverwriteGuard::OverwriteGuard(const LoadedScene& loaded)
    : sceneFile_(loaded.file), assetFiles_(loaded.assetFiles.begin(), loaded.assetFiles.end()) {}

void OverwriteGuard::check(const std::filesystem::path& output, NumberRange numbers) const {
  checkFile(output, sameWord(output.extension().string(), ".cloth"));
  if (const std::optional<std::filesystem::path> backup = backupFor(output, sceneFile_))
    checkFile(*backup, false);
  for (const NumberedFile& file : numberedFiles(output)) {
    if (numbers.contains(file.number)) checkFile(file.path, false);
  }
}

void OverwriteGuard::checkFile(const std::filesystem::path& output, bool maySaveScene) const {
  const std::filesystem::path destination = destinationOf(output);
  if (std::error_code unknown; !exists(destination, unknown)) return;
  const auto refusal = [&](const std::filesystem::path& input, std::string_view role) {
    return InputError(fmt::format("will not write '{}': that would overwrite '{}', {}; choose another name",
                                  output.string(), input.string(), role));
  };
  if (!maySaveScene && isSameFile(destination, sceneFile_)) throw refusal(sceneFile_, "the scene itself");
  for (const std::filesystem::path& input : assetFiles_) {
    if (isSameFile(destination, input)) throw refusal(input, "which the scene uses");
  }
}

std::optional<std::filesystem::path> backupFor(const std::filesystem::path& output,
                                               const std::filesystem::path& sceneFile) {
  std::filesystem::path destination = destinationOf(output);
  return isSameFile(destination, sceneFile) ? std::optional(destination += ".bak") : std::nullopt;
}

}  // namespace cloth
