// The JSON of a .glb, and its one buffer.
#pragma once

#include <glm/gtc/type_precision.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include <span>

#include "formats/export/spool.hpp"

namespace cloth {

class GltfDocument {
 public:
  using Json = nlohmann::json;
  enum class Interpolation { Linear, Step };

  /// The buffer waits on disk beside `target`.
  explicit GltfDocument(const std::filesystem::path& target);

  // Each returns the new item's index.
  int add(const char* list, Json item);
  int addPoints(std::span<const glm::vec3> points);
  /// They stand for -1 to 1, and need KHR_mesh_quantization.
  int addBytePoints(std::span<const glm::i8vec3> points);
  int addUvs(std::span<const glm::vec2> uvs);
  int addIndices(std::span<const std::uint32_t> indices);
  /// `type` is SCALAR, VEC3 or VEC4.
  int addKeyValues(std::span<const float> numbers, const char* type, std::size_t count);
  int addTexture(std::string_view png, bool repeats);
  /// To the scene.
  int addNode(Json node);

  /// Adds a channel to the one animation. `values` is an accessor.
  void animate(int node, const char* property, std::span<const float> times, int values,
               Interpolation interpolation = Interpolation::Linear);

  void write(OutputFile& file);

 private:
  int addView(std::string_view bytes, int target);
  int addAccessor(std::string_view bytes, int target, int component, const char* type, std::size_t count,
                  Json more = Json::object());

  Json json_;
  Spool spool_;
  std::vector<Spool::Block> blocks_;
  std::map<std::size_t, int> viewsOfAllIndices_;  ///< by their count
};

}  // namespace cloth
