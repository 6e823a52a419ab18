#include "formats/export/png_bytes.hpp"

#include <stb_image_write.h>

#include <new>

namespace cloth {

std::string pngBytes(const Image& image) {
  std::vector<std::uint8_t> colours;
  colours.reserve(image.pixels.size() / 4 * 3);
  bool opaque = true;
  for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
    colours.insert(colours.end(), &image.pixels[i], &image.pixels[i + 3]);
    opaque = opaque && image.pixels[i + 3] == 255;
  }
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  const std::uint8_t* pixels = opaque ? colours.data() : image.pixels.data();
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, opaque ? 3 : 4, pixels, 0) == 0) {
    throw std::bad_alloc();
  }
  return bytes;
}

}  // namespace cloth
