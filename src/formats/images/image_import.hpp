// PNG and JPEG files to pixels. Faults throw an InputError that gives the cause alone.
#pragma once

#include <string_view>

#include "core/image.hpp"

namespace cloth {

/// Checks what can be known without decoding: the format, the size, and that the file is not cut short.
void checkImage(std::string_view bytes);

/// For bytes that passed checkImage. A photo is turned as its EXIF orientation says.
Image decodeImage(std::string_view bytes);

/// Whether a file with these first bytes is a PNG of colours with no alpha, which decodeImage would not turn.
bool startsUprightOpaquePng(std::string_view start);

}  // namespace cloth
