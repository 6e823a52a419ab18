#include "viewer/input/picking.hpp"

#include <algorithm>
#include <limits>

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

std::optional<Pick> Picker::face(const Ray& ray) const {
  std::optional<Pick> pick;
  float nearest = std::numeric_limits<float>::max();
  const std::vector<glm::vec3>& at = frame_.positions;
  for (const SheetTessellation& sheet : *frame_.topology->tessellation) {
    for (const Triangle& corners : sheet.triangles) {
      const std::optional<glm::vec3> hit = rayHit(ray, at[corners[0]], at[corners[1]], at[corners[2]]);
      if (!hit || hit->z >= nearest) continue;
      nearest = hit->z;
      const glm::vec3 weights{1 - hit->x - hit->y, hit->x, hit->y};
      const int closest = weights.x >= std::max(weights.y, weights.z) ? 0 : weights.y >= weights.z ? 1 : 2;
      pick = {static_cast<int>(frame_.topology->particleOf(corners[closest])), {corners, weights}};
    }
  }
  return pick;
}

std::optional<Pick> Picker::nearestOf(std::span<const int> particles, glm::vec2 pixel) const {
  std::optional<int> best;
  float nearest = pickRadius_;
  for (const int particle : particles) {
    const std::optional<glm::vec3> seen = project_(frame_.positions[particle]);
    if (!seen || !(glm::distance(glm::vec2(*seen), pixel) < nearest)) continue;
    nearest = glm::distance(glm::vec2(*seen), pixel);
    best = particle;
  }
  return best ? std::optional(Pick{*best, SurfacePoint::at(*best)}) : std::nullopt;
}

std::optional<Pick> Picker::cloth(glm::vec2 pixel) const {
  if (const std::optional<Pick> pick = face(camera_.rayThrough(pixel, viewport_))) return pick;
  return nearestOf(frame_.topology->particles(), pixel);
}

std::optional<Pick> Picker::pin(glm::vec2 pixel) const {
  std::vector<int> pinned(frame_.pins.size());
  std::ranges::transform(frame_.pins, pinned.begin(), &Pin::particle);
  return nearestOf(pinned, pixel);
}

std::vector<Edit> Picker::cutsAlong(std::span<const glm::vec2> trail) const {
  std::vector<Edit> cuts;
  const ParticleLines lines(frame_);
  for (const std::vector<ClothEdge>& edges : *frame_.topology->edges) {
    for (const ClothEdge& edge : edges) {
      const std::optional<glm::vec3> a = project_(frame_.positions[edge.from]);
      const std::optional<glm::vec3> b = project_(frame_.positions[edge.to]);
      if (a && b && trailCrosses(trail, *a, *b)) cuts.push_back(lines.cutThrough(edge));
    }
  }
  return cuts;
}

std::optional<PoleSlide> findPoleSlide(const Frame& frame, int pin) {
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Obstacle& obstacle = frame.scene->obstacles[k];
    const auto* pole = std::get_if<Capsule>(&obstacle.shape);
    if (pole == nullptr || !pole->isPole || obstacle.removed) continue;
    const glm::dmat4 toWorld = shapeToWorld(obstacle, frame.obstacles[k]);
    const glm::vec3 from = toWorld * glm::dvec4(pole->from, 1);
    const glm::vec3 to = toWorld * glm::dvec4(pole->to, 1);
    const Ray axis{from, directionOf(to - from, {0, 1, 0})};
    const float length = glm::distance(from, to);

    PoleSlide slide{{}, axis.direction, -length, length};
    for (const Pin& other : frame.pins) {
      const glm::vec3 position = frame.positions[other.particle];
      const float along = std::clamp(glm::dot(position - from, axis.direction), 0.0F, length);
      const double edge = frame.layout().sheets[frame.layout().sheetOf(other.particle)].longEdge();
      if (glm::distance(position, axis.at(along)) > pole->radius * obstacle.scale + edge) continue;
      slide.pins.push_back(other.particle);
      slide.least = std::max(slide.least, -along);
      slide.most = std::min(slide.most, length - along);
    }
    if (std::ranges::count(slide.pins, pin) > 0) return slide;
  }
  return std::nullopt;
}

}  // namespace cloth
