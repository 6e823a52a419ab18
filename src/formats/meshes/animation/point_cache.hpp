#pragma once

#include <filesystem>
#include <memory>

#include "scene/animation/animation.hpp"

namespace cloth {

/// Opens a .pc2 for a mesh with so many vertices. It reads through the file once, to check it, and from then
/// on holds only the few samples last asked for. Throws an InputError that gives the cause alone.
std::shared_ptr<const Animation> openPointCache(const std::filesystem::path& file, std::size_t vertexCount);

}  // namespace cloth
