// Small sewing patterns, written as GarmentCode's JSON.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "formats/parser.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "scratch_folder.hpp"

namespace cloth {

/// Its edges join the corners in turn. `ofEdges` and `more` are further keys.
inline std::string panelJson(const std::string& name, const std::vector<glm::dvec2>& corners,
                             const std::map<std::size_t, std::string>& ofEdges = {},
                             const std::string& more = "") {
  std::vector<std::string> vertices;
  std::vector<std::string> edges;
  for (std::size_t k = 0; k < corners.size(); ++k) {
    vertices.push_back(fmt::format("[{}, {}]", corners[k].x, corners[k].y));
    edges.push_back(fmt::format(R"({{"endpoints": [{}, {}]{}}})", k, (k + 1) % corners.size(),
                                ofEdges.contains(k) ? ", " + ofEdges.at(k) : ""));
  }
  return fmt::format(R"("{}": {{"vertices": [{}], "edges": [{}]{}}})", name, fmt::join(vertices, ", "),
                     fmt::join(edges, ", "), more.empty() ? "" : ", " + more);
}

inline std::vector<glm::dvec2> rectangle(double width, double height) {
  return {{-width / 2, 0}, {width / 2, 0}, {width / 2, height}, {-width / 2, height}};
}

inline std::string stitchJson(const std::string& one, int edge, const std::string& other, int otherEdge,
                              bool rightToWrong = false) {
  return fmt::format(R"([{{"panel": "{}", "edge": {}}}, {{"panel": "{}", "edge": {}}}{}])", one, edge, other,
                     otherEdge, rightToWrong ? R"(, "right_wrong")" : "");
}

inline std::string patternJson(const std::vector<std::string>& panels,
                               const std::vector<std::string>& stitches = {}, double unitsInMetre = 100) {
  return fmt::format(
      R"({{"properties": {{"units_in_meter": {}}}, "pattern": {{"panels": {{{}}}, "stitches": [{}]}}}})",
      unitsInMetre, fmt::join(panels, ", "), fmt::join(stitches, ", "));
}

/// A scene whose text may name the pattern as p.json.
class PatternFile {
 public:
  explicit PatternFile(const std::string& json) { folder.write("p.json", json); }

  LoadedScene load(const std::string& text) const { return readScene(text, folder / "scene.cloth"); }
  Scene scene(const std::string& more = "") const { return load("Pattern p.json\n" + more).scene; }
  std::shared_ptr<const ShapedMesh> mesh(const std::string& more = "") const {
    return scene(more).sheets[0].mesh;
  }

  ScratchFolder folder;
};

}  // namespace cloth
