#include "formats/export/gltf_document.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "formats/export/raw_bytes.hpp"

namespace cloth {
namespace {

// The numbers that glTF takes from OpenGL.
constexpr int kGltfUnsigned = 5125;
constexpr int kGltfFloat = 5126;
constexpr int kGltfNoTarget = 0;
constexpr int kGltfVertices = 34962;
constexpr int kGltfIndices = 34963;
constexpr int kGltfClamp = 33071;
constexpr int kGltfRepeat = 10497;

std::size_t paddedToWords(std::size_t size) { return (size + 3) / 4 * 4; }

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

int GltfDocument::addTexture(std::string_view png, bool repeats) {
  const int image = add("images", {{"bufferView", addView(png, kGltfNoTarget)}, {"mimeType", "image/png"}});
  const int wrap = repeats ? kGltfRepeat : kGltfClamp;
  const int sampler = add("samplers", {{"wrapS", wrap}, {"wrapT", wrap}});
  return add("textures", {{"source", image}, {"sampler", sampler}});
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
