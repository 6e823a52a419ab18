// The JSON of a .glb, and the layout of its one buffer.
#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>
#include <span>

#include "core/output_file.hpp"

namespace cloth {

class GltfDocument {
 public:
  using Json = nlohmann::json;
  /// Makes a block's bytes when their turn comes, so that the whole buffer is never in memory.
  using Bytes = std::function<std::string()>;

  GltfDocument();

  // Each returns the new item's index.
  int add(const char* list, Json item);
  int addPoints(std::span<const glm::vec3> points, Bytes again);
  int addUvs(std::span<const glm::vec2> uvs);
  int addIndices(std::span<const std::uint32_t> indices);
  int addScalars(std::span<const float> scalars);
  int addTexture(std::string_view png, bool repeats);

  void write(OutputFile& file);

 private:
  int addView(std::size_t size, Bytes bytes, int target);
  int addView(std::string_view bytes, int target);

  Json json_;
  std::vector<Bytes> blocks_;
  std::size_t bufferSize_ = 0;
};

}  // namespace cloth
