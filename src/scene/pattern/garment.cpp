#include "scene/pattern/garment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <map>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "geometry/disjoint_sets.hpp"
#include "geometry/planar_triangulation.hpp"
#include "scene/pattern/panel_atlas.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

/// Spacings. A shorter edge shrinks to a point, and a curve is divided no finer than the second.
constexpr double kShortestPanelEdge = 0.25;
constexpr double kShortestPiece = 0.5;
/// Radians. A curve is divided finely enough to turn by no more than this at each vertex.
constexpr double kSharpestTurn = 0.4;

/// By panel and edge.
using PieceCounts = std::vector<std::vector<int>>;

/// Both sides of a stitch get as many pieces, so that unequal ones gather evenly.
int piecesForEdges(const EdgeCurve& one, const EdgeCurve& other, double spacing) {
  const double shorter = std::min(one.length(), other.length()) / spacing;
  const double forLength = std::sqrt(one.length() * other.length()) / spacing;
  const double forTurns =
      std::min(std::max(one.turning(), other.turning()) / kSharpestTurn, shorter / kShortestPiece);
  const double wanted = std::min(std::max(forLength, forTurns), shorter / kShortestPanelEdge);
  return static_cast<int>(std::clamp(std::round(wanted), 1.0, kMaxOutlinePoints + 1.0));
}

PieceCounts pieceCountsOf(const Pattern& pattern, double spacing) {
  PieceCounts counts;
  for (const Panel& panel : pattern.panels) {
    std::vector<int>& own = counts.emplace_back();
    for (const PanelEdge& edge : panel.edges) {
      const bool isPoint = edge.curve.length() < kShortestPanelEdge * spacing;
      own.push_back(isPoint ? 0 : piecesForEdges(edge.curve, edge.curve, spacing));
    }
  }
  const auto curveOf = [&](EdgeOfPanel at) -> const EdgeCurve& {
    return pattern.panels[at.panel].edges[at.edge].curve;
  };
  for (const PatternStitch& stitch : pattern.stitches) {
    const auto [one, other] = stitch.sides;
    int& first = counts[one.panel][one.edge];
    int& second = counts[other.panel][other.edge];
    if (first > 0 && second > 0) first = second = piecesForEdges(curveOf(one), curveOf(other), spacing);
  }
  return counts;
}

std::vector<PanelMesh> meshPanels(const Pattern& pattern, double spacing) {
  const PieceCounts counts = pieceCountsOf(pattern, spacing);
  std::vector<PanelMesh> meshes;
  double vertices = 0;
  for (const Panel& panel : pattern.panels) {
    const std::vector<int>& pieces = counts[meshes.size()];
    // A gathered edge has fewer pieces than its length would need.
    double outlinePoints = 0;
    for (std::size_t edge = 0; edge < pieces.size(); ++edge)
      outlinePoints += std::max<double>(pieces[edge], panel.edges[edge].curve.length() / spacing);
    if (outlinePoints > kMaxOutlinePoints) {
      throw InputError(fmt::format("at this Distance the outline of panel '{}' has more than {} vertices",
                                   printable(panel.name), kMaxOutlinePoints));
    }
    const std::vector<glm::dvec2>& outline = meshes.emplace_back(outlineOfPanel(panel, pieces)).points;
    vertices += areaOfPolygon(outline) / (spacing * spacing) + double(outline.size()) / 2;
    if (vertices > kMaxGarmentVertices) {
      throw InputError(
          fmt::format("at this Distance the pattern has more than {} vertices", kMaxGarmentVertices));
    }
  }
  for (std::size_t panel = 0; panel < meshes.size(); ++panel)
    fillPanel(pattern.panels[panel], spacing, meshes[panel]);
  return meshes;
}

class Cutter {
 public:
  Cutter(std::shared_ptr<const Pattern> pattern, double spacing)
      : pattern_(*pattern), meshes_(meshPanels(pattern_, spacing)) {
    cut_.garment.pattern = std::move(pattern);
    cut_.polygons.uvs = atlasOfPanels(meshes_, 2 * spacing);
  }

  CutPattern cut() {
    for (int panel = 0; panel < std::ssize(meshes_); ++panel) addPanel(panel);
    cut_.polygons.cornerUvs = cut_.polygons.corners;
    for (int panel = 0; panel < std::ssize(meshes_); ++panel) {
      for (int edge = 0; edge < std::ssize(pattern_.panels[panel].edges); ++edge) addLabel({panel, edge});
    }
    for (auto& [name, group] : labels_) cut_.polygons.groups.push_back(std::move(group));
    for (const PatternStitch& stitch : pattern_.stitches) addSeam(stitch);
    return std::move(cut_);
  }

 private:
  int piecesOf(EdgeOfPanel at) const { return meshes_[at.panel].piecesOf(at.edge); }
  std::uint32_t vertexOn(EdgeOfPanel at, int step) const {
    return firstVertices_[at.panel] + meshes_[at.panel].pointOn(at.edge, step);
  }

  void addPanel(int index) {
    const Panel& panel = pattern_.panels[index];
    const PanelMesh& mesh = meshes_[index];
    PolygonMesh& polygons = cut_.polygons;
    const auto first = firstVertices_.emplace_back(static_cast<std::uint32_t>(polygons.vertices.size()));
    const auto firstFace = static_cast<std::uint32_t>(polygons.faceEnds.size());
    const glm::dquat rotation(glm::radians(panel.rotationDegrees));
    for (const glm::dvec2 point : mesh.points) {
      const glm::dvec3 drawn(mesh.isMirrored ? -point.x : point.x, point.y, 0);
      polygons.vertices.emplace_back(rotation * drawn + panel.translation);
      cut_.garment.flatPlaces.push_back(point);
      cut_.garment.panelOfVertex.push_back(index);
    }
    for (const Triangle& triangle : mesh.triangles) {
      for (const std::uint32_t point : triangle) polygons.corners.push_back(first + point);
      polygons.endFace();
    }
    polygons.groups.push_back({panel.name,
                               {{firstFace, static_cast<std::uint32_t>(polygons.faceEnds.size())}},
                               {{first, static_cast<std::uint32_t>(polygons.vertices.size())}}});
  }

  void addLabel(EdgeOfPanel at) {
    const PanelEdge& edge = pattern_.panels[at.panel].edges[at.edge];
    if (edge.label.empty()) return;
    FaceGroup& group = labels_[edge.label];
    group.name = edge.label;
    group.isLine = true;
    for (int step = 0; step <= piecesOf(at); ++step) {
      const std::uint32_t vertex = vertexOn(at, step);
      group.vertices.push_back({vertex, vertex + 1});
      if (edge.isHeld()) cut_.garment.held.push_back(vertex);
      if (edge.isNeckline()) cut_.garment.neckline.push_back(vertex);
    }
  }

  // The counts differ only where a side is a point, or is in a further stitch.
  void addSeam(const PatternStitch& stitch) {
    const int steps = std::max({piecesOf(stitch.sides[0]), piecesOf(stitch.sides[1]), 1});
    const auto vertexAt = [&](EdgeOfPanel at, int step) {
      return vertexOn(at, (step * piecesOf(at) + steps / 2) / steps);
    };
    Garment::SeamLine& line = cut_.garment.seams.emplace_back();
    for (int step = 0; step <= steps; ++step) {
      line.push_back({vertexAt(stitch.sides[0], step),
                      vertexAt(stitch.sides[1], stitch.isRightToWrong ? step : steps - step)});
    }
  }

  const Pattern& pattern_;
  std::vector<PanelMesh> meshes_;
  std::vector<std::uint32_t> firstVertices_;
  std::map<std::string, FaceGroup> labels_;
  CutPattern cut_;
};

}  // namespace

CutPattern cutOut(std::shared_ptr<const Pattern> pattern, double spacing) {
  return Cutter(std::move(pattern), spacing).cut();
}

std::vector<std::uint32_t> sewnPoints(const Garment& garment) {
  DisjointSets sewn(garment.flatPlaces.size());
  for (const Garment::SeamLine& line : garment.seams) {
    for (const auto [one, other] : line) sewn.join(static_cast<int>(one), static_cast<int>(other));
  }
  std::vector<std::uint32_t> points(garment.flatPlaces.size());
  for (int vertex = 0; vertex < std::ssize(points); ++vertex) points[vertex] = sewn.find(vertex);
  return points;
}

}  // namespace cloth
