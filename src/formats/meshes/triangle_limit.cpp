#include "formats/meshes/triangle_limit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cloth/error.hpp"
#include "core/binary_numbers.hpp"
#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

constexpr std::size_t kStlHeaderBytes = 84;

bool isSpaceOrTab(char c) { return c == ' ' || c == '\t'; }

std::size_t trianglesOfObjLine(std::string_view line) {
  if (line.size() < 2 || line[0] != 'f' || !isSpaceOrTab(line[1])) return 0;
  line = line.substr(0, line.find('#'));
  std::size_t corners = 0;
  // Each number that follows a blank. Without branches, since this sees most bytes of a large file.
  for (std::size_t i = 2; i < line.size(); ++i) {
    const bool afterBlank = line[i - 1] <= ' ';
    const bool numeric = static_cast<unsigned char>(line[i] - '+') <= '9' - '+';
    corners += std::size_t{afterBlank} & std::size_t{numeric};
  }
  return std::max<std::size_t>(corners, 2) - 2;
}

std::size_t trianglesOfStlLine(std::string_view line) { return line.starts_with("endfacet") ? 1 : 0; }

}  // namespace

void checkTriangleCount(std::uint64_t count) {
  if (std::cmp_greater(count, kMaxObstacleTriangles)) {
    throw InputError(fmt::format("more than the limit of {} triangles", kMaxObstacleTriangles));
  }
}

std::optional<std::uint32_t> facetsOfBinaryStl(std::string_view start, std::uintmax_t fileBytes) {
  constexpr std::uintmax_t kFacetBytes = 50;
  if (start.size() < kStlHeaderBytes) return std::nullopt;
  const std::uint32_t facets = littleEndian(start, kStlHeaderBytes - 4, 4);
  return fileBytes == kStlHeaderBytes + kFacetBytes * facets ? std::optional(facets) : std::nullopt;
}

void checkTrianglesOfFile(const std::filesystem::path& file) {
  const bool isObj = sameWord(file.extension().string(), ".obj");
  if (!isObj && !sameWord(file.extension().string(), ".stl")) return;
  std::error_code unknown;
  const std::uintmax_t fileBytes = file_size(file, unknown);
  if (const auto facets =
          isObj ? std::nullopt : facetsOfBinaryStl(readStart(file, kStlHeaderBytes), fileBytes))
    return checkTriangleCount(*facets);

  std::uint64_t counted = 0;
  std::string unfinished;  // the start of a line that the last block cut short
  forEachBlock(file, [&](std::string_view block) {
    while (!block.empty()) {
      const std::size_t left = block.size();
      std::string_view line = takeLine(block);
      const bool cutShort = line.size() == left;
      if (cutShort || !unfinished.empty()) line = unfinished.append(line);
      if (cutShort) break;
      while (!line.empty() && isSpaceOrTab(line.front())) line.remove_prefix(1);
      counted += isObj ? trianglesOfObjLine(line) : trianglesOfStlLine(line);
      unfinished.clear();
    }
    checkTriangleCount(counted);
  });
}

}  // namespace cloth
