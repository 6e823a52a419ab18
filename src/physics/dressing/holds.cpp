#include "physics/dressing/holds.hpp"

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// Metres of the pattern: half the width of a neck, and how far a neckline may sink.
constexpr float kHalfOfNeck = 0.09F;
constexpr float kNecklineDrop = 0.05F;
/// Share of its width beyond the neck that a neckline keeps, so that wide straps land on the shoulders.
constexpr float kNecklineKept = 0.4F;

class HoldFinder {
 public:
  HoldFinder(const ShapedMesh& shaped, int firstPoint, glm::dvec3 origin, const Figure& figure,
             std::vector<Hold>& holds)
      : shaped_(shaped),
        garment_(*shaped.garment),
        firstPoint_(firstPoint),
        origin_(origin),
        figure_(figure),
        holds_(holds) {}

  void holdWaistbands() {
    for (const std::uint32_t vertex : garment_.held) add(vertex, figure_.up(), heightOf(vertex));
  }

  void holdNeckline() {
    const auto scale = static_cast<float>(glm::length(shaped_.placement[0]));
    for (const std::uint32_t vertex : garment_.neckline) {
      add(vertex, figure_.up(), heightOf(vertex) - kNecklineDrop * scale);
      const float aside = asideOf(vertex);
      if (std::abs(aside) < kHalfOfNeck * scale) continue;
      const float sign = aside > 0 ? -1.0F : 1.0F;
      add(vertex, figure_.sideways() * sign,
          sign * figure_.middle() - glm::mix(kHalfOfNeck * scale, std::abs(aside), kNecklineKept));
    }
  }

  /// Wide trouser legs overlap as they start, and an inseam must not close beyond the other leg.
  void holdInseams(std::span<const Toile::Bridge> bridges) {
    std::vector<glm::vec2> counts(garment_.pattern->panels.size());  // of vertices on each side of the middle
    for (int vertex = 0; vertex < shaped_.vertexCount(); ++vertex)
      ++counts[garment_.panelOfVertex[vertex]][int{asideOf(vertex) > 0}];
    for (const Toile::Bridge& bridge : bridges) {
      if (bridge.from < firstPoint_ || bridge.from >= firstPoint_ + shaped_.vertexCount()) continue;
      const glm::vec2 both = counts[garment_.panelOfVertex[bridge.from - firstPoint_]] +
                             counts[garment_.panelOfVertex[bridge.to - firstPoint_]];
      const float sign = both[1] > 2 * both[0] ? 1.0F : both[0] > 2 * both[1] ? -1.0F : 0.0F;
      if (sign * dot3(bridge.outwards, figure_.sideways()) > -0.7F) continue;
      for (const int point : {bridge.from, bridge.to})
        add(point - firstPoint_, figure_.sideways() * sign, sign * figure_.middle());
    }
  }

 private:
  Float4 startOf(std::size_t vertex) const { return toFloat4(shaped_.placeOfVertex(vertex) - origin_); }
  float heightOf(std::size_t vertex) const {
    return dot3(startOf(vertex) - toFloat4(shaped_.seamGapAt(vertex)), figure_.up());
  }
  float asideOf(std::size_t vertex) const {
    return dot3(startOf(vertex), figure_.sideways()) - figure_.middle();
  }
  void add(std::size_t vertex, Float4 direction, float least) {
    holds_.push_back({firstPoint_ + static_cast<int>(vertex), direction, least});
  }

  const ShapedMesh& shaped_;
  const Garment& garment_;
  int firstPoint_;
  glm::dvec3 origin_;
  const Figure& figure_;
  std::vector<Hold>& holds_;
};

}  // namespace

std::vector<Hold> holdsOf(const Scene& scene, const State& state, const Toile& toile, const Figure& figure) {
  std::vector<Hold> holds;
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    if (!state.meshes[sheet].startsFlat) continue;
    HoldFinder finder(*scene.sheets[sheet].mesh, toile.pointOf(sheet, 0), state.origin, figure, holds);
    finder.holdWaistbands();
    if (figure.isEmpty()) continue;
    finder.holdNeckline();
    finder.holdInseams(toile.bridges());
  }
  return holds;
}

}  // namespace cloth
