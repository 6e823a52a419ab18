#include "formats/images/image_import.hpp"

#include <stb_image_write.h>

#include "scene_testing.hpp"
#include "tiny_png.hpp"

namespace cloth {
namespace {

using namespace std::string_literals;

/// 32 by 16 pixels, in four greys that number its quarters: 1 2 above 3 4.
std::string quarteredJpeg() {
  std::vector<std::uint8_t> greys(std::size_t{32} * 16);
  for (int i = 0; i < 32 * 16; ++i)
    greys[i] = static_cast<std::uint8_t>(50 * (1 + i % 32 / 16 + 2 * (i / 32 / 8)));
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  stbi_write_jpg_to_func(append, &bytes, 32, 16, 1, greys.data(), 100);
  return bytes;
}

/// With one other entry before the orientation's.
std::string exifBlock(char orientation, bool bigEndian) {
  return bigEndian
             ? "MM\0*\0\0\0\x08\0\2\1\0\0\3\0\0\0\1\0\7\0\0\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0"s
             : "II*\0\x08\0\0\0\2\0\0\1\3\0\1\0\0\0\7\0\0\0\x12\1\3\0\1\0\0\0"s + orientation + "\0\0\0"s;
}

Image decodedWith(const std::string& exif) {
  const std::string bytes =
      quarteredJpeg().insert(20, "\xFF\xE1\0"s + static_cast<char>(exif.size() + 8) + "Exif\0\0"s + exif);
  checkImage(bytes);
  return decodeImage(bytes);
}

std::string quartersOf(const Image& image) {
  std::string numbers;
  for (const int y : {0, image.height - 1}) {
    for (const int x : {0, image.width - 1})
      numbers += std::to_string((image.pixels[4 * (y * image.width + x)] + 25) / 50);
  }
  return numbers;
}

TEST(ImageImport, APhotoIsTurnedAsItsExifSays) {
  const std::array<std::string, 8> shown{"1234", "2143", "4321", "3412", "1324", "3142", "4231", "2413"};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    for (const bool bigEndian : {false, true}) {
      const Image image = decodedWith(exifBlock(orientation, bigEndian));
      EXPECT_EQ(quartersOf(image), shown[orientation - 1]);
      EXPECT_EQ(image.width, orientation < 5 ? 32 : 16);
    }
  }
  const std::string png = tinyPng().insert(33, "\0\0\0\x22"s + "eXIf" + exifBlock(6, true) + "sum.");
  EXPECT_EQ(decodeImage(png).height, 2);
}

TEST(ImageImport, OnlyAnUprightOpaquePngIsTakenAsItIs) {
  std::string opaque = tinyPng();
  opaque[25] = 2;  // the type of colour
  EXPECT_TRUE(startsUprightOpaquePng(opaque));
  EXPECT_FALSE(startsUprightOpaquePng(tinyPng()));
  EXPECT_FALSE(
      startsUprightOpaquePng(opaque.insert(33, "\0\0\0\x22"s + "eXIf" + exifBlock(6, true) + "sum.")));
}

TEST(ImageImport, ADamagedExifBlockTurnsNothing) {
  EXPECT_EQ(quartersOf(decodedWith(exifBlock(9, true))), "1234");
  for (std::size_t length = 0; length < 31; ++length)
    EXPECT_EQ(quartersOf(decodedWith(exifBlock(6, true).substr(0, length))), "1234");
}

TEST(ImageImport, ATextureMayWaitToBeDecodedButAnOutlineCannot) {
  const ScratchFolder folder;
  folder.write("fine.png", tinyPng());
  folder.write("cut.png", tinyPng().substr(0, 50));
  folder.write("rotten.png", tinyPng().replace(41, 2, "??"));
  const auto load = [&](const std::string& line, TextureDecoding decoding = TextureDecoding::OnDemand) {
    return loadScene(folder.write("a.cloth", line), {}, decoding).scene.sheets[0].appearance.texture.content;
  };
  EXPECT_EQ(load("Texture fine.png")->get().width, 2);
  EXPECT_THROW(load("Texture cut.png"), InputError);
  EXPECT_THROW(load("Outline rotten.png"), InputError);
  EXPECT_THROW(load("Texture rotten.png", TextureDecoding::AtOnce), InputError);
  const auto waiting = load("Texture rotten.png");
  EXPECT_THAT(inputErrorOf([&] { waiting->get(); }), HasSubstr("rotten.png': the image is damaged"));
}

}  // namespace
}  // namespace cloth
