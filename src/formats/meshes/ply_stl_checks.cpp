#include "formats/meshes/ply_stl_checks.hpp"

#include "cloth/error.hpp"
#include "formats/meshes/mesh_lines.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {

void checkPly(std::string_view bytes) {
  MeshLines lines(bytes);
  if (!lines.next() || lines.words()[0] != "ply") throw InputError("it does not start with 'ply'");
  bool isText = false;
  std::size_t elements = 0;
  std::size_t vertices = 0;
  std::size_t vertexProperties = 0;
  bool inVertex = false;
  while (lines.next() && lines.words()[0] != "end_header") {
    const auto& words = lines.words();
    if (words[0] == "format") isText = words.size() > 1 && words[1] == "ascii";
    if (words[0] == "property" && inVertex) ++vertexProperties;
    if (words[0] != "element") continue;
    if (words.size() != 3) lines.fail("an element needs a name and a count");
    const std::int64_t count = lines.whole(words[2], "a count");
    if (count < 0) lines.fail("a count cannot be negative");
    if (words[1] == "face") checkTriangleCount(count);
    inVertex = words[1] == "vertex" && elements == 0;
    if (inVertex) vertices = count;
    elements += count;
  }
  if (lines.words().empty()) throw InputError("its header has no 'end_header'");

  std::size_t room = isText ? 0 : lines.bytesLeft();
  for (; isText && room < elements && lines.next(); ++room) {
    if (room < vertices && lines.words().size() < vertexProperties)
      lines.fail("a vertex has too few numbers");
    for (const std::string_view word : lines.words()) lines.real(word);
  }
  if (room < elements) throw InputError("it is cut short: its header promises more than it holds");
}

void checkStl(std::string_view bytes) {
  if (const auto facets = facetsOfBinaryStl(bytes, bytes.size())) return checkTriangleCount(*facets);

  MeshLines lines(bytes);
  if (!lines.next() || !lines.words()[0].starts_with("solid") || bytes.find('\0') != std::string_view::npos) {
    throw InputError("its length is not what its header promises: it is cut short, or not STL");
  }
  std::size_t corners = 0;
  bool ended = false;
  while (lines.next()) {
    ended = lines.words()[0].starts_with("endsolid");
    if (lines.words()[0] != "vertex") continue;
    if (lines.words().size() != 4) lines.fail("a vertex needs three coordinates");
    for (int axis = 1; axis <= 3; ++axis) lines.real(lines.words()[axis]);
    checkTriangleCount(++corners / 3);
  }
  if (!ended) throw InputError("it is cut short: 'endsolid' is missing");
}

}  // namespace cloth
