#include "formats/images/image_import.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "cloth/error.hpp"
#include "core/binary_numbers.hpp"
#include "core/source_text.hpp"
#include "formats/images/orientation.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

struct ImageHeader {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::string_view exif;
  bool whole = false;
};

constexpr std::string_view kPngStart = "\x89PNG";

/// stb gives no size for a PNG that is too large for it, so that comes from the first chunk.
ImageHeader headerOfPng(std::string_view bytes) {
  constexpr std::size_t kSignature = 8;
  constexpr std::size_t kLengthAndName = 8;
  constexpr std::size_t kChecksum = 4;
  ImageHeader header;
  for (std::size_t at = kSignature; at + kLengthAndName <= bytes.size() && !header.whole;) {
    const std::string_view name = bytes.substr(at + 4, 4);
    const std::string_view data = bytes.substr(at + kLengthAndName, bigEndian(bytes, at, 4));
    if (name == "IHDR") header = {bigEndian(data, 0, 4), bigEndian(data, 4, 4), {}, false};
    if (name == "eXIf") header.exif = data;
    header.whole = name == "IEND";
    at += kLengthAndName + data.size() + kChecksum;
  }
  return header;
}

ImageHeader headerOfJpeg(std::string_view bytes) {
  constexpr std::string_view kExifName("Exif\0\0", 6);
  constexpr std::uint32_t kExifMarker = 0xFFE1;
  constexpr std::uint32_t kStartOfScan = 0xFFDA;
  int width = 0;
  int height = 0;
  stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                        &width, &height, nullptr);
  ImageHeader header{width, height, {}, width > 0};
  // Each segment is a marker, and a length that counts its own two bytes.
  for (std::size_t at = 2;
       at + 4 <= bytes.size() && bytes[at] == '\xFF' && bigEndian(bytes, at, 2) != kStartOfScan;
       at += 2 + bigEndian(bytes, at + 2, 2)) {
    const std::string_view data = bytes.substr(at + 4, bigEndian(bytes, at + 2, 2) - 2);
    if (bigEndian(bytes, at, 2) == kExifMarker && data.starts_with(kExifName) && header.exif.empty())
      header.exif = data.substr(kExifName.size());
  }
  return header;
}

ImageHeader headerOfImage(std::string_view bytes) {
  if (bytes.starts_with(kPngStart)) return headerOfPng(bytes);
  if (bytes.starts_with("\xFF\xD8")) return headerOfJpeg(bytes);
  throw InputError("it is not a PNG or a JPEG");
}

}  // namespace

void checkImage(std::string_view bytes) {
  const ImageHeader header = headerOfImage(bytes);
  if (std::max(header.width, header.height) > kMaxTextureSide) {
    throw InputError(fmt::format("it is {}x{} pixels; the limit is {} a side", header.width, header.height,
                                 kMaxTextureSide));
  }
  if (!header.whole) throw InputError("the image is damaged or cut short");
}

bool startsUprightOpaquePng(std::string_view start) {
  int channels = 0;
  stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(start.data()), static_cast<int>(start.size()),
                        nullptr, nullptr, &channels);
  return start.starts_with(kPngStart) && channels == 3 && orientationIn(headerOfPng(start).exif) == 1;
}

Image decodeImage(std::string_view bytes) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &width, &height, nullptr, 4),
      stbi_image_free);
  if (!pixels) {
    const std::string_view reason = stbi_failure_reason() ? stbi_failure_reason() : "";
    if (reason == "outofmem") throw std::bad_alloc();
    throw InputError(fmt::format("the image is damaged or cut short ({})", printable(reason)));
  }
  return uprightImage(pixels.get(), width, height, orientationIn(headerOfImage(bytes).exif));
}

}  // namespace cloth
