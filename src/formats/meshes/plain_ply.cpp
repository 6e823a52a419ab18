#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/meshes/plain_text.hpp"
#include "formats/meshes/triangle_limit.hpp"

namespace cloth {
namespace {

constexpr std::string_view kPlyCutShort = "it is cut short: its header promises more than it holds";
constexpr std::array<std::string_view, 12> kWholePlyTypes{
    "char", "uchar", "short", "ushort", "int", "uint", "int8", "uint8", "int16", "uint16", "int32", "uint32"};

class PlyRewriter {
 public:
  explicit PlyRewriter(MeshLines& lines) : lines_(lines) {}

  std::optional<std::string> rewrite() && {
    if (!lines_.next() || !sameWord(lines_.words()[0], "ply"))
      throw InputError("it does not start with 'ply'");
    while (lines_.next() && !sameWord(lines_.words()[0], "end_header")) addHeaderLine();
    if (lines_.words().empty()) throw InputError("its header has no 'end_header'");
    text_ += "end_header\n";
    std::size_t room = lines_.bytesLeft();  // each row takes a byte at least
    for (const Element& element : elements_) {
      if (element.isVertex && element.axes < 3) lines_.doubt("the header lacks a vertex's x, y or z");
      if (element.isFace && element.count > 0 && !element.hasCorners)
        throw InputError("its faces have no list called vertex_indices");
      if (element.count > room) throw InputError(std::string(kPlyCutShort));
      room -= element.count;
    }
    if (!isText_) return std::nullopt;

    for (const Element& element : elements_) {
      for (std::size_t row = 0; row < element.count; ++row) addRow(element);
    }
    if (lines_.next()) lines_.doubt("this is more than the header promises, and is passed over");
    return std::move(text_);
  }

 private:
  struct Property {
    bool isList;
    bool isWhole;
  };
  struct Element {
    std::size_t count;
    bool isVertex;
    bool isFace;
    int axes = 0;
    bool hasCorners = false;
    std::vector<Property> properties = {};
  };

  void addHeaderLine() {
    std::vector<std::string> words(lines_.words().size());
    std::ranges::transform(lines_.words(), words.begin(), lowerCase);
    if (words[0] == "format") {
      isText_ = words.size() > 1 && words[1] == "ascii";
    } else if (words[0] == "element") {
      addElement(words);
    } else if (words[0] == "property" && words.size() > 2 && !elements_.empty()) {
      addProperty(words);
    } else {
      if (!words[0].starts_with("comment") && words[0] != "obj_info") lines_.passOver();
      return;
    }
    for (const std::string& word : words) text_.append(word) += ' ';
    text_.back() = '\n';
  }

  void addElement(const std::vector<std::string>& words) {
    if (words.size() != 3) lines_.fail("an element needs a name and a count");
    const std::int64_t count = lines_.whole(words[2], "a count");
    if (count < 0) lines_.fail("a count cannot be negative");
    if (words[1] == "face") checkTriangleCount(count);
    const bool isVertex = words[1] == "vertex";
    const bool isFace = words[1] == "face" || words[1] == "tristrips";
    // Assimp would write the second list over the first, and past its end.
    if (count > 0 && isVertex && std::exchange(hasVertices_, true))
      lines_.fail("this is a second list of vertices");
    if (count > 0 && isFace && std::exchange(hasFaces_, true)) lines_.fail("this is a second list of faces");
    elements_.push_back({static_cast<std::size_t>(count), isVertex, isFace});
  }

  void addProperty(const std::vector<std::string>& words) {
    const bool isList = words[1] == "list" && words.size() > 4;
    const std::string& type = words[isList ? 3 : 1];
    const std::string& name = words[isList ? 4 : 2];
    const bool isWhole = std::ranges::count(kWholePlyTypes, type) > 0;
    if (!isWhole && !type.starts_with("float") && !type.starts_with("double"))
      lines_.doubt(fmt::format("'{}' is no type of number", printable(type, 40)));
    elements_.back().properties.push_back({isList, isWhole});
    if (name == "x" || name == "y" || name == "z") ++elements_.back().axes;
    elements_.back().hasCorners |= isList && (name == "vertex_indices" || name == "vertex_index");
  }

  void addRow(const Element& element) {
    if (!lines_.next()) throw InputError(std::string(kPlyCutShort));
    const auto& words = lines_.words();
    if (element.isVertex && &element == elements_.data() && words.size() < element.properties.size())
      lines_.fail("a vertex has too few numbers");
    std::size_t next = 0;
    bool isShort = false;
    const auto take = [&](bool isWhole) {
      isShort = next == words.size();
      return isShort ? 0.0 : addNumber(words[next++], isWhole);
    };
    for (const Property& property : element.properties) {
      for (double left = property.isList ? take(true) : 1; left > 0 && !isShort; --left)
        take(property.isWhole);
    }
    if (isShort) lines_.doubt("this line has fewer numbers than its header or its count promises");
    if (next < words.size()) lines_.doubt("this line has more numbers than its header or its count promises");
    while (next < words.size()) take(false);
    text_.back() = '\n';
  }

  /// Assimp would stop at the point of a whole number such as 3.0.
  double addNumber(std::string_view word, bool isWhole) {
    const float number = lines_.real(word);
    if (isWhole && word.find_first_not_of("0123456789") != std::string_view::npos) {
      if (number != std::trunc(number))
        lines_.doubt(fmt::format("'{}' is not a whole number", printable(word, 40)));
      text_ += fmt::format("{:.0f} ", std::trunc(number));
    } else {
      text_.append(word) += ' ';
    }
    return number;
  }

  MeshLines& lines_;
  std::vector<Element> elements_;
  bool isText_ = false;
  bool hasVertices_ = false;
  bool hasFaces_ = false;
  std::string text_ = "ply\n";
};

}  // namespace

std::optional<std::string> plainPly(MeshLines& lines) { return PlyRewriter(lines).rewrite(); }

}  // namespace cloth
