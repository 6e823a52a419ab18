#include "formats/export/exported_obstacle.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <numbers>

#include "formats/export/exported_points.hpp"
#include "geometry/direction.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {
namespace {

constexpr std::array<const char*, std::variant_size_v<Shape>> kShapeNames{"sphere",  "plane",    "box",
                                                                          "capsule", "cylinder", "mesh"};
constexpr std::uint32_t kMeridians = 48;
constexpr int kParallelsToPole = 12;
constexpr glm::dvec3 kPlainGrey{0.77, 0.77, 0.75};

glm::dquat yTurnedTo(glm::dvec3 axis) {
  return {glm::dvec3(0, 1, 0), glm::normalize(glm::dvec3(directionOf(axis, {0, 1, 0})))};
}

/// Turns rising points of (radius, height) about an axis, and closes the ends at a height of ±`top`.
TriangleMesh lathed(std::span<const glm::dvec2> profile, double top, glm::dvec3 from, glm::dvec3 to) {
  TriangleMesh mesh;
  const glm::dquat turn = yTurnedTo(to - from);
  const auto add = [&](glm::dvec3 point) { mesh.vertices.emplace_back(turn * point); };
  for (const glm::dvec2 ring : profile) {
    for (std::uint32_t i = 0; i < kMeridians; ++i) {
      const double angle = 2 * std::numbers::pi * i / kMeridians;
      add({ring.x * std::sin(angle), ring.y, ring.x * std::cos(angle)});
    }
  }
  const auto poles = static_cast<std::uint32_t>(mesh.vertices.size());
  add({0, -top, 0});
  add({0, top, 0});
  for (std::uint32_t here = 0; here < poles; ++here) {
    const std::uint32_t next = here - here % kMeridians + (here + 1) % kMeridians;
    const bool isTop = here + kMeridians >= poles;
    if (here < kMeridians) mesh.triangles.push_back({poles, next, here});
    mesh.triangles.push_back({here, next, isTop ? poles + 1 : next + kMeridians});
    if (!isTop) mesh.triangles.push_back({here, next + kMeridians, here + kMeridians});
  }
  return mesh;
}

/// Each shape about its pivot, before its scale. All but a plane are closed.
struct ShapeTriangles {
  glm::dvec3 clothCentre;
  double clothSize;

  TriangleMesh operator()(const Sphere& sphere) const {
    return (*this)(Capsule{sphere.centre, sphere.centre, sphere.radius});
  }
  TriangleMesh operator()(const Capsule& rod) const {
    const double half = glm::distance(rod.from, rod.to) / 2;
    std::vector<glm::dvec2> profile;
    for (int i = 1 - kParallelsToPole; i < kParallelsToPole; ++i) {
      const double latitude = std::numbers::pi / 2 * i / kParallelsToPole;
      const glm::dvec2 ring = rod.radius * glm::dvec2(std::cos(latitude), std::sin(latitude));
      if (i <= 0) profile.emplace_back(ring.x, ring.y - half);
      if (i > 0 || (i == 0 && half > 0)) profile.emplace_back(ring.x, ring.y + half);
    }
    return lathed(profile, half + rod.radius, rod.from, rod.to);
  }
  TriangleMesh operator()(const Cylinder& rod) const {
    const double half = glm::distance(rod.from, rod.to) / 2;
    return lathed(std::array<glm::dvec2, 2>{{{rod.radius, -half}, {rod.radius, half}}}, half, rod.from,
                  rod.to);
  }
  TriangleMesh operator()(const Box& box) const {
    TriangleMesh mesh;
    for (int corner = 0; corner < 8; ++corner)
      mesh.vertices.emplace_back(box.edges * (glm::dvec3(corner & 1, corner >> 1 & 1, corner >> 2) - 0.5));
    constexpr std::array<std::array<std::uint32_t, 4>, 6> kSides{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    for (const auto& [a, b, c, d] : kSides)
      mesh.triangles.insert(mesh.triangles.end(), {{a, b, c}, {a, c, d}});
    return mesh;
  }
  TriangleMesh operator()(const Plane& plane) const {
    const glm::dquat turn = yTurnedTo(plane.normal);
    const glm::dvec3 foot = (glm::conjugate(turn) * clothCentre) * glm::dvec3(1, 0, 1);
    TriangleMesh mesh{{}, {{0, 1, 2}, {0, 2, 3}}};
    for (const glm::dvec3 corner : {glm::dvec3(-1, 0, -1), {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}})
      mesh.vertices.emplace_back(turn * (foot + 2 * clothSize * corner));
    return mesh;
  }
  TriangleMesh operator()(const Mesh& mesh) const { return *mesh.content; }
};

Bounds boundsOfCloth(const Frame& frame) {
  Bounds bounds;
  for (const int particle : frame.topology->particles()) bounds.add(toFloat4(frame.positions[particle]));
  return bounds.empty() ? Bounds::around(splat(0)) : bounds;
}

}  // namespace

ExportedObstacle::ExportedObstacle(const Frame& frame, std::size_t number, const Bounds& cloth,
                                   const ExportOptions& options)
    : obstacle_(frame.scene->obstacles[number]),
      number_(number),
      options_(&options),
      name_(fmt::format("{}_{}", kShapeNames[obstacle_.shape.index()], number)) {
  const ObstaclePose& pose = frame.obstacles[number];
  const glm::dvec3 centre = glm::conjugate(pose.rotation) * (glm::dvec3(cloth.centre()) - pose.centre);
  const double size = 2 * glm::length(glm::dvec3(cloth.halfSize()));
  TriangleMesh mesh = std::visit(
      ShapeTriangles{centre / obstacle_.scale, (size > 0 ? size : 1) / obstacle_.scale}, obstacle_.shape);
  toExportedUnits(mesh.vertices);
  shape_ = creasedMesh(mesh);
}

void ExportedObstacle::toExportedUnits(std::span<glm::vec3> places) const {
  for (glm::vec3& place : places) place = exportedPosition(obstacle_.scale * glm::dvec3(place), *options_);
}

glm::dvec3 ExportedObstacle::color() const {
  const auto* mesh = std::get_if<Mesh>(&obstacle_.shape);
  if (obstacle_.color || !mesh || !mesh->paint) return obstacle_.color.value_or(kPlainGrey);
  glm::dvec3 sum(0);
  for (const glm::vec3 color : mesh->paint->colors) sum += color;
  return glm::convertLinearToSRGB(sum / static_cast<double>(mesh->paint->colors.size()));
}

bool ExportedObstacle::isIn(const Frame& frame) const {
  return number_ < frame.obstacles.size() && !frame.scene->obstacles[number_].removed;
}

bool ExportedObstacle::deforms() const { return cloth::deforms(obstacle_); }

const ShapeMesh& ExportedObstacle::shapeIn(const Sample& sample) {
  if (!deforms()) return shape_;
  std::vector<glm::vec3> places = verticesAt(obstacle_, poseIn(sample.frame).age);
  if (number_ < sample.fade.ages.size()) {
    const std::vector<glm::vec3> others = verticesAt(obstacle_, sample.fade.ages[number_]);
    for (std::size_t i = 0; i < places.size(); ++i)
      places[i] = glm::mix(places[i], others[i], sample.fade.weight);
  }
  toExportedUnits(places);
  deformMesh(shape_, places);
  return shape_;
}

ObstaclePose ExportedObstacle::poseIn(const Frame& frame) const {
  const ObstaclePose pose =
      number_ < frame.obstacles.size() ? frame.obstacles[number_] : poseAt(obstacle_, 0);
  const glm::dquat& turn = pose.rotation;
  return {exportedPosition(pose.centre, *options_),
          options_->zUp ? glm::dquat(turn.w, turn.x, -turn.z, turn.y) : turn, pose.age};
}

void addNewObstacles(std::vector<ExportedObstacle>& obstacles, const Frame& frame, const Frame& start,
                     const ExportOptions& options) {
  while (options.obstacles && obstacles.size() < frame.obstacles.size())
    obstacles.emplace_back(frame, obstacles.size(), boundsOfCloth(start), options);
}

}  // namespace cloth
