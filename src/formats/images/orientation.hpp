// A camera stores its pixels as the sensor lay, and notes in the file's EXIF block how to turn them.
#pragma once

#include <string_view>

#include "core/image.hpp"

namespace cloth {

/// From 1, which is upright, to 8. A block that is missing or damaged says 1.
int orientationIn(std::string_view exif);

/// Of RGBA pixels that are stored in this orientation.
Image uprightImage(const std::uint8_t* pixels, int width, int height, int orientation);

}  // namespace cloth
