#include "render/camera/subject.hpp"

#include <algorithm>

#include "render/camera/camera.hpp"
#include "scene/attributes.hpp"
#include "surface/frame_queries.hpp"

namespace cloth {
namespace {

constexpr std::size_t kSubjectSamples = 2000;
constexpr std::size_t kPinSamples = 64;
/// Beyond this, a particle of a cloth that is blowing up would overflow the camera's arithmetic.
constexpr float kFarthest = 1e12F;

Points sampled(const Frame& frame, const std::vector<int>& particles) {
  Points points;
  const auto take = [&](int i) { points.push_back(glm::clamp(frame.positions[i], -kFarthest, kFarthest)); };
  // An odd stride does not keep to one column of the usual grids.
  const std::size_t stride = (particles.size() / kSubjectSamples) | 1;
  for (std::size_t i = 0; i < particles.size(); i += stride) take(particles[i]);
  if (!particles.empty()) take(particles.back());
  return points;
}

template <typename Wanted>
std::vector<int> particlesWhere(const Frame& frame, Wanted wanted) {
  std::vector<int> particles;
  for (std::size_t i = 0; i < frame.positions.size(); ++i) {
    if (wanted(frame.topology->links[i])) particles.push_back(static_cast<int>(i));
  }
  return particles;
}

/// The particles that links join to a pin, and all the linked ones of sheets that have no pin.
std::vector<int> heldParticles(const Frame& frame) {
  const Topology& topology = *frame.topology;
  std::vector<bool> seen(topology.links.size());
  std::vector<bool> pinned(topology.grids.size());
  std::vector<int> held;
  const auto reach = [&](int particle) {
    if (!seen[particle]) held.push_back(particle);
    seen[particle] = true;
  };
  for (const Pin& pin : frame.pins) {
    const int sheet = sheetOf(topology, pin.particle);
    pinned[sheet] = true;
    std::size_t next = held.size();
    for (reach(pin.particle); next < held.size(); ++next) {
      for (const Side side : kSides) {
        if (const auto other = topology.grids[sheet].neighbour(topology.links, held[next], side))
          reach(*other);
      }
    }
  }
  for (std::size_t sheet = 0; sheet < pinned.size(); ++sheet) {
    const Grid& grid = topology.grids[sheet];
    for (int i = grid.first; i < grid.first + grid.count() && !pinned[sheet]; ++i) {
      if (!topology.links[i].loose()) reach(i);
    }
  }
  return held;
}

/// The direction in which cloth will hang from its pins, or stream from them.
glm::vec3 pullOn(const Scene& scene) {
  const World& world = scene.world;
  const glm::dvec3 wind = world.windDirection * world.windPower;
  const auto number = [&](AttributeId id) { return currentSetting(scene, id).numbers[0]; };
  // Cloth turns edge on to the air, and then takes about a tenth of its pressure.
  const glm::dvec3 push = world.air > 0
                              ? 0.06 * world.air * glm::length(wind) * wind / number(AttributeId::Density)
                              : 0.3 * wind / number(AttributeId::Mass);
  return directionOf(world.gravity + push, {0, 0, 0});
}

/// Adds where each point would be if it hung straight from the nearest pin.
void addHanging(Points& points, const Frame& frame) {
  Points pins;
  for (std::size_t i = 0; i < frame.pins.size(); i += frame.pins.size() / kPinSamples + 1) {
    pins.push_back(frame.positions[frame.pins[i].particle]);
  }
  // Classic springs stretch a good deal more than fabrics do.
  const float slack = frame.scene->sheets[0].fabric ? 1.03F : 1.2F;
  const glm::vec3 way = pullOn(*frame.scene);
  for (std::size_t i = 0, count = points.size(); i < count; ++i) {
    const glm::vec3 point = points[i];
    const glm::vec3 pin = std::ranges::min(pins, {}, [&](glm::vec3 at) { return glm::distance(at, point); });
    points.push_back(pin + slack * glm::distance(pin, point) * way);
  }
}

/// Adds where the timeline takes pins.
void addMoves(Points& points, const Frame& frame, std::span<const Event> timeline) {
  for (const Event& event : timeline) {
    const auto* change = std::get_if<ParticleEdit>(&event.edit.change);
    const auto* move = change != nullptr ? std::get_if<Move>(change) : nullptr;
    if (move == nullptr || points.size() > 8 * kSubjectSamples) continue;
    const Grid& grid = frame.topology->grids[std::max(event.edit.sheet, 0)];
    const int first =
        grid.at(move->particles.u.within(grid.sizeU).first, move->particles.v.within(grid.sizeV).first);
    points.push_back(frame.positions[first] + glm::vec3(move->offset));
  }
}

/// Keeps the points out of the scene's planes, and returns whether there are any.
bool restOnPlanes(Points& points, const Frame& frame) {
  bool any = false;
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Obstacle& obstacle = frame.scene->obstacles[k];
    const auto* plane = std::get_if<Plane>(&obstacle.shape);
    if (plane == nullptr || obstacle.removed) continue;
    any = true;
    const glm::vec3 normal = directionOf(frame.obstacles[k].rotation * plane->normal, {0, 1, 0});
    for (glm::vec3& point : points) {
      point -= normal * std::min(glm::dot(point - glm::vec3(frame.obstacles[k].centre), normal), 0.0F);
    }
  }
  return any;
}

/// Adds where the points land, or failing that, room to fall into.
void addFalling(Points& points, const Frame& frame) {
  const float size = radiusOf(boundsOf(points));
  const glm::vec3 down = directionOf(frame.scene->world.gravity, {0, 0, 0});
  const auto dropped = [&](float depth) {
    Points moved = points;
    for (glm::vec3& point : moved) point += depth * down;
    return moved;
  };
  Points landed = dropped(4 * size);
  if (!restOnPlanes(landed, frame)) landed = dropped(size);
  points.insert(points.end(), landed.begin(), landed.end());
}

}  // namespace

Points clothPoints(const Frame& frame) {
  const auto existing = std::ranges::count_if(frame.topology->links, &Links::exists);
  const auto enough = [&](const std::vector<int>& some) { return 5 * std::ssize(some) >= existing; };
  if (const std::vector<int> held = heldParticles(frame); enough(held)) return sampled(frame, held);
  const std::vector<int> linked = particlesWhere(frame, [](Links links) { return !links.loose(); });
  return enough(linked) ? sampled(frame, linked) : Points();
}

Points particlePoints(const Frame& frame) {
  return sampled(frame, particlesWhere(frame, [](Links links) { return links.exists(); }));
}

Points expectedPoints(const Frame& frame, std::span<const Event> timeline) {
  Points points = particlePoints(frame);
  if (points.empty()) return points;
  if (frame.pins.empty()) {
    addFalling(points, frame);
  } else {
    addHanging(points, frame);
    addMoves(points, frame, timeline);
    restOnPlanes(points, frame);
  }
  return points;
}

Points withObstacles(Points points, const Frame& frame) {
  if (points.empty()) return points;
  const Bounds cloth = boundsOf(points);
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Points hull = obstaclePoints(frame.scene->obstacles[k], frame.obstacles[k]);
    const Bounds bounds = boundsOf(hull);
    if (hull.empty() || radiusOf(bounds) > 1.5F * radiusOf(cloth)) continue;
    if (glm::distance(bounds.centre(), cloth.centre()) > 2 * radiusOf(cloth)) continue;
    points.insert(points.end(), hull.begin(), hull.end());
  }
  return points;
}

}  // namespace cloth
