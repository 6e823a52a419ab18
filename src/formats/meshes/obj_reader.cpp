#include "formats/meshes/obj_reader.hpp"

#include <fmt/format.h>

#include "cloth/error.hpp"
#include "formats/meshes/group_list.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {
namespace {

/// Such as `V`, `VT` or `f1`. Other unknown words are those of curves and of other programs, and do no harm.
bool isSlipOfKeyword(std::string_view word) {
  if (word == "V" || word == "F" || word == "VT" || word == "Vt") return true;
  return word.size() > 1 && std::string_view("vVfF").find(word[0]) != std::string_view::npos &&
         std::string_view("0123456789+-.,:").find(word[1]) != std::string_view::npos;
}

class ObjReader {
 public:
  ObjReader(MeshLines& lines, MeshDetail detail) : lines_(lines), isWhole_(detail == MeshDetail::Whole) {}

  PolygonMesh read() && {
    while (lines_.next()) {
      const std::string_view keyword = lines_.words().front();
      const std::span values = std::span(lines_.words()).subspan(1);
      if (keyword == "v") addVertex(values);
      if (keyword == "f") addFace(values);
      if (isSlipOfKeyword(keyword)) lines_.passOver();
      if (!isWhole_) continue;
      if (keyword == "vt") addUv(values);
      if (keyword == "g") startGroups(group_, values, true);
      if (keyword == "o") startGroups(object_, values, false);
      if (keyword == "usemtl") startGroups(material_, values, false);
    }
    vertices_.checkAgainst(mesh_.vertices.size());
    // Some programs write the numbers of UVs and leave the UVs out.
    if (mesh_.uvs.empty() || uvs_.highest == 0) {
      mesh_.cornerUvs = {};
    } else {
      uvs_.checkAgainst(mesh_.uvs.size());
    }
    for (OpenGroups* open : {&object_, &group_, &material_}) startGroups(*open, {}, false);
    mesh_.groups = groups_.take();
    return std::move(mesh_);
  }

 private:
  using Words = std::span<const std::string_view>;

  /// The numbers by which faces name vertices, or UVs. They are judged at the end, since a face may stand
  /// above what it names.
  struct References {
    std::string_view kind;
    std::int64_t highest = 0;
    std::size_t lineOfHighest = 0;

    void checkAgainst(std::size_t count) const {
      if (highest > static_cast<std::int64_t>(count))
        throw InputError(fmt::format("line {}: there is no {} {}", lineOfHighest, kind, highest));
    }
  };

  /// The names that the latest line of one kind gave, and what had been read by then.
  struct OpenGroups {
    std::vector<std::string> names;
    std::uint32_t firstFace = 0;
    std::uint32_t firstVertex = 0;
  };

  /// A weight or a colour may follow the coordinates.
  void addVertex(Words values) {
    if (values.size() < 3) lines_.fail("a vertex needs three coordinates");
    mesh_.vertices.push_back({lines_.real(values[0]), lines_.real(values[1]), lines_.real(values[2])});
  }

  void addUv(Words values) {
    if (values.empty()) lines_.fail("a UV needs its coordinates");
    mesh_.uvs.push_back({lines_.real(values[0]), values.size() > 1 ? lines_.real(values[1]) : 0});
  }

  /// It is counted from 1, or if negative back from the latest of the `count` so far.
  std::uint32_t indexOf(std::int64_t written, std::size_t count, References& references) const {
    const std::int64_t number = written < 0 ? static_cast<std::int64_t>(count) + 1 + written : written;
    if (number < 1) lines_.fail(fmt::format("there is no {} {}", references.kind, written));
    if (number > references.highest) {
      references.highest = number;
      references.lineOfHighest = lines_.number();
    }
    return static_cast<std::uint32_t>(number - 1);
  }

  /// A corner is v, v/vt, v//vn or v/vt/vn.
  void addFace(Words corners) {
    if (corners.size() < 3) lines_.fail("a face needs three vertices");
    for (std::string_view corner : corners) {
      const std::string_view vertex = corner.substr(0, corner.find('/'));
      mesh_.corners.push_back(
          indexOf(lines_.whole(vertex, "a vertex number"), mesh_.vertices.size(), vertices_));
      if (!isWhole_) continue;
      corner.remove_prefix(std::min(vertex.size() + 1, corner.size()));
      const std::string_view uv = corner.substr(0, corner.find('/'));
      const std::int64_t written = uv.empty() ? 0 : lines_.whole(uv, "the number of a UV");
      mesh_.cornerUvs.push_back(written == 0 ? PolygonMesh::kNoUv : indexOf(written, mesh_.uvs.size(), uvs_));
    }
    mesh_.endFace();
    checkTriangleCount(mesh_.triangleCount());
  }

  /// The words are one name. On a `g` line each is a name too, which is what the format says.
  void startGroups(OpenGroups& open, Words words, bool eachIsName) {
    const auto faces = static_cast<std::uint32_t>(mesh_.faceEnds.size());
    const auto vertices = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (const std::string& name : open.names)
      groups_.add(name, {open.firstFace, faces},
                  &open == &material_ ? IndexRun{} : IndexRun{open.firstVertex, vertices});
    open = {{""}, faces, vertices};
    for (const std::string_view word : words)
      open.names[0].append(open.names[0].empty() ? "" : " ").append(word);
    if (eachIsName && words.size() > 1) open.names.insert(open.names.end(), words.begin(), words.end());
  }

  MeshLines& lines_;
  bool isWhole_;
  PolygonMesh mesh_;
  References vertices_{"vertex"};
  References uvs_{"UV"};
  GroupList groups_;
  OpenGroups group_;
  OpenGroups object_;
  OpenGroups material_;
};

}  // namespace

PolygonMesh readObj(MeshLines& lines, MeshDetail detail) { return ObjReader(lines, detail).read(); }

}  // namespace cloth
