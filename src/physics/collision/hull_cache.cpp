#include "physics/collision/hull_cache.hpp"

#include <limits>
#include <numbers>

#include "physics/collision/collider.hpp"
#include "physics/collision/tiles.hpp"

namespace cloth {
namespace {

constexpr double kToleranceInThicknesses = 0.25;
constexpr double kLongestEdgeInSpacings = 2;

Detail detailFeltBy(const std::vector<Sheet>& sheets) {
  double thickness = std::numeric_limits<double>::infinity();
  double spacing = thickness;
  for (const Sheet& sheet : sheets) {
    thickness = std::min(thickness, contactThickness(sheet));
    spacing = std::min(spacing, sheet.finestSpacing());
  }
  // In steps, so that a ramp of the thickness does not rebuild every hull in every frame.
  const double stepped = std::exp2(std::floor(2 * std::log2(thickness)) / 2);
  return {kToleranceInThicknesses * stepped, kLongestEdgeInSpacings * spacing};
}

HullPart hullEdge(std::uint32_t from, std::uint32_t to, bool ownsFrom) {
  return {{from, to, to}, static_cast<std::uint8_t>(ownsFrom ? 1 : 0), 1};
}

/// The edges and corners of a prism. Its faces are left to the solid's own distance.
CollisionMesh prismHull(const std::vector<glm::dvec3>& section, glm::dvec3 halfAxis) {
  const auto sides = static_cast<std::uint32_t>(section.size());
  std::vector<glm::vec3> vertices;
  std::vector<HullPart> parts;
  for (std::uint32_t side = 0; side < sides; ++side) {
    vertices.emplace_back(section[side] - halfAxis);
    vertices.emplace_back(section[side] + halfAxis);
    const std::uint32_t next = (side + 1) % sides;
    parts.push_back(hullEdge(2 * side, 2 * next, true));
    parts.push_back(hullEdge(2 * side + 1, 2 * next + 1, true));
    parts.push_back(hullEdge(2 * side, 2 * side + 1, false));
  }
  return {std::move(vertices), std::move(parts)};
}

struct SolidHull {
  double tolerance;

  std::shared_ptr<const CollisionMesh> operator()(const HalfSpace& /*plane*/) const { return nullptr; }
  std::shared_ptr<const CollisionMesh> operator()(const RoundSolid& round) const {
    const glm::vec3 end = round.axis * round.halfLength;
    const HullPart core = round.halfLength > 0 ? HullPart{{0, 1, 1}, 0b11, 1} : HullPart{{0, 0, 0}, 1, 0};
    return std::make_shared<CollisionMesh>(std::vector{-end, end}, std::vector{core},
                                           static_cast<float>(round.radius));
  }
  std::shared_ptr<const CollisionMesh> operator()(const BoxSolid& box) const {
    const double x = box.half.x;
    const double z = box.half.z;
    return std::make_shared<CollisionMesh>(
        prismHull({{x, 0, z}, {x, 0, -z}, {-x, 0, -z}, {-x, 0, z}}, {0, box.half.y, 0}));
  }
  std::shared_ptr<const CollisionMesh> operator()(const CylinderSolid& cylinder) const {
    const double needed = std::numbers::pi * std::sqrt(cylinder.radius / (2 * tolerance));
    const int sides = static_cast<int>(std::clamp(std::ceil(needed), 8.0, 256.0));
    const glm::dvec3 out = squareTo(cylinder.axis) * cylinder.radius;
    std::vector<glm::dvec3> section(sides);
    for (int side = 0; side < sides; ++side)
      section[side] = glm::angleAxis(2 * std::numbers::pi * side / sides, cylinder.axis) * out;
    return std::make_shared<CollisionMesh>(prismHull(section, cylinder.axis * cylinder.halfLength));
  }
};

bool isSameShape(const Shape& a, const Shape& b) {
  const Mesh* mesh = std::get_if<Mesh>(&a);
  return a == b && (mesh == nullptr || mesh->content == std::get<Mesh>(b).content);
}

}  // namespace

std::shared_ptr<const CollisionMesh> HullCache::hullOf(const Obstacle& obstacle) {
  const Mesh* mesh = std::get_if<Mesh>(&obstacle.shape);
  if (mesh == nullptr) return std::visit(SolidHull{detail_.tolerance}, solidOf(obstacle));

  std::weak_ptr<const CollisionMesh>& known = meshes_[{mesh->content.get(), obstacle.scale}];
  if (auto hull = known.lock()) return hull;
  TriangleMesh scaled = *mesh->content;
  for (glm::vec3& vertex : scaled.vertices) vertex *= static_cast<float>(obstacle.scale);
  auto hull = std::make_shared<const CollisionMesh>(thinned(std::move(scaled), detail_));
  known = hull;
  return hull;
}

void HullCache::update(const Scene& scene) {
  if (const Detail detail = detailFeltBy(scene.sheets); detail != detail_) {
    detail_ = detail;
    entries_.clear();
    meshes_.clear();
  }
  entries_.resize(scene.obstacles.size());
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Obstacle& obstacle = scene.obstacles[index];
    if (obstacle.removed ||
        (entries_[index].scale == obstacle.scale && isSameShape(entries_[index].shape, obstacle.shape)))
      continue;
    entries_[index] = {obstacle.shape, obstacle.scale, hullOf(obstacle)};
  }
}

}  // namespace cloth
