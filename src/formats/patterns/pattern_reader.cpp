#include "formats/patterns/pattern_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/json/json_text.hpp"
#include "scene/attributes.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

/// A JSON value, and the words for where it stands.
class PatternValue {
 public:
  PatternValue(const Json& json, std::string place) : json_(json), place_(std::move(place)) {}

  const Json& json() const { return json_; }
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{} {}", place_, cause));
  }

  bool has(const char* key) const { return json_.contains(key) && !json_[key].is_null(); }
  PatternValue operator[](const char* key) const {
    if (!has(key)) fail(fmt::format("has no '{}'", key));
    return {json_[key], fmt::format("'{}' of {}", key, place_)};
  }
  /// The items of a list, which messages call `noun` and their number, or else by the list's name.
  std::vector<PatternValue> items(std::string_view noun = {}, std::string_view owner = {}) const {
    if (!json_.is_array()) fail("must be a list");
    std::vector<PatternValue> all;
    for (const Json& item : json_)
      all.emplace_back(item, noun.empty() ? place_ : fmt::format("{} {}{}", noun, all.size(), owner));
    return all;
  }
  std::vector<PatternValue> exactly(std::size_t count) const {
    if (!json_.is_array() || json_.size() != count) fail(fmt::format("must be a list of {}", count));
    return items();
  }

  double number() const {
    if (!json_.is_number() || std::abs(json_.get<double>()) > Value::kHuge)
      fail("has a value that is not a finite number, or is far too large");
    return json_.get<double>();
  }
  bool flag() const { return json_.is_boolean() ? json_.get<bool>() : number() != 0; }
  template <int Size>
  glm::vec<Size, double> vector() const {
    const std::vector<PatternValue> numbers = exactly(Size);
    glm::vec<Size, double> result(0);
    for (int axis = 0; axis < Size; ++axis) result[axis] = numbers[axis].number();
    return result;
  }
  /// Of one of so many things.
  int index(std::size_t count, std::string_view things) const {
    const double value = number();
    if (value < 0 || value >= double(count) || value != std::floor(value))
      fail(fmt::format("names number {} of {}, but there are {}, counted from 0", value, things, count));
    return static_cast<int>(value);
  }
  std::string label() const { return has("label") && json_["label"].is_string() ? json_["label"] : ""; }

 private:
  const Json& json_;
  std::string place_;
};

EdgeCurve readCurve(const PatternValue& edge, glm::dvec2 from, glm::dvec2 to, double unit) {
  if (!edge.has("curvature")) return EdgeCurve::line(from, to);
  const PatternValue curvature = edge["curvature"];
  if (curvature.json().is_array()) return EdgeCurve::bezier(from, to, std::array{curvature.vector<2>()});
  const Json& type = curvature["type"].json();
  if (type == "circle") {
    const std::vector<PatternValue> params = curvature["params"].exactly(3);
    if (params[0].number() <= 0) curvature.fail("needs a radius above 0");
    return EdgeCurve::arc(from, to, params[0].number() * unit, params[1].flag(), params[2].flag());
  }
  if (type != "quadratic" && type != "cubic") curvature["type"].fail("must be quadratic, cubic or circle");
  std::vector<glm::dvec2> controls;
  for (const PatternValue& control : curvature["params"].exactly(type == "cubic" ? 2 : 1))
    controls.push_back(control.vector<2>());
  return EdgeCurve::bezier(from, to, controls);
}

Panel readPanel(const std::string& name, const Json& json, double unit) {
  const std::string title = fmt::format("panel '{}'", printable(name));
  const PatternValue source(json, title);
  const std::vector<PatternValue> vertices = source["vertices"].items();
  const std::vector<PatternValue> edges = source["edges"].items("edge", " of " + title);
  if (edges.size() < 2) source.fail("needs at least two edges");

  const auto endOf = [&](std::size_t edge, int end) {
    const int vertex = edges[edge]["endpoints"].exactly(2)[end].index(vertices.size(), "its vertices");
    const std::string place = fmt::format("vertex {}, on edge {} of {},", vertex, edge, title);
    return PatternValue(vertices[vertex].json(), place).vector<2>() * unit;
  };
  Panel panel{name, {}};
  for (std::size_t edge = 0; edge < edges.size(); ++edge) {
    const glm::dvec2 from = endOf(edge, 0);
    const glm::dvec2 to = endOf(edge, 1);
    const std::size_t next = (edge + 1) % edges.size();
    if (glm::distance(to, endOf(next, 0)) > 1e-6)
      edges[edge].fail(fmt::format("does not end where edge {} starts, so the outline is open", next));
    panel.edges.push_back({readCurve(edges[edge], from, to, unit), edges[edge].label()});
  }
  if (source.has("translation")) panel.translation = source["translation"].vector<3>() * unit;
  if (source.has("rotation")) panel.rotationDegrees = source["rotation"].vector<3>();
  const std::string part = source.label();
  if (part == "arm" || part == "body" || part == "leg") panel.isSleeve = part == "arm";
  return panel;
}

PatternStitch readStitch(const PatternValue& source, const std::vector<Panel>& panels) {
  const std::vector<PatternValue> items = source.items();
  if (items.size() != 2 && (items.size() != 3 || !items[2].json().is_string()))
    source.fail("must have two sides, which \"right_wrong\" may follow");
  PatternStitch stitch{.isRightToWrong = items.size() == 3 && items[2].json() == "right_wrong"};
  for (int side = 0; side < 2; ++side) {
    const Json& name = items[side]["panel"].json();
    if (!name.is_string()) items[side]["panel"].fail("must be a name");
    const auto& wanted = name.get_ref<const std::string&>();
    const auto panel = std::ranges::lower_bound(panels, wanted, {}, &Panel::name);
    if (panel == panels.end() || panel->name != wanted) {
      std::vector<std::string_view> names(panels.size());
      std::ranges::transform(panels, names.begin(), &Panel::name);
      source.fail(fmt::format("names edge {} of panel '{}', but there is no such panel{}",
                              items[side]["edge"].number(), printable(wanted), didYouMean(wanted, names)));
    }
    const std::string edges = fmt::format("the edges of panel '{}'", printable(wanted));
    stitch.sides[side] = {static_cast<int>(panel - panels.begin()),
                          items[side]["edge"].index(panel->edges.size(), edges)};
  }
  if (stitch.sides[0] == stitch.sides[1]) {
    source.fail(fmt::format("sews edge {} of panel '{}' to itself", stitch.sides[0].edge,
                            printable(panels[stitch.sides[0].panel].name)));
  }
  return stitch;
}

/// In metres.
double unitOfPattern(const PatternValue& file) {
  if (!file.has("properties") || !file["properties"].has("units_in_meter")) return 0.01;
  const PatternValue units = file["properties"]["units_in_meter"];
  if (units.number() < Value::kTiny) units.fail("must be above 0");
  return 1 / units.number();
}

Pattern patternIn(const Json& json) {
  const PatternValue file(json, "the file");
  const PatternValue source(file["pattern"].json(), "the pattern");
  const PatternValue panels = source["panels"];
  if (!panels.json().is_object() || panels.json().empty()) panels.fail("must name at least one panel");

  Pattern pattern;
  std::size_t edges = 0;
  for (const auto& [key, panel] : panels.json().items()) {  // in the order of their names
    edges += panel.contains("edges") ? panel["edges"].size() : 0;
    if (edges > kMaxPatternEdges) source.fail(fmt::format("has more than {} edges", kMaxPatternEdges));
    pattern.panels.push_back(readPanel(key, panel, unitOfPattern(file)));
  }
  if (!source.has("stitches")) return pattern;
  if (source["stitches"].json().size() > edges) source.fail("has more stitches than edges");
  for (const PatternValue& stitch : source["stitches"].items("stitch"))
    pattern.stitches.push_back(readStitch(stitch, pattern.panels));
  return pattern;
}

}  // namespace

bool looksLikePattern(std::string_view text) { return hasOuterKey(text, "pattern"); }

Pattern readPattern(std::string text, const std::string& name) {
  Diagnostics diagnostics;
  blankNonFiniteNumbers(text);
  const Json json = parseJson(diagnostics.addSource(name, std::move(text)), diagnostics);
  try {
    return patternIn(json);
  } catch (const InputError& cause) {
    throw InputError(fmt::format("{}: error: {}", name, cause.what()));
  }
}

}  // namespace cloth
