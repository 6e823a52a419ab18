#include "formats/meshes/mesh_import_guards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <vector>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {
namespace {

/// Hands out the words of a mesh file, a line at a time.
class MeshLines {
 public:
  explicit MeshLines(std::string_view text) : rest_(text) {}

  /// Moves to the next line with words on it. A backslash continues a line, and `#` starts a comment.
  bool next() {
    words_.clear();
    while (!rest_.empty()) {
      const std::string_view line = takeLine(rest_);
      ++number_;
      appendWords(line.substr(0, line.find('#')));
      if (words_.empty()) continue;
      if (words_.back() != "\\") break;
      words_.pop_back();
    }
    return !words_.empty();
  }
  const std::vector<std::string_view>& words() const { return words_; }
  std::size_t bytesLeft() const { return rest_.size(); }
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("line {}: {}", number_, cause));
  }

  /// The number that a word spells in full. A decimal comma reads as a point.
  template <typename Number>
  Number parse(std::string_view word, std::string_view what) const {
    std::string plain(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(plain, ',', '.');
    Number value{};
    const auto [end, fault] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    if (fault != std::errc() || end != plain.data() + plain.size() ||
        !std::isfinite(static_cast<float>(value))) {
      fail(fmt::format("'{}' is not {}", printable(word, 40), what));
    }
    return value;
  }

 private:
  void appendWords(std::string_view line) {
    for (std::size_t at = line.find_first_not_of(" \t"); at != std::string_view::npos;) {
      const std::size_t end = line.find_first_of(" \t", at);
      words_.push_back(line.substr(at, end - at));
      at = line.find_first_not_of(" \t", end);
    }
  }

  std::string_view rest_;
  std::vector<std::string_view> words_;
  std::size_t number_ = 0;
};

void appendObjVertex(const MeshLines& lines, std::string& out) {
  if (lines.words().size() < 4) lines.fail("a vertex needs three coordinates");
  const auto coordinate = [&](int axis) {
    return static_cast<float>(lines.parse<double>(lines.words()[1 + axis], "a finite number"));
  };
  fmt::format_to(std::back_inserter(out), "v {} {} {}\n", coordinate(0), coordinate(1), coordinate(2));
}

/// Returns the highest vertex that the face names.
std::int64_t appendObjFace(const MeshLines& lines, std::int64_t vertices, std::string& out) {
  if (lines.words().size() < 4) lines.fail("a face needs three vertices");
  std::int64_t highest = 0;
  out += 'f';
  for (std::size_t corner = 1; corner < lines.words().size(); ++corner) {
    const std::string_view word = lines.words()[corner];
    const auto written = lines.parse<std::int64_t>(word.substr(0, word.find('/')), "a vertex number");
    const std::int64_t index = written < 0 ? vertices + 1 + written : written;
    if (index < 1) lines.fail(fmt::format("there is no vertex {}", written));
    highest = std::max(highest, index);
    fmt::format_to(std::back_inserter(out), " {}", index);
  }
  out += '\n';
  return highest;
}

}  // namespace

std::string plainObj(std::string_view text) {
  std::size_t triangles = 0;
  std::int64_t vertexCount = 0;
  for (MeshLines lines(text); lines.next();) {
    if (lines.words()[0] == "v") ++vertexCount;
    if (lines.words()[0] == "f") triangles += std::max<std::size_t>(lines.words().size(), 3) - 3;
    checkTriangleCount(triangles);
  }

  std::string vertices;
  std::string faces;
  std::int64_t seen = 0;
  for (MeshLines lines(text); lines.next();) {
    if (lines.words()[0] == "v") {
      appendObjVertex(lines, vertices);
      ++seen;
    } else if (lines.words()[0] == "f") {
      const std::int64_t highest = appendObjFace(lines, seen, faces);
      if (highest > vertexCount) lines.fail(fmt::format("there is no vertex {}", highest));
    }
  }
  if (faces.empty()) throw InputError("it has no faces");
  return vertices + faces;
}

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
    const auto count = lines.parse<std::uint32_t>(words[2], "a count");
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
    for (const std::string_view word : lines.words()) lines.parse<double>(word, "a finite number");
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
    for (int axis = 1; axis <= 3; ++axis) lines.parse<double>(lines.words()[axis], "a finite number");
    checkTriangleCount(++corners / 3);
  }
  if (!ended) throw InputError("it is cut short: 'endsolid' is missing");
}

}  // namespace cloth
