// Keeps an output from replacing a file that its own scene is made of.
#pragma once

#include <filesystem>
#include <set>

#include "core/numbered_path.hpp"
#include "formats/parser.hpp"

namespace cloth {

class OverwriteGuard {
 public:
  OverwriteGuard() = default;
  /// Guards the scene's images and meshes with their side files, those of its timeline too, and its own file.
  explicit OverwriteGuard(const Scene& scene, std::filesystem::path sceneFile = {});
  explicit OverwriteGuard(const LoadedScene& loaded);

  /// Throws InputError if writing `output` would replace one of them, under any name or through a link. Of a
  /// sequence, the files with these numbers count. A .cloth may replace the scene's own file.
  void check(const std::filesystem::path& output, NumberRange numbers = {}) const;
  const std::set<std::filesystem::path>& assetFiles() const { return assetFiles_; }

 private:
  void checkFile(const std::filesystem::path& output, bool maySaveScene) const;

  std::filesystem::path sceneFile_;
  std::set<std::filesystem::path> assetFiles_;
};

/// Where the old text is kept if writing `output` replaces the scene's own file; or else nothing.
std::optional<std::filesystem::path> backupFor(const std::filesystem::path& output,
                                               const std::filesystem::path& sceneFile);

}  // namespace cloth
