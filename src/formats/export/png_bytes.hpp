#pragma once

#include <string>

#include "core/image.hpp"

namespace cloth {

/// The image as a PNG file, with no alpha channel if it is opaque.
std::string pngBytes(const Image& image);

}  // namespace cloth
