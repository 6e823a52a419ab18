// The images and meshes that a scene names.
#pragma once

#include <concepts>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "core/image.hpp"

namespace cloth {

/// Where an asset came from: an absolute path, the bare name of a file of the examples, or nothing.
/// Copies share one list, so that a line which could name a file stays small.
class AssetPath {
 public:
  using Path = std::filesystem::path;

  AssetPath() = default;
  template <std::convertible_to<Path> Name>
  AssetPath(const Name& file, std::vector<Path> sideFiles = {}) {
    sideFiles.emplace(sideFiles.begin(), file);
    files_ = std::make_shared<const std::vector<Path>>(std::move(sideFiles));
  }

  Path file() const { return files_ ? files_->front() : Path(); }
  Path filename() const { return file().filename(); }
  bool empty() const { return !files_ || files_->front().empty(); }
  /// The file, and then those that it names in turn, such as a glTF's buffers.
  std::span<const Path> withSideFiles() const { return files_ ? *files_ : std::span<const Path>(); }
  bool operator==(const AssetPath& other) const { return files_ == other.files_ || file() == other.file(); }

 private:
  std::shared_ptr<const std::vector<Path>> files_;
};

/// A file, and what was read from it. Two are equal when they name the same file.
template <typename Content>
struct Asset {
  AssetPath path;
  std::shared_ptr<const Content> content;
  bool operator==(const Asset& other) const { return path == other.path; }
};

using ImageAsset = Asset<LazyImage>;

}  // namespace cloth
