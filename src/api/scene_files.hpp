#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "scene/scene.hpp"

namespace cloth {

/// The meshes, images and other files of a simulation as they were when it read them, so that it can take
/// them along. Copies are cheap.
class SceneFiles {
 public:
  /// Bytes, by their paths from some folder.
  using Bundle = std::map<std::string, std::string>;

  void keep(const Scene& scene);
  void keep(const Edit& edit);

  /// Writes a file into a temporary folder, which lasts as long as any copy of this. The readers need files.
  std::filesystem::path addPrivate(const std::filesystem::path& name, std::string_view bytes);
  /// Empty if there is none.
  std::filesystem::path privateFolder() const;
  Bundle privateFiles() const { return bundle(privateFolder()); }

  /// The folder from which no file's path leads upwards, or is a bare name like those of the examples' files.
  std::filesystem::path base() const;
  /// Those within a folder.
  Bundle bundle(const std::filesystem::path& folder) const;
  /// Returns the folder where the files now are: `origin`, if that has them all unchanged, or else the
  /// private one.
  std::filesystem::path unbundle(const Bundle& files, const std::filesystem::path& origin);

 private:
  class TemporaryFolder;

  void keepFile(const std::filesystem::path& file);

  /// Null for one that is too large to hold, such as a long point cache.
  std::map<std::filesystem::path, std::shared_ptr<const std::string>> bytes_;
  std::shared_ptr<const TemporaryFolder> folder_;
};

/// Makes the folders too.
void writeBundle(const SceneFiles::Bundle& files, const std::filesystem::path& folder);

}  // namespace cloth
