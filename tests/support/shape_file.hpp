// Meshes for tests to make cloth of.
#pragma once

#include <fmt/format.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

#include "scratch_folder.hpp"

namespace cloth {

struct TestMesh {
  std::vector<glm::dvec3> vertices;
  std::vector<std::vector<int>> faces;  ///< counted from 0, anticlockwise from the front
  std::vector<glm::dvec2> uvs = {};     ///< by vertex, or none

  std::string obj() const {
    std::string text;
    for (const glm::dvec3 vertex : vertices)
      text += fmt::format("v {} {} {}\n", vertex.x, vertex.y, vertex.z);
    for (const glm::dvec2 uv : uvs) text += fmt::format("vt {} {}\n", uv.x, uv.y);
    for (const std::vector<int>& face : faces) {
      text += 'f';
      for (const int vertex : face)
        text += uvs.empty() ? fmt::format(" {}", vertex + 1) : fmt::format(" {0}/{0}", vertex + 1);
      text += '\n';
    }
    return text;
  }
};

/// Quads with UVs, whose vertices are the particles of a sheet with this `Size` and these `Dimensions`.
inline TestMesh quadGrid(glm::ivec2 size, glm::dvec2 dimensions = {1, 1}) {
  TestMesh mesh;
  for (int vertex = 0; vertex < size.x * size.y; ++vertex) {
    const glm::ivec2 at{vertex % size.x, vertex / size.x};
    const glm::dvec2 share = glm::dvec2(at) / glm::dvec2(size - 1);
    mesh.vertices.emplace_back(share.x * dimensions.x, 0, share.y * dimensions.y);
    mesh.uvs.emplace_back(share.x, 1 - share.y);
    if (at.x + 1 < size.x && at.y + 1 < size.y)
      mesh.faces.push_back({vertex, vertex + size.x, vertex + size.x + 1, vertex + 1});
  }
  return mesh;
}

/// An OBJ file that lasts as long as this object. A scene that has been parsed needs it no more, so
/// `parseScene(ShapeFile(mesh).line() + "Stuck border")` will do.
class ShapeFile {
 public:
  explicit ShapeFile(std::string_view obj) : path_(folder_.write("shape.obj", obj)) {}
  explicit ShapeFile(const TestMesh& mesh) : ShapeFile(mesh.obj()) {}

  const std::filesystem::path& path() const { return path_; }
  /// Its `Shape` line, with the newline.
  std::string line(std::string_view options = {}) const {
    return fmt::format("Shape \"{}\" {}\n", path_.string(), options);
  }

 private:
  ScratchFolder folder_;
  std::filesystem::path path_;
};

}  // namespace cloth
