// Saves a scene into the text that it came from.
#pragma once

#include <filesystem>
#include <string>

#include "scene/scene.hpp"

namespace cloth {

/// What the user wrote.
struct SceneText {
  std::string text;
  std::filesystem::path folder = {};  ///< where its paths start; empty for one that is built in
};

/// A text for `folder` that loads to the scene. It is the old one with only the lines that differ changed,
/// taken out or added. Where that fails, as it does if a file that the old one names has gone, it is all of
/// the old comments and then the scene as printScene has it.
std::string revisedText(const SceneText& old, const Scene& scene, const std::filesystem::path& folder);

}  // namespace cloth
