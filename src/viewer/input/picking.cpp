#include "viewer/input/picking.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "surface/frame_queries.hpp"
#include "viewer/rounding.hpp"

namespace cloth {
namespace {

/// The weights of b and c where the ray meets a triangle, and in z its distance (Moller and Trumbore 1997).
std::optional<glm::vec3> rayHit(const Ray& ray, glm::vec3 a, glm::vec3 b, glm::vec3 c) {
  const glm::vec3 across = glm::cross(ray.direction, c - a);
  const float inverse = 1 / glm::dot(b - a, across);
  const float u = glm::dot(ray.origin - a, across) * inverse;
  if (!(u >= 0 && u <= 1)) return std::nullopt;
  const glm::vec3 turned = glm::cross(ray.origin - a, b - a);
  const glm::vec3 hit{u, glm::dot(ray.direction, turned) * inverse, glm::dot(c - a, turned) * inverse};
  return hit.y >= 0 && u + hit.y <= 1 && hit.z > 0 ? std::optional(hit) : std::nullopt;
}

bool leftOf(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
  return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
}

bool trailCrosses(std::span<const glm::vec2> trail, glm::vec2 a, glm::vec2 b) {
  for (std::size_t i = 1; i < trail.size(); ++i) {
    if (leftOf(a, b, trail[i - 1]) != leftOf(a, b, trail[i]) &&
        leftOf(trail[i - 1], trail[i], a) != leftOf(trail[i - 1], trail[i], b)) {
      return true;
    }
  }
  return false;
}

}  // namespace

Pick pickOf(const Topology& topology, int particle) {
  const int sheet = sheetOf(topology, particle);
  return {sheet, particle, topology.grids[sheet].coordinates(particle)};
}

Edit holeAt(const Topology& topology, const Pick& pick) {
  const Grid& grid = topology.grids[pick.sheet];
  const double radius = std::max(1.25, std::min(grid.sizeU, grid.sizeV) / 16.0);
  return {ParticleEdit(Punch{toDecimals(glm::dvec2(pick.place), 2), radius}), pick.sheet};
}

std::optional<Pick> Picker::face(const Ray& ray) const {
  std::optional<Pick> pick;
  float nearest = std::numeric_limits<float>::max();
  const std::vector<glm::vec3>& at = frame_.positions;
  std::array<Triangle, 2> triangles;
  for (const Grid& grid : frame_.topology->grids) {
    Selection{{0, -2}, {0, -2}}.forEach(grid.size(), [&](int u, int v) {
      const int count = cellTriangles(frame_.topology->links, grid, u, v, triangles);
      for (const auto& [a, b, c] : std::span(triangles).first(count)) {
        const std::optional<glm::vec3> hit = rayHit(ray, at[a], at[b], at[c]);
        if (!hit || hit->z >= nearest) continue;
        nearest = hit->z;
        const auto corner = [&](std::uint32_t i) { return glm::vec2(grid.coordinates(static_cast<int>(i))); };
        const glm::vec3 weights{1 - hit->x - hit->y, hit->x, hit->y};
        const std::uint32_t closest = weights.x >= std::max(weights.y, weights.z) ? a
                                      : weights.y >= weights.z                    ? b
                                                                                  : c;
        pick = {sheetOf(*frame_.topology, grid.first), static_cast<int>(closest),
                weights.x * corner(a) + weights.y * corner(b) + weights.z * corner(c)};
      }
    });
  }
  return pick;
}

template <typename Particles>
std::optional<Pick> Picker::nearestOf(const Particles& particles, glm::vec2 pixel) const {
  std::optional<int> best;
  float nearest = reach_;
  for (const int particle : particles) {
    const std::optional<glm::vec3> seen = project_(frame_.positions[particle]);
    if (!seen || !(glm::distance(glm::vec2(*seen), pixel) < nearest)) continue;
    nearest = glm::distance(glm::vec2(*seen), pixel);
    best = particle;
  }
  return best ? std::optional(pickOf(*frame_.topology, *best)) : std::nullopt;
}

std::optional<Pick> Picker::cloth(glm::vec2 pixel) const {
  if (const std::optional<Pick> pick = face(camera_.rayThrough(pixel, viewport_))) return pick;
  std::vector<int> existing(frame_.positions.size());
  std::iota(existing.begin(), existing.end(), 0);
  std::erase_if(existing, [&](int particle) { return !frame_.topology->links[particle].exists(); });
  return nearestOf(existing, pixel);
}

std::optional<Pick> Picker::pin(glm::vec2 pixel) const {
  std::vector<int> pinned(frame_.pins.size());
  std::ranges::transform(frame_.pins, pinned.begin(), &Pin::particle);
  return nearestOf(pinned, pixel);
}

std::vector<Edit> Picker::cutsAlong(std::span<const glm::vec2> trail) const {
  std::vector<Edit> cuts;
  for (const Grid& grid : frame_.topology->grids) {
    for (const auto& [from, to] : linkSegments(frame_.topology->links, grid)) {
      const std::optional<glm::vec3> a = project_(frame_.positions[from]);
      const std::optional<glm::vec3> b = project_(frame_.positions[to]);
      if (!a || !b || !trailCrosses(trail, *a, *b)) continue;
      const glm::dvec2 start = grid.coordinates(static_cast<int>(from));
      const glm::dvec2 along = glm::dvec2(grid.coordinates(static_cast<int>(to))) - start;
      const glm::dvec2 middle = start + along / 2.0;
      const glm::dvec2 across = glm::dvec2(along.y, along.x) / 4.0;
      cuts.push_back(
          {ParticleEdit(Cut{middle - across, middle + across}), sheetOf(*frame_.topology, grid.first)});
    }
  }
  return cuts;
}

std::optional<PoleGrip> findPoleGrip(const Frame& frame, int pin) {
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Obstacle& obstacle = frame.scene->obstacles[k];
    const auto* pole = std::get_if<Capsule>(&obstacle.shape);
    if (pole == nullptr || !pole->isPole || obstacle.removed) continue;
    const glm::dmat4 toWorld = shapeToWorld(obstacle, frame.obstacles[k]);
    const glm::vec3 from = toWorld * glm::dvec4(pole->from, 1);
    const glm::vec3 to = toWorld * glm::dvec4(pole->to, 1);
    const Ray axis{from, directionOf(to - from, {0, 1, 0})};
    const float length = glm::distance(from, to);

    PoleGrip grip{{}, axis.direction, -length, length};
    for (const Pin& other : frame.pins) {
      const glm::vec3 position = frame.positions[other.particle];
      const float along = std::clamp(glm::dot(position - from, axis.direction), 0.0F, length);
      const glm::dvec2 spacing = frame.scene->sheets[sheetOf(*frame.topology, other.particle)].spacing();
      if (glm::distance(position, axis.at(along)) >
          pole->radius * obstacle.scale + std::max(spacing.x, spacing.y))
        continue;
      grip.pins.push_back(other.particle);
      grip.least = std::max(grip.least, -along);
      grip.most = std::min(grip.most, length - along);
    }
    if (std::ranges::count(grip.pins, pin) > 0) return grip;
  }
  return std::nullopt;
}

}  // namespace cloth
