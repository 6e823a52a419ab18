#include "engine/grid/rim.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace cloth {
namespace {

constexpr int kRimSubdivisions = 128;
constexpr int kRimDirections = 16;
constexpr int kRimBisections = 7;

/// Tests points between the particles, by asking a much finer sheet of the same outline.
class OutlineProbe {
 public:
  OutlineProbe(const Outline& outline, glm::ivec2 size) {
    fine_.outline = outline;
    fine_.size = (size - 1) * kRimSubdivisions + 1;
  }

  /// How far the outline lies from `from` along `direction`, if within one spacing.
  std::optional<float> distanceToOutline(glm::vec2 from, glm::vec2 direction) const {
    if (contains(from + direction)) return std::nullopt;
    float inside = 0;
    float outside = 1;
    for (int i = 0; i < kRimBisections; ++i) {
      const float middle = (inside + outside) / 2;
      (contains(from + middle * direction) ? inside : outside) = middle;
    }
    return inside;
  }

 private:
  bool contains(glm::vec2 point) const {
    const glm::ivec2 at =
        glm::clamp(glm::ivec2(glm::round(point * float{kRimSubdivisions})), {0, 0}, fine_.size - 1);
    return fine_.contains(at.x, at.y);
  }

  Sheet fine_;
};

bool besideAbsent(std::span<const Links> links, const Grid& grid, int u, int v) {
  const auto absent = [&](int i, int j) { return !links[grid.at(i, j)].exists(); };
  return (u > 0 && absent(u - 1, v)) || (u + 1 < grid.sizeU && absent(u + 1, v)) ||
         (v > 0 && absent(u, v - 1)) || (v + 1 < grid.sizeV && absent(u, v + 1));
}

glm::vec2 shiftToOutline(const OutlineProbe& probe, const Grid& grid, int u, int v) {
  // A particle on the sheet's own border stays on it.
  const glm::vec2 free{u > 0 && u + 1 < grid.sizeU, v > 0 && v + 1 < grid.sizeV};
  std::optional<glm::vec2> best;
  for (int i = 0; i < kRimDirections; ++i) {
    const double angle = 2 * std::numbers::pi * i / kRimDirections;
    const glm::vec2 direction = free * glm::vec2(std::cos(angle), std::sin(angle));
    const std::optional<float> distance = probe.distanceToOutline({u, v}, direction);
    if (distance && (!best || glm::length(*distance * direction) < glm::length(*best)))
      best = *distance * direction;
  }
  return best.value_or(glm::vec2(0));
}

}  // namespace

std::vector<RimShift> findRim(const Outline& outline, std::span<const Links> links, const Grid& grid) {
  if (outline.shape == Outline::Shape::Rectangle) return {};
  const OutlineProbe probe(outline, grid.size());
  std::vector<RimShift> rim;
  for (int v = 0; v < grid.sizeV; ++v) {
    for (int u = 0; u < grid.sizeU; ++u) {
      if (links[grid.at(u, v)].exists() && besideAbsent(links, grid, u, v)) {
        rim.push_back({grid.at(u, v), shiftToOutline(probe, grid, u, v)});
      }
    }
  }
  return rim;
}

}  // namespace cloth
