#include "render/camera/subject.hpp"

#include <algorithm>

#include "engine/particle_lines.hpp"
#include "geometry/direction.hpp"
#include "scene/attributes.hpp"
#include "scene/obstacle_motion.hpp"
#include "surface/edge_graph.hpp"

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

/// Of the particles, those on a piece that has a pin, and all those of sheets that have no pin.
std::vector<int> heldAmong(std::vector<int> particles, const Frame& frame) {
  if (frame.pins.empty()) return particles;
  const std::vector<std::uint32_t> pieces = piecesOf(*frame.topology);
  std::vector<bool> held(pieces.size(), true);  // by piece
  for (int sheet = -1; const Pin& pin : frame.pins) {
    if (sheet != frame.layout().sheetOf(pin.particle)) {
      sheet = frame.layout().sheetOf(pin.particle);
      const VertexRange vertices = frame.layout().sheets[sheet].vertices;
      std::fill_n(held.begin() + vertices.first, vertices.count, false);
    }
    held[pieces[pin.particle]] = true;
  }
  std::erase_if(particles, [&](int particle) { return !held[pieces[particle]]; });
  return particles;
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
    const int first = ParticleLines(frame).firstOf({std::max(event.edit.sheet, 0), move->particles});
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

/// None if the obstacle is much larger than the cloth, or far from it. A figure may be larger, since it is
/// seen whole even if it wears only a scarf.
Points pointsIfShown(const Frame& frame, std::size_t number, const Bounds& cloth) {
  const Obstacle& obstacle = frame.scene->obstacles[number];
  Points extremes = obstaclePoints(obstacle, frame.obstacles[number]);
  const Bounds bounds = boundsOf(extremes);
  if (extremes.empty() || radiusOf(bounds) > (deforms(obstacle) ? 6 : 1.5F) * radiusOf(cloth)) return {};
  const float reach = 2 * radiusOf(cloth) + (deforms(obstacle) ? radiusOf(bounds) : 0);
  return glm::distance(bounds.centre(), cloth.centre()) > reach ? Points() : extremes;
}

}  // namespace

Points clothPoints(const Frame& frame) {
  const auto all = std::ranges::count_if(frame.topology->roles, isParticle);
  const auto enough = [&](const std::vector<int>& some) { return 5 * std::ssize(some) >= all; };
  const std::vector<int> joined = frame.topology->joinedParticles();
  if (const std::vector<int> held = heldAmong(joined, frame); enough(held)) return sampled(frame, held);
  return enough(joined) ? sampled(frame, joined) : Points();
}

Points particlePoints(const Frame& frame) { return sampled(frame, frame.topology->particles()); }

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
    const Points extremes = pointsIfShown(frame, k, cloth);
    points.insert(points.end(), extremes.begin(), extremes.end());
  }
  return points;
}

Points withFigures(Points points, const Frame& frame, int poses) {
  if (points.empty()) return points;
  const Bounds cloth = boundsOf(points);
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    const Obstacle& obstacle = frame.scene->obstacles[k];
    if (!deforms(obstacle) || pointsIfShown(frame, k, cloth).empty()) continue;
    ObstaclePose pose = frame.obstacles[k];
    for (const double age : poses > 1 ? sampleAges(obstacle, poses) : std::vector{pose.age}) {
      pose.age = age;
      const Points extremes = obstaclePoints(obstacle, pose);
      points.insert(points.end(), extremes.begin(), extremes.end());
    }
  }
  return points;
}

}  // namespace cloth
