#include "formats/export/gltf/gltf_document.hpp"

#include <array>
#include <numeric>

#include "core/box_around.hpp"
#include "formats/export/raw_bytes.hpp"

namespace cloth {
namespace {

// The numbers that glTF takes from OpenGL.
constexpr int kGltfByte = 5120;
constexpr int kGltfUnsigned = 5125;
constexpr int kGltfFloat = 5126;
constexpr int kGltfNoTarget = 0;
constexpr int kGltfVertices = 34962;
constexpr int kGltfIndices = 34963;
constexpr int kGltfClamp = 33071;
constexpr int kGltfRepeat = 10497;

std::size_t paddedToWords(std::size_t size) { return (size + 3) / 4 * 4; }

template <typename Point>
GltfDocument::Json rangeOfPoints(std::span<const Point> points) {
  const auto [low, high] = boxAround(points);
  return {{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}};
}

}  // namespace

GltfDocument::GltfDocument(const std::filesystem::path& target) : spool_(target) {
  json_["asset"] = {{"version", "2.0"}, {"generator", "sim"}};
  json_["scene"] = 0;
}

int GltfDocument::add(const char* list, Json item) {
  json_[list].push_back(std::move(item));
  return static_cast<int>(json_[list].size()) - 1;
}

int GltfDocument::addView(std::string_view bytes, int target) {
  std::string padded(bytes);
  padded.resize(paddedToWords(bytes.size()));
  blocks_.push_back(spool_.add(padded));
  Json view{{"buffer", 0}, {"byteOffset", blocks_.back().offset}, {"byteLength", bytes.size()}};
  if (target != kGltfNoTarget) view["target"] = target;
  return add("bufferViews", std::move(view));
}

int GltfDocument::addAccessor(std::string_view bytes, int target, int component, const char* type,
                              std::size_t count, Json more) {
  more.update({{"bufferView", addView(bytes, target)},
               {"componentType", component},
               {"type", type},
               {"count", count}});
  return add("accessors", std::move(more));
}

int GltfDocument::addPoints(std::span<const glm::vec3> points) {
  return addAccessor(rawBytes(points), kGltfVertices, kGltfFloat, "VEC3", points.size(),
                     rangeOfPoints(points));
}

/// A plain accessor pads three bytes to four. A sparse one does not, and all can share one list of indices.
int GltfDocument::addBytePoints(std::span<const glm::i8vec3> points) {
  json_["extensionsUsed"] = json_["extensionsRequired"] = Json::array({"KHR_mesh_quantization"});
  if (!viewsOfAllIndices_.contains(points.size())) {
    std::vector<std::uint32_t> all(points.size());
    std::iota(all.begin(), all.end(), 0);
    viewsOfAllIndices_[points.size()] = addView(rawBytes(all), kGltfNoTarget);
  }
  Json accessor = rangeOfPoints(points);
  accessor.update(
      {{"componentType", kGltfByte}, {"normalized", true}, {"type", "VEC3"}, {"count", points.size()}});
  accessor["sparse"] = {
      {"count", points.size()},
      {"indices", {{"bufferView", viewsOfAllIndices_[points.size()]}, {"componentType", kGltfUnsigned}}},
      {"values", {{"bufferView", addView(rawBytes(points), kGltfNoTarget)}}}};
  return add("accessors", std::move(accessor));
}

int GltfDocument::addUvs(std::span<const glm::vec2> uvs) {
  return addAccessor(rawBytes(uvs), kGltfVertices, kGltfFloat, "VEC2", uvs.size());
}

int GltfDocument::addIndices(std::span<const std::uint32_t> indices) {
  return addAccessor(rawBytes(indices), kGltfIndices, kGltfUnsigned, "SCALAR", indices.size());
}

int GltfDocument::addKeyValues(std::span<const float> numbers, const char* type, std::size_t count) {
  return addAccessor(rawBytes(numbers), kGltfNoTarget, kGltfFloat, type, count);
}

int GltfDocument::addTexture(std::string_view png, bool repeats) {
  const int image = add("images", {{"bufferView", addView(png, kGltfNoTarget)}, {"mimeType", "image/png"}});
  const int wrap = repeats ? kGltfRepeat : kGltfClamp;
  const int sampler = add("samplers", {{"wrapS", wrap}, {"wrapT", wrap}});
  return add("textures", {{"source", image}, {"sampler", sampler}});
}

int GltfDocument::addNode(Json node) {
  const int index = add("nodes", std::move(node));
  json_["scenes"][0]["nodes"].push_back(index);
  return index;
}

void GltfDocument::animate(int node, const char* property, std::span<const float> times, int values,
                           Interpolation interpolation) {
  const int input =
      addAccessor(rawBytes(times), kGltfNoTarget, kGltfFloat, "SCALAR", times.size(),
                  {{"min", Json::array({times.front()})}, {"max", Json::array({times.back()})}});
  Json& animation = json_["animations"][0];
  animation["name"] = "cloth";
  animation["channels"].push_back(
      {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", property}}}});
  animation["samplers"].push_back(
      {{"input", input},
       {"output", values},
       {"interpolation", interpolation == Interpolation::Step ? "STEP" : "LINEAR"}});
}

void GltfDocument::write(OutputFile& file) {
  const std::uint64_t bufferSize = blocks_.back().offset + blocks_.back().size;
  add("buffers", {{"byteLength", bufferSize}});
  std::string text = json_.dump();
  text.resize(paddedToWords(text.size()), ' ');

  const auto word = [&](std::uint64_t value) {
    if (value > UINT32_MAX) throw SystemError("a .glb cannot hold more than 4 GB; export to .usda or .pc2");
    file.write(rawBytes(std::array{static_cast<std::uint32_t>(value)}));
  };
  constexpr std::size_t kHeaders = 12 + 8 + 8;
  file.write("glTF");
  word(2);
  word(kHeaders + text.size() + bufferSize);
  word(text.size());
  file.write("JSON");
  file.write(text);
  word(bufferSize);
  file.write(rawBytes("BIN"));  // with its closing zero
  for (const Spool::Block block : blocks_) file.write(spool_.read(block));
}

}  // namespace cloth
