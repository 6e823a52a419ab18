#include <fmt/format.h>

#include <utility>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/plain_text.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {

std::optional<std::string> plainStl(std::string_view bytes, MeshLines& lines) {
  if (const auto facets = facetsOfBinaryStl(bytes, bytes.size())) {
    checkTriangleCount(*facets);
    return std::nullopt;
  }
  constexpr std::string_view kSolid = "solid";
  const auto startsWith = [&](std::string_view start) {
    return sameWord(lines.words()[0].substr(0, start.size()), start);
  };
  if (bytes.find('\0') != std::string_view::npos || !lines.next() || !startsWith(kSolid))
    throw InputError("its length is not what its header promises: it is cut short, or not STL");

  std::string text;
  std::size_t facets = 0;
  std::size_t corners = 0;
  bool ended = false;
  do {
    const auto& words = lines.words();
    ended = startsWith("endsolid");
    if (startsWith(kSolid)) {
      // Its name stays as it is written, even with a #.
      std::string_view name = bytes.substr(words[0].data() - bytes.data() + kSolid.size());
      text.append(kSolid).append(takeLine(name)) += '\n';
      continue;
    }
    if (sameWord(words[0], "vertex")) {
      if (words.size() != 4) lines.fail("a vertex needs three coordinates");
      for (int axis = 1; axis <= 3; ++axis) lines.real(words[axis]);
    }
    for (const std::string_view typed : words) {
      const std::string word = lowerCase(typed);
      text.append(word) += ' ';
      if (word == "vertex") ++corners;
      if (word != "endfacet") continue;
      if (const std::size_t count = std::exchange(corners, 0); count != 3)
        lines.doubt(fmt::format("this facet has {} vertices, and not three", count));
      checkTriangleCount(++facets);
    }
    text.back() = '\n';
  } while (lines.next());
  if (!ended) throw InputError("it is cut short: 'endsolid' is missing");
  return text;
}

}  // namespace cloth
