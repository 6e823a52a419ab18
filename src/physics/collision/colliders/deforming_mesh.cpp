#include "physics/collision/colliders/deforming_mesh.hpp"

#include "geometry/mesh_thinning.hpp"
#include "physics/constants.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {
namespace {

std::vector<glm::vec3> scaled(std::vector<glm::vec3> places, double scale) {
  for (glm::vec3& place : places) place *= static_cast<float>(scale);
  return places;
}

std::shared_ptr<const CollisionMesh> thinnedForMotion(const Obstacle& obstacle, double tolerance) {
  const TriangleMesh& content = *std::get<Mesh>(obstacle.shape).content;
  const TriangleMesh rest{scaled(content.vertices, obstacle.scale), content.triangles};
  std::vector<std::vector<glm::vec3>> poses;
  for (const double age : sampleAges(obstacle, kPosesForThinning))
    poses.push_back(scaled(verticesAt(obstacle, age), obstacle.scale));
  return std::make_shared<CollisionMesh>(rest.vertices, thinned(rest, poses, tolerance));
}

}  // namespace

DeformingMesh::DeformingMesh(const Obstacle& obstacle, double tolerance)
    : rest_(thinnedForMotion(obstacle, tolerance)), faces_(*rest_->faces()) {}

void DeformingMesh::takePose(const Obstacle& obstacle, double age, Pose& pose) const {
  if (pose.age == age) return;
  pose.age.reset();  // a cache that cannot be read throws
  pose.places.resize(rest_->sources().size());
  placeVertices(obstacle, age, rest_->sources(), pose.places);
  pose.places = scaled(std::move(pose.places), obstacle.scale);
  pose.nodeBounds = rest_->boundsOfNodes(pose.places);
  pose.age = age;
}

void DeformingMesh::pose(const Obstacle& obstacle, double fromAge, double toAge) {
  isStill_ = keepsShape(obstacle, fromAge, toAge);
  facesTime_.reset();
  if (end_.age == fromAge) std::swap(start_, end_);
  takePose(obstacle, fromAge, start_);
  takePose(obstacle, toAge, end_);
}

glm::vec3 DeformingMesh::vertex(int index, double time) const {
  return start_.places[index] + (end_.places[index] - start_.places[index]) * static_cast<float>(time);
}

Bounds DeformingMesh::nodeBounds(int node, double time) const {
  const Bounds& from = start_.nodeBounds[node];
  const Bounds& to = end_.nodeBounds[node];
  const auto share = static_cast<float>(time);
  return {from.low + (to.low - from.low) * share, from.high + (to.high - from.high) * share};
}

Bounds DeformingMesh::bounds() const {
  if (start_.nodeBounds.empty()) return {};
  return MovingBounds{start_.nodeBounds[0], end_.nodeBounds[0]}.swept();
}

const TriangleTree& DeformingMesh::faces(double time) const {
  if (std::exchange(facesTime_, time) == time) return faces_;
  std::vector<glm::vec3> places(start_.places.size());
  for (int index = 0; index < std::ssize(places); ++index) places[index] = vertex(index, time);
  faces_.moveVertices(places);
  return faces_;
}

glm::dvec3 DeformingMesh::motionNear(glm::dvec3 point, double from, double to) const {
  const auto [triangle, weights] = faces(from).nearestFace(point);
  glm::dvec3 motion(0);
  for (int k = 0; k < 3; ++k) {
    const auto corner = faces_.mesh().triangles[triangle][k];
    motion += glm::dvec3(end_.places[corner] - start_.places[corner]) * weights[k];
  }
  return motion * (to - from);
}

}  // namespace cloth
