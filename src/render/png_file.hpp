#pragma once

#include <filesystem>

#include "sheet.hpp"

namespace cloth {

/// Leaves out alpha if the image is opaque. Throws SystemError, leaving an old file whole.
void writePng(const Image& image, const std::filesystem::path& file);

}  // namespace cloth
