#include "gltf_document.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "formats.hpp"

namespace cloth {
namespace {

// The numbers that glTF takes from OpenGL.
constexpr int kGltfUnsigned = 5125;
constexpr int kGltfFloat = 5126;
constexpr int kGltfNoTarget = 0;
constexpr int kGltfVertices = 34962;
constexpr int kGltfIndices = 34963;
constexpr int kGltfClamp = 33071;

std::size_t paddedToWords(std::size_t size) { return (size + 3) / 4 * 4; }

/// glTF multiplies a texture by the colour, where ours lies over it; so the colour is baked in.
std::string pngOver(Image image, glm::dvec4 color) {
  for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
    const double alpha = image.pixels[at + 3] / 255.0;
    for (int channel = 0; channel < 4; ++channel) {
      const double over = channel == 3 ? 255 : image.pixels[at + channel];
      image.pixels[at + channel] =
          static_cast<std::uint8_t>(std::lround(std::lerp(255 * color[channel], over, alpha)));
    }
  }
  std::string png;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &png, image.width, image.height, 4, image.pixels.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace

GltfDocument::GltfDocument() { json_["asset"] = {{"version", "2.0"}, {"generator", "sim"}}; }

int GltfDocument::add(const char* list, Json item) {
  json_[list].push_back(std::move(item));
  return static_cast<int>(json_[list].size()) - 1;
}

int GltfDocument::addView(std::size_t size, Bytes bytes, int target) {
  Json view{{"buffer", 0}, {"byteOffset", bufferSize_}, {"byteLength", size}};
  if (target != kGltfNoTarget) view["target"] = target;
  bufferSize_ += paddedToWords(size);
  blocks_.push_back(std::move(bytes));
  return add("bufferViews", std::move(view));
}

int GltfDocument::addView(std::string_view bytes, int target) {
  return addView(
      bytes.size(), [kept = std::string(bytes)] { return kept; }, target);
}

int GltfDocument::addPoints(std::span<const glm::vec3> points, Bytes again) {
  glm::vec3 low = points.front();
  glm::vec3 high = low;
  for (const glm::vec3 point : points) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  return add("accessors", {{"bufferView", addView(points.size_bytes(), std::move(again), kGltfVertices)},
                           {"componentType", kGltfFloat},
                           {"type", "VEC3"},
                           {"count", points.size()},
                           {"min", {low.x, low.y, low.z}},
                           {"max", {high.x, high.y, high.z}}});
}

int GltfDocument::addUvs(std::span<const glm::vec2> uvs) {
  return add("accessors", {{"bufferView", addView(rawBytes(uvs), kGltfVertices)},
                           {"componentType", kGltfFloat},
                           {"type", "VEC2"},
                           {"count", uvs.size()}});
}

int GltfDocument::addIndices(std::span<const std::uint32_t> indices) {
  return add("accessors", {{"bufferView", addView(rawBytes(indices), kGltfIndices)},
                           {"componentType", kGltfUnsigned},
                           {"type", "SCALAR"},
                           {"count", indices.size()}});
}

int GltfDocument::addScalars(std::span<const float> scalars) {
  const auto [low, high] = std::ranges::minmax(scalars);
  return add("accessors", {{"bufferView", addView(rawBytes(scalars), kGltfNoTarget)},
                           {"componentType", kGltfFloat},
                           {"type", "SCALAR"},
                           {"count", scalars.size()},
                           {"min", Json::array({low})},
                           {"max", Json::array({high})}});
}

int GltfDocument::addMaterial(const Appearance& appearance) {
  Json surface{{"metallicFactor", 0}, {"roughnessFactor", 0.85}};
  const Image* texture = nullptr;
  for (const Asset<Image>* side : {&appearance.backTexture, &appearance.texture, &appearance.frontTexture}) {
    if (side->content) texture = side->content.get();
  }
  if (texture) {
    const int view = addView(pngOver(*texture, appearance.front), kGltfNoTarget);
    const int image = add("images", {{"bufferView", view}, {"mimeType", "image/png"}});
    const int sampler = add("samplers", {{"wrapS", kGltfClamp}, {"wrapT", kGltfClamp}});
    surface["baseColorTexture"]["index"] = add("textures", {{"source", image}, {"sampler", sampler}});
  } else {
    const glm::dvec4 linear = glm::clamp(glm::convertSRGBToLinear(appearance.front), 0.0, 1.0);
    surface["baseColorFactor"] = {linear.r, linear.g, linear.b, linear.a};
  }
  return add("materials", {{"name", "cloth"},
                           {"pbrMetallicRoughness", std::move(surface)},
                           {"doubleSided", true},
                           {"alphaMode", appearance.front.a < 1 ? "BLEND" : "OPAQUE"}});
}

void GltfDocument::write(OutputFile& file) {
  add("buffers", {{"byteLength", bufferSize_}});
  json_["scene"] = 0;
  std::string text = json_.dump();
  text.resize(paddedToWords(text.size()), ' ');

  const auto word = [&](std::size_t value) {
    file.write(rawBytes(std::array{static_cast<std::uint32_t>(value)}));
  };
  constexpr std::size_t kHeaders = 12 + 8 + 8;
  file.write("glTF");
  word(2);
  word(kHeaders + text.size() + bufferSize_);
  word(text.size());
  file.write("JSON");
  file.write(text);
  word(bufferSize_);
  file.write(rawBytes("BIN"));  // with its closing zero
  for (const Bytes& block : blocks_) {
    std::string bytes = block();
    bytes.resize(paddedToWords(bytes.size()));
    file.write(bytes);
  }
}

}  // namespace cloth
