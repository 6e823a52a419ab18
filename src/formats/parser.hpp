// Text to scenes and edits. Bad input throws an InputError that lists up to 20 located errors, each with its
// line and a caret, ready to print.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/assets.hpp"
#include "scene/scene.hpp"

namespace cloth {

struct LoadedScene {
  Scene scene;
  std::string name;                   ///< "hanging.cloth"
  std::filesystem::path file;         ///< absolute; empty for a built-in example and for plain text
  std::vector<std::string> warnings;  ///< and notices; each is ready to print, but for its last newline
  /// The images and meshes that were read for it, with those of lines that later ones replace.
  std::vector<std::filesystem::path> assetFiles = {};
};

/// Loads a .cloth or .json file. A bare name that is not on disk is looked for among the examples.
/// `overrides` (--set) act as lines at the end of the file, on every sheet.
LoadedScene loadScene(const std::filesystem::path& file, std::span<const std::string> overrides = {},
                      TextureDecoding textures = TextureDecoding::AtOnce);

/// As loadScene, for bytes that are already read. `file` names them in messages, picks the format by its
/// extension, and anchors relative paths.
LoadedScene readScene(std::string_view bytes, const std::filesystem::path& file,
                      std::span<const std::string> overrides = {});

/// Reads .cloth text whose paths are relative to the working folder, and drops the warnings.
Scene parseScene(std::string_view text);

/// Reads one line, without `At` or `Ramp`, and checks that it fits `scene`.
Edit parseEdit(const Scene& scene, std::string_view line, int sheet = Edit::kEverySheet);

/// Reads one `At` or `Ramp` line, and checks that it fits `scene`.
Event parseEvent(const Scene& scene, std::string_view line, int sheet = Edit::kEverySheet);

}  // namespace cloth
