// Scenes and edits to text. Numbers read back exactly. Paths are relative to `folder`, or absolute if it is
// empty.
#pragma once

#include <filesystem>
#include <string>

#include "scene/scene.hpp"

namespace cloth {

/// Text that loads to tidied(scene), so that equal scenes print the same.
std::string printScene(const Scene& scene, const std::filesystem::path& folder = {});

/// One line, with no newline. It does not say which sheet it acts on.
std::string printEdit(const Edit& edit, const std::filesystem::path& folder = {});
std::string printEvent(const Event& event, const std::filesystem::path& folder = {});

/// Writes printScene to `file`, with paths relative to it. Throws SystemError, leaving an old file whole, or
/// InputError if `file` is one of the scene's own images or meshes.
void saveScene(const Scene& scene, const std::filesystem::path& file);

}  // namespace cloth
