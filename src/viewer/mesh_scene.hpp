// A mesh file that is opened where a scene is expected, and the scene that is made up around it.
#pragma once

#include "formats/parser.hpp"

namespace cloth {

enum class MeshUse {
  Cloth,     ///< it falls on a floor
  Obstacle,  ///< a sheet falls on it
};

/// A mesh file whose use the user has yet to choose.
struct MeshOffer {
  std::filesystem::path file;
  std::vector<std::string> overrides = {};  ///< the --set lines
};

std::vector<std::string> meshExtensions();
bool isMeshFile(const std::filesystem::path& file);

/// As loadScene, but it takes a mesh too.
LoadedScene loadSceneOrMesh(const std::filesystem::path& file, std::span<const std::string> overrides,
                            TextureDecoding textures = TextureDecoding::AtOnce, MeshUse use = MeshUse::Cloth);

}  // namespace cloth
