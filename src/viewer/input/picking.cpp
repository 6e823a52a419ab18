#include "viewer/input/picking.hpp"

#include <algorithm>
#include <limits>

#include "viewer/input/arcball.hpp"
#include "viewer/input/ray_hits.hpp"

namespace cloth {
namespace {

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

std::optional<Item> Picker::item(glm::vec2 pixel) const {
  const Ray ray = camera_.rayThrough(pixel, viewport_);
  std::optional<Item> item;
  float nearest = std::numeric_limits<float>::max();
  for (int k = 0; k < std::ssize(frame_.obstacles); ++k) {
    const std::optional<float> distance = rayHit(ray, frame_.scene->obstacles[k], frame_.obstacles[k]);
    if (!distance || *distance >= nearest) continue;
    nearest = *distance;
    item = {Item::Kind::Obstacle, k};
  }
  if (const std::optional<Pick> pick = cloth(pixel)) {
    glm::vec3 point{0};
    for (int i = 0; i < 3; ++i) point += pick->point.weights[i] * frame_.positions[pick->point.corners[i]];
    // Cloth that lies on an obstacle is no farther than that, but for rounding.
    if (0.999F * glm::distance(point, ray.origin) < nearest)
      item = {Item::Kind::Sheet, frame_.layout().sheetOf(pick->particle)};
  }
  return item;
}

std::vector<int> Picker::inBox(glm::vec2 corner, glm::vec2 oppositeCorner) const {
  std::vector<int> particles = frame_.topology->particles();
  std::erase_if(particles, [&](int particle) {
    const std::optional<glm::vec3> seen = project_(frame_.positions[particle]);
    return !seen || glm::vec2(*seen) != glm::clamp(glm::vec2(*seen), glm::min(corner, oppositeCorner),
                                                   glm::max(corner, oppositeCorner));
  });
  return particles;
}

std::vector<int> Picker::underBrush(glm::vec2 pixel, float radius) const {
  const std::optional<Pick> pick = Picker(frame_, camera_, viewport_, radius).cloth(pixel);
  if (!pick) return {};
  const glm::vec3 middle = atDepthOf(frame_.positions[pick->particle], camera_, pixel, viewport_);
  const float reach =
      glm::distance(middle, atDepthOf(middle, camera_, pixel + glm::vec2(radius, 0), viewport_));
  std::vector<int> particles = frame_.topology->particles();
  std::erase_if(particles,
                [&](int particle) { return glm::distance(frame_.positions[particle], middle) > reach; });
  return particles;
}

std::vector<glm::vec2> Picker::pixelsOf(std::span<const int> vertices) const {
  std::vector<glm::vec2> pixels;
  pixels.reserve(vertices.size());
  for (const int vertex : vertices)
    pixels.emplace_back(project_(frame_.positions[vertex]).value_or(glm::vec3(-1e6F)));
  return pixels;
}

std::optional<float> Picker::distanceTo(std::span<const int> path, glm::vec2 pixel) const {
  const float distance = distanceToPath(pixel, pixelsOf(path));
  return distance < pickRadius_ ? std::optional(distance) : std::nullopt;
}

int Picker::nearestEntry(std::span<const int> path, glm::vec2 pixel) const {
  const std::vector<glm::vec2> pixels = pixelsOf(path);
  const auto nearest =
      std::ranges::min_element(pixels, {}, [&](glm::vec2 each) { return glm::distance(each, pixel); });
  return static_cast<int>(nearest - pixels.begin());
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

float distanceToPath(glm::vec2 point, std::span<const glm::vec2> path) {
  float least = glm::distance(point, path.back());
  for (std::size_t i = 1; i < path.size(); ++i) {
    const glm::vec2 along = path[i] - path[i - 1];
    const float share = glm::dot(point - path[i - 1], along) / std::max(glm::dot(along, along), 1e-6F);
    least = std::min(least, glm::distance(point, path[i - 1] + std::clamp(share, 0.0F, 1.0F) * along));
  }
  return least;
}

}  // namespace cloth
