#include "scene/builder/mesh_units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "core/box_around.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// A mesh is out of scale when it is this many times the size of the cloth, or twice as many times smaller.
constexpr double kOutOfScale = 20;
/// No smaller mesh looks like centimetres: it may be a room around a handkerchief.
constexpr double kLargestRoom = 12;
/// A mesh whose height is below this share of its width is a ground, which may be of any size.
constexpr double kFlat = 0.05;
/// How near to 0 a mesh must end, as a share of its extent, to stand on that plane.
constexpr double kStanding = 0.01;
/// How much of a mesh must lie on either side of 0, as a share of its extent, for it to be centred there.
constexpr double kStraddling = 0.25;

/// Of a Shape, in metres: a doll's dress is larger, and a garment in centimetres is larger than a mainsail.
constexpr double kSmallestCloth = 0.03;
constexpr double kLargestCloth = 20;
/// Above this a Shape looks like millimetres.
constexpr double kLargestInCentimetres = 500;

struct MeshBox {
  glm::dvec3 low;
  glm::dvec3 high;

  glm::dvec3 extent() const { return high - low; }
  double longestSide() const { return std::max({extent().x, extent().y, extent().z}); }
  bool standsOn(int axis) const { return std::abs(low[axis]) <= kStanding * extent()[axis]; }
  bool straddles(int axis) const { return std::min(-low[axis], high[axis]) > kStraddling * extent()[axis]; }
};

bool yIsUp(const World& world) { return std::abs(world.gravity.z) < std::abs(world.gravity.y); }

std::optional<MeshBox> meshBoxOf(const Obstacle& obstacle) {
  const auto* mesh = std::get_if<Mesh>(&obstacle.shape);
  if (!mesh || mesh->content->vertices.empty()) return std::nullopt;
  const auto [low, high] = boxAround(mesh->content->vertices);
  return MeshBox{low, high};
}

}  // namespace

double longestSideOfCloth(const Scene& scene) {
  double side = 0;
  for (const Sheet& sheet : scene.sheets) {
    const glm::dvec2 extent = sheet.spacing() * glm::dvec2(glm::max(sheet.size - 1, 1));
    side = std::max(side, sheet.isMesh() ? sheet.mesh->longestSide() : std::max(extent.x, extent.y));
  }
  return side;
}

Doubt doubtOfMeshUnits(const Obstacle& obstacle, double sideOfCloth) {
  const std::optional<MeshBox> box = obstacle.scale == 1 ? meshBoxOf(obstacle) : std::nullopt;
  if (!box) return {};
  const double side = box->longestSide();
  const auto advice = [&](std::string_view cause, double scale) {
    return fmt::format("this mesh measures {:.4g}, and the cloth {:.4g}; if {}, add 'scale {}'", side,
                       sideOfCloth, cause, scale);
  };
  if (2 * side * kOutOfScale < sideOfCloth)
    return advice("it is too small", side * 500 < sideOfCloth ? 1000 : 100);
  if (side <= std::max(kOutOfScale * sideOfCloth, kLargestRoom) || box->extent().y < kFlat * side) return {};
  // Whichever brings it nearer to the size of the cloth, with a lean towards the commoner centimetres.
  return side > 500 * sideOfCloth ? advice("it is in millimetres", 0.001)
                                  : advice("it is in centimetres", 0.01);
}

Doubt doubtOfMeshUpAxis(const Obstacle& obstacle, const World& world) {
  const std::optional<MeshBox> box =
      yIsUp(world) && obstacle.rotateDegrees == glm::dvec3(0) ? meshBoxOf(obstacle) : std::nullopt;
  if (!box || !box->standsOn(2) || !box->straddles(1) || box->extent().z < kFlat * box->longestSide())
    return {};
  return "this mesh stands on z = 0, but here y is up; to set it upright, add 'rotate -90 0 0'";
}

Doubt doubtOfShapeUnits(const Sheet& sheet) {
  const double side = sheet.mesh->longestSide();
  if (sheet.shape->scale || (side >= kSmallestCloth && side <= kLargestCloth)) return {};
  return fmt::format("this Shape is {:.4g} m across; if {}", side,
                     side < kSmallestCloth          ? "it is too small, add 'scale 100'"
                     : side > kLargestInCentimetres ? "it is in millimetres, add 'scale 0.001'"
                                                    : "it is in centimetres, add 'scale 0.01'");
}

Doubt doubtOfShapeUpAxis(const Sheet& sheet, const World& world) {
  const MeshBox box{sheet.mesh->low - sheet.shape->offset, sheet.mesh->high - sheet.shape->offset};
  const glm::dvec3 extent = box.extent();
  if (sheet.shape->rotateDegrees || !yIsUp(world) || std::min(extent.y, extent.z) < kFlat * box.longestSide())
    return {};
  // Clothes are tall, wide and shallow, and have openings.
  const bool liesOnItsBack = extent.z > extent.x && extent.x > 2 * extent.y && !sheet.mesh->cloth.isClosed;
  if (!liesOnItsBack && !(box.standsOn(2) && box.straddles(1))) return {};
  return "this Shape seems to have z up, but here y is up; to set it upright, add 'rotate -90 0 0'";
}

}  // namespace cloth
