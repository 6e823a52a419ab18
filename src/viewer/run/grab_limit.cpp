#include "viewer/run/grab_limit.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "surface/edge_graph.hpp"

namespace cloth {
namespace {

/// The tension, in N/m, that a firm pull puts into the cloth.
constexpr double kFirmPull = 60;
constexpr double kMostGive = 0.5;
constexpr int kRestrainPasses = 4;

}  // namespace

GrabLimit::GrabLimit(const Frame& frame, int particle) {
  const int index = frame.layout().sheetOf(particle);
  const Sheet& sheet = frame.scene->sheets[index];
  const auto& [alongU, alongV] = sheet.mechanics.stretch;
  if (!alongU || !alongV || sheet.mechanics.breaking > 0) return;
  const double give = std::min(kFirmPull / std::max(std::min(*alongU, *alongV), 1.0), kMostGive);
  const VertexRange vertices = frame.layout().sheets[index].vertices;
  const std::vector<float> distances = distancesThroughCloth(*frame.topology, particle);
  for (const Pin& pin : frame.pins) {
    if (pin.particle == particle || !vertices.contains(pin.particle)) continue;
    const double already = glm::distance(frame.positions[pin.particle], frame.positions[particle]);
    tethers_.push_back(
        {pin.particle, std::max(already, (1 + give) * distances[pin.particle - vertices.first])});
  }
}

glm::dvec3 GrabLimit::restrain(glm::dvec3 wish, const Frame& frame) const {
  for (int pass = 0; pass < kRestrainPasses; ++pass) {
    for (const auto& [pin, length] : tethers_) {
      const glm::dvec3 centre = frame.positions[pin];
      const double distance = glm::distance(wish, centre);
      if (distance > length && findPin(frame, pin) != nullptr)
        wish = glm::mix(centre, wish, length / distance);
    }
  }
  return wish;
}

}  // namespace cloth
