#include "formats/images/orientation.hpp"

#include <algorithm>

#include "core/binary_numbers.hpp"

namespace cloth {

int orientationIn(std::string_view exif) {
  constexpr std::uint32_t kOrientationTag = 0x0112;
  constexpr std::size_t kEntryBytes = 12;
  // The block is a TIFF file: its byte order, where its first directory is, and there a count and the
  // entries.
  const auto number = exif.starts_with("II") ? littleEndian : bigEndian;
  const std::size_t directory = number(exif, 4, 4);
  for (std::size_t i = 0; i < number(exif, directory, 2); ++i) {
    const std::size_t entry = directory + 2 + i * kEntryBytes;
    const std::uint32_t value = number(exif, entry + 8, 2);
    if (number(exif, entry, 2) == kOrientationTag && value >= 1 && value <= 8) return static_cast<int>(value);
  }
  return 1;
}

Image uprightImage(const std::uint8_t* pixels, int width, int height, int orientation) {
  const std::size_t bytes = std::size_t{4} * width * height;
  if (orientation == 1) return {width, height, {pixels, pixels + bytes}};
  const bool transposed = orientation >= 5;
  const bool fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image{transposed ? height : width, transposed ? width : height, std::vector<std::uint8_t>(bytes)};
  auto out = image.pixels.begin();
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int across = transposed ? y : x;
      const int down = transposed ? x : y;
      const std::size_t column = fromRight ? width - 1 - across : across;
      const std::size_t row = fromBottom ? height - 1 - down : down;
      out = std::copy_n(pixels + 4 * (row * width + column), 4, out);
    }
  }
  return image;
}

}  // namespace cloth
