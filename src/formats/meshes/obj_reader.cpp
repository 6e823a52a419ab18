#include "formats/meshes/obj_reader.hpp"

#include <fmt/core.h>

#include "cloth/error.hpp"
#include "formats/meshes/mesh_lines.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {
namespace {

class ObjReader {
 public:
  explicit ObjReader(std::string_view text) : lines_(text) {}

  PolygonMesh read() && {
    while (lines_.next()) {
      const std::string_view keyword = lines_.words().front();
      const std::span values = std::span(lines_.words()).subspan(1);
      if (keyword == "v") addVertex(values);
      if (keyword == "f") addFace(values);
    }
    if (highest_ > std::ssize(mesh_.vertices))
      throw InputError(fmt::format("line {}: there is no vertex {}", lineOfHighest_, highest_));
    return std::move(mesh_);
  }

 private:
  using Words = std::span<const std::string_view>;

  /// A weight or a colour may follow the coordinates.
  void addVertex(Words values) {
    if (values.size() < 3) lines_.fail("a vertex needs three coordinates");
    mesh_.vertices.push_back({lines_.real(values[0]), lines_.real(values[1]), lines_.real(values[2])});
  }

  /// A corner is v, v/vt, v//vn or v/vt/vn, counted from 1, or if negative back from the latest.
  void addFace(Words corners) {
    if (corners.size() < 3) lines_.fail("a face needs three vertices");
    for (const std::string_view corner : corners) {
      const std::int64_t written = lines_.whole(corner.substr(0, corner.find('/')), "a vertex number");
      const std::int64_t number = written < 0 ? std::ssize(mesh_.vertices) + 1 + written : written;
      if (number < 1) lines_.fail(fmt::format("there is no vertex {}", written));
      if (number > highest_) {
        highest_ = number;
        lineOfHighest_ = lines_.number();
      }
      mesh_.corners.push_back(static_cast<std::uint32_t>(number - 1));
    }
    mesh_.endFace();
    checkTriangleCount(mesh_.triangleCount());
  }

  MeshLines lines_;
  PolygonMesh mesh_;
  std::int64_t highest_ = 0;  ///< judged at the end, since a face may stand above its vertices
  std::size_t lineOfHighest_ = 0;
};

}  // namespace

PolygonMesh readObj(std::string_view text) { return ObjReader(text).read(); }

}  // namespace cloth
