// The scene that a pattern's file stands for when it is opened by itself.
#pragma once

#include <filesystem>

#include "scene/builder/scene_builder.hpp"

namespace cloth {

/// `text` is the file's, and the diagnostics know it. Throws InputError.
void addPattern(std::string_view text, const std::filesystem::path& file, SceneBuilder& builder,
                Diagnostics& diagnostics);

/// Something to wear it, with a notice that says so.
void addMannequin(const char* place, SceneBuilder& builder, Diagnostics& diagnostics);

}  // namespace cloth
