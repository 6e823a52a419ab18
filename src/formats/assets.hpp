// The images and meshes that a scene names. A bare name that is not in `folder` is looked for among the
// examples' files, and then keeps that bare name as its path. All throw InputError.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "cloth/error.hpp"
#include "scene/obstacle.hpp"

namespace cloth {

Asset<Image> loadImage(const std::filesystem::path& path, const std::filesystem::path& folder = {});
Mesh loadMesh(const std::filesystem::path& path, const std::filesystem::path& folder = {});

/// Finds and reads each file of a scene once, however many lines name it.
class AssetFinder {
 public:
  /// Relative paths are tried in each folder in turn. An empty folder is the working one.
  explicit AssetFinder(std::vector<std::filesystem::path> folders) : folders_(std::move(folders)) {}
  void addFolder(std::filesystem::path folder) { folders_.push_back(std::move(folder)); }

  Asset<Image> image(const std::string& written);
  Mesh mesh(const std::string& written);

  /// The names that were not on disk, and were found among the examples' files.
  const std::vector<std::string>& borrowed() const { return borrowed_; }

 private:
  template <typename Content>
  struct Cache {
    std::map<std::filesystem::path, std::shared_ptr<const Content>> contents;
    std::map<std::filesystem::path, InputError> refusals;
  };

  template <typename Content, typename Read>
  Asset<Content> readOnce(Cache<Content>& cache, const std::string& written, Read read);
  std::filesystem::path find(const std::string& written) const;
  std::string bytesOf(const std::filesystem::path& path);

  std::vector<std::filesystem::path> folders_;
  Cache<Image> images_;
  Cache<TriangleMesh> meshes_;
  std::vector<std::string> borrowed_;
};

}  // namespace cloth
