#include "physics/dressing/figure.hpp"

#include <algorithm>

#include "scene/obstacle_motion.hpp"
#include "scene/obstacle_solid.hpp"

namespace cloth {
namespace {

constexpr float kMostVoxels = 2e6F;
/// Voxels of empty space around the figure.
constexpr float kVoxelBorder = 4;
/// Share of the figure's height. What reaches so low is a leg.
constexpr float kFootShare = 0.1F;

/// A mesh's vertices, or the corners of a box around another shape, from the state's origin.
std::vector<glm::vec3> hullOfObstacle(const Obstacle& obstacle, const ObstaclePose& pose, glm::dvec3 origin) {
  std::vector<glm::vec3> points;
  if (std::holds_alternative<Mesh>(obstacle.shape)) {
    const glm::dmat4 toWorld = shapeToWorld(obstacle, pose);
    points = verticesAt(obstacle, pose.age);
    for (glm::vec3& point : points) point = glm::dvec3(toWorld * glm::dvec4(point, 1)) - origin;
    return points;
  }
  // From far along an axis, the distance to a convex solid tells how far it reaches that way.
  constexpr double kAfar = 1e6;
  const Solid solid = solidOf(obstacle);
  const auto reach = [&](double x, double y, double z) {
    return kAfar - nearestOn(solid, glm::dvec3(x, y, z) * kAfar).distance;
  };
  const glm::dvec3 half(reach(1, 0, 0), reach(0, 1, 0), reach(0, 0, 1));
  for (int corner = 0; corner < 8; ++corner) {
    const glm::dvec3 signs = 2 * (glm::ivec3(corner, corner >> 1, corner >> 2) & 1) - 1;
    points.emplace_back(pose.centre - origin + pose.rotation * (half * signs));
  }
  return points;
}

Bounds boundsAlong(const glm::mat3& axes, std::span<const glm::vec3> points) {
  Bounds bounds;
  for (const glm::vec3 point : points) bounds.add(toFloat4(point * axes));
  return bounds;
}

/// The trunk is what stands on the feet: each level part of it rests on the trunk in the level below. Arms
/// hang down instead. Returns the highest level that has an arm, or else the top one.
int removeArms(SolidVoxels& solid) {
  const SolidVoxels whole = solid;
  const int level = solid.size.x * solid.size.y;
  const auto feet = static_cast<int>(kVoxelBorder + kFootShare * float(solid.size.z));
  int armpit = solid.size.z;
  std::vector<int> open;
  for (int z = feet; z < solid.size.z; ++z) {
    const int first = z * level;
    const auto take = [&](int index) {
      if (index < first || index >= first + level || whole.values[index] == 0 || solid.values[index] != 0)
        return;
      solid.values[index] = 1;
      open.push_back(index);
    };
    std::fill_n(solid.values.begin() + first, level, 0);
    for (int index = first; index < first + level; ++index) {
      if (solid.values[index - level] != 0) take(index);
    }
    while (!open.empty()) {
      const int index = open.back();
      open.pop_back();
      for (const int step : {-1, 1, -solid.size.x, solid.size.x}) take(index + step);
    }
    const auto countIn = [&](const SolidVoxels& voxels) {
      return std::count(voxels.values.begin() + first, voxels.values.begin() + first + level, 1);
    };
    // Ears and a chin hang down too, but are small.
    if (countIn(whole) > countIn(solid) + countIn(solid) / 8) armpit = z;
  }
  return armpit;
}

}  // namespace

Figure::Figure(const Scene& scene, const State& state, const Bounds& region, float voxel) {
  const glm::dvec3 gravity = scene.world.gravity;
  const glm::dvec3 upwards = glm::length(gravity) > 0 ? -glm::normalize(gravity) : glm::dvec3(0, 1, 0);
  axes_ = glm::mat3(squareTo(upwards), glm::cross(upwards, squareTo(upwards)), upwards);

  std::vector<int> parts;
  Bounds box;
  for (int number = 0; number < std::ssize(scene.obstacles); ++number) {
    const Obstacle& obstacle = scene.obstacles[number];
    if (!isBody(obstacle)) continue;
    const std::vector<glm::vec3> hull = hullOfObstacle(obstacle, state.obstacles[number], state.origin);
    const Bounds own = boundsAlong(glm::mat3(1), hull);
    const bool isRoom = std::holds_alternative<Mesh>(obstacle.shape) &&
                        largestOf3(greater(own.low - region.low, region.high - own.high)) < 0;
    if (!own.overlaps(region) || isRoom) continue;
    parts.push_back(number);
    box.add(boundsAlong(axes_, hull));
  }
  if (parts.empty()) return;

  // A wide stage under the figure must not make the voxels coarse.
  const Bounds near =
      Bounds::around(toFloat4(region.centre() * axes_)).grown(4 * glm::length(region.halfSize()));
  const glm::vec3 low = toVec3(greater(box.low, near.low));
  glm::vec3 extent = glm::max(toVec3(lesser(box.high, near.high)) - low, 0.0F);
  voxel_ = std::max(
      {voxel, std::cbrt(extent.x * extent.y * extent.z / kMostVoxels), largestOf3(toFloat4(extent)) / 500});
  corner_ = axes_ * (low - kVoxelBorder * voxel_);
  if (extent.x > extent.y) {
    std::swap(axes_[0], axes_[1]);
    std::swap(extent.x, extent.y);
  }
  SolidVoxels solid = voxelsOf(scene, state, parts, glm::ceil(extent / voxel_ + 2 * kVoxelBorder + 1.0F));
  fields_[kWhole] = signedDistances(solid);
  armpitHeight_ = glm::dot(corner_, axes_[2]) + voxel_ * static_cast<float>(removeArms(solid));
  fields_[kTrunk] = signedDistances(solid);
}

SolidVoxels Figure::voxelsOf(const Scene& scene, const State& state, std::span<const int> obstacles,
                             glm::ivec3 size) const {
  SolidVoxels voxels(size);
  for (const int number : obstacles) {
    const Obstacle& obstacle = scene.obstacles[number];
    const ObstaclePose& pose = state.obstacles[number];
    std::vector<glm::vec3> hull = hullOfObstacle(obstacle, pose, state.origin);
    for (glm::vec3& point : hull) point = toVoxels(toFloat4(point));
    if (const auto* mesh = std::get_if<Mesh>(&obstacle.shape)) {
      fillMesh({std::move(hull), mesh->content->triangles}, voxels);
      continue;
    }
    const Solid solid = solidOf(obstacle);
    const Bounds box = boundsAlong(glm::mat3(1), hull);
    const glm::ivec3 low = glm::ceil(glm::clamp(toVec3(box.low), glm::vec3(0), glm::vec3(size)));
    const glm::ivec3 count =
        glm::ivec3(glm::ceil(glm::clamp(toVec3(box.high), glm::vec3(0), glm::vec3(size)))) - low;
    for (int index = 0; index < count.x * count.y * count.z; ++index) {
      const glm::ivec3 at =
          low + glm::ivec3(index % count.x, index / count.x % count.y, index / (count.x * count.y));
      const glm::dvec3 place = glm::dvec3(corner_ + axes_ * glm::vec3(at) * voxel_) + state.origin;
      if (nearestOn(solid, (place - pose.centre) * pose.rotation).distance < 0) voxels[at] = 1;
    }
  }
  return voxels;
}

bool Figure::isWithin(Float4 place, Part part, float distance) const {
  const Voxels<float>& field = fields_[part];
  const glm::vec3 at = toVoxels(place) + 0.5F;
  if (!glm::all(glm::greaterThanEqual(at, glm::vec3(0))) ||
      !glm::all(glm::lessThan(at, glm::vec3(field.size))))
    return false;
  return (field[glm::ivec3(at)] - 1) * voxel_ < distance;
}

Figure::Sample Figure::at(Float4 place, Part part) const {
  const Voxels<float>& field = fields_[part];
  const glm::vec3 wanted = toVoxels(place);
  const glm::vec3 inside =
      toVec3(lesser(greater(toFloat4(wanted), splat(0)), toFloat4(glm::vec3(field.size) - 1.001F)));
  const glm::ivec3 cell(inside);
  const glm::vec3 share = inside - glm::vec3(cell);
  const float* near = &field[cell];
  const float* far = near + field.indexOf({0, 0, 1});
  const int row = field.size.x;
  const glm::vec4 below(near[0], near[1], near[row], near[row + 1]);
  const glm::vec4 rise = glm::vec4(far[0], far[1], far[row], far[row + 1]) - below;
  const glm::vec4 level = below + rise * share.z;
  const glm::vec4 weights = glm::vec4(1 - share.x, share.x, 1 - share.x, share.x) *
                            glm::vec4(1 - share.y, 1 - share.y, share.y, share.y);
  const glm::vec3 slope(glm::mix(level[1] - level[0], level[3] - level[2], share.y),
                        glm::mix(level[2] - level[0], level[3] - level[1], share.x), glm::dot(rise, weights));
  const float distance = glm::dot(level, weights);
  const glm::vec3 normal = slope / std::max(glm::length(slope), 1e-6F);
  if (wanted == inside) return {distance * voxel_, toFloat4(axes_ * normal)};
  const glm::vec3 away = normal * distance + (wanted - inside);
  return {glm::length(away) * voxel_, toFloat4(axes_ * away / std::max(glm::length(away), 1e-6F))};
}

}  // namespace cloth
