// The images, meshes and patterns that a scene names. A bare name that is not on disk is looked for among
// the examples' files, and then keeps that bare name as its path. All throw InputError.
#pragma once

#include <climits>
#include <filesystem>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "cloth/error.hpp"
#include "scene/obstacle.hpp"

namespace cloth {

/// A texture's size and structure are always checked when it is loaded. Decoding it then too finds any damage
/// within; a program that may draw nothing saves the time and the memory.
enum class TextureDecoding { AtOnce, OnDemand };

struct MeshFile;

struct MeshAsset {
  Mesh mesh;
  std::vector<std::string> warnings;
  std::string clipNotice = {};  ///< what to say if it is left still, though its file has clips
};

struct ShapeAsset {
  Asset<PolygonMesh> file;
  std::vector<std::string> warnings;
};

ImageAsset loadImage(const std::filesystem::path& path);
MeshAsset loadMesh(const std::filesystem::path& path);
ShapeAsset loadShape(const std::filesystem::path& path);

/// Finds and reads each file of a scene once, however many lines name it.
class AssetFinder {
 public:
  /// Relative paths are tried in each folder in turn. An empty folder is the working one.
  explicit AssetFinder(std::vector<std::filesystem::path> folders,
                       TextureDecoding textures = TextureDecoding::AtOnce)
      : folders_(std::move(folders)), textures_(textures) {}
  void addFolder(std::filesystem::path folder) { folders_.push_back(std::move(folder)); }

  bool exists(const std::string& written) const { return !find(written).empty(); }
  /// Decoded at once.
  ImageAsset image(const std::string& written);
  ImageAsset texture(const std::string& written);
  MeshAsset mesh(const std::string& written);
  /// For a mesh that has loaded. The result's Playback has the defaults. No `clip` is the first.
  Mesh playingMesh(const std::string& written, const std::string& clip);
  Mesh cachedMesh(const std::string& written, const std::string& cache);
  ShapeAsset shape(const std::string& written);
  Asset<Pattern> pattern(const std::string& written);

  /// The names that were not on disk, and were found among the examples' files.
  const std::vector<std::string>& borrowed() const { return borrowed_; }
  /// Those on disk, and their side files.
  std::vector<std::filesystem::path> filesRead() const;

 private:
  /// What each file gave, or why it was refused.
  template <typename Content>
  using Cache = std::map<std::filesystem::path, std::variant<Content, InputError>>;

  template <typename Content, typename Read>
  Content readOnce(Cache<Content>& cache, const std::string& written, Read read);
  ImageAsset openImage(const std::string& written, TextureDecoding decoding);
  /// Empty if there is no such file.
  std::filesystem::path find(const std::string& written) const;
  std::string bytesOf(const std::filesystem::path& path, std::uintmax_t limit = INT_MAX);

  std::vector<std::filesystem::path> folders_;
  TextureDecoding textures_;
  Cache<ImageAsset> images_;
  Cache<MeshAsset> meshes_;
  Cache<ShapeAsset> shapes_;
  Cache<Asset<Pattern>> patterns_;
  std::map<std::filesystem::path, std::shared_ptr<const MeshFile>> filesWithClips_;
  std::map<std::string, Cache<Mesh>> playingMeshes_;           ///< by clip
  std::map<std::filesystem::path, Cache<Mesh>> cachedMeshes_;  ///< by mesh
  std::vector<AssetPath> read_;
  std::vector<std::string> borrowed_;
};

}  // namespace cloth
