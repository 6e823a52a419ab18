#include "physics/collision/colliders/collider_set.hpp"

#include "geometry/mesh_thinning.hpp"
#include "physics/collision/colliders/cloth_collider.hpp"
#include "scene/obstacle_motion.hpp"

namespace cloth {
namespace {

/// In steps, so that a ramp of the thickness does not thin every mesh again in every frame.
double toleranceFeltBy(const std::vector<Sheet>& sheets) {
  double thickness = std::numeric_limits<double>::infinity();
  for (const Sheet& sheet : sheets) thickness = std::min(thickness, contactThickness(sheet));
  return kThinningTolerance * std::exp2(std::floor(2 * std::log2(thickness)) / 2);
}

bool isSameShape(const Shape& a, const Shape& b) {
  const Mesh* mesh = std::get_if<Mesh>(&a);
  const Mesh* other = std::get_if<Mesh>(&b);
  if (mesh == nullptr || other == nullptr) return a == b;
  return mesh->content == other->content && mesh->playback == other->playback &&
         (!mesh->playback || mesh->playback->step.seconds == other->playback->step.seconds);
}

struct RadiusOfSolid {
  double operator()(const HalfSpace& /*plane*/) const { return Bounds::kFar; }
  double operator()(const RoundSolid& round) const { return round.halfLength + round.radius; }
  double operator()(const BoxSolid& box) const { return glm::length(box.half); }
  double operator()(const CylinderSolid& cylinder) const {
    return std::hypot(cylinder.halfLength, cylinder.radius);
  }
};

double radiusOf(const Obstacle& obstacle) {
  const Mesh* mesh = std::get_if<Mesh>(&obstacle.shape);
  if (mesh == nullptr) return std::visit(RadiusOfSolid{}, solidOf(obstacle));
  float radius = 0;
  for (const glm::vec3 vertex : mesh->content->vertices) radius = std::max(radius, glm::length(vertex));
  return obstacle.scale * radius;
}

}  // namespace

std::shared_ptr<const CollisionMesh> ColliderSet::meshOf(const Obstacle& obstacle) {
  const Mesh* mesh = std::get_if<Mesh>(&obstacle.shape);
  if (mesh == nullptr) return CollisionMesh::of(solidOf(obstacle), tolerance_);

  std::weak_ptr<const CollisionMesh>& known = meshes_[{mesh->content.get(), obstacle.scale}];
  if (auto shared = known.lock()) return shared;
  TriangleMesh scaled{mesh->content->vertices, mesh->content->triangles};
  for (glm::vec3& vertex : scaled.vertices) vertex *= static_cast<float>(obstacle.scale);
  auto made = std::make_shared<const CollisionMesh>(scaled.vertices, thinned(scaled, tolerance_));
  known = made;
  return made;
}

void ColliderSet::beginStep(const Scene& scene, const State& state) {
  scene_ = &scene;
  state_ = &state;
  bounds_.clear();
  anyDeforms_ = false;
  if (scene.obstacles.empty()) return;
  if (const double tolerance = toleranceFeltBy(scene.sheets); tolerance != tolerance_) {
    tolerance_ = tolerance;
    entries_.clear();
    meshes_.clear();
  }
  entries_.resize(scene.obstacles.size());
  for (int number = 0; number < std::ssize(entries_); ++number) {
    const Obstacle& obstacle = scene.obstacles[number];
    Entry& entry = entries_[number];
    entry.collider.reset();
    if (obstacle.removed) continue;
    if (entry.scale != obstacle.scale || !isSameShape(entry.shape, obstacle.shape))
      entry = {obstacle.shape, obstacle.scale, radiusOf(obstacle), nullptr, nullptr, nullptr};
    const ObstaclePose& from = state.obstacles[number];
    if (deforms(obstacle)) {
      anyDeforms_ = true;
      if (!entry.deforming) entry.deforming = std::make_unique<DeformingMesh>(obstacle, tolerance_);
      entry.deforming->pose(obstacle, from.age, from.age + scene.world.timeStep);
      entry.mesh = entry.deforming->atRest();
      const Bounds own = entry.deforming->bounds();
      entry.radius = glm::length(glm::abs(own.centre()) + own.halfSize());
    }
    Bounds bounds = Bounds::around(toFloat4(from.centre - state.origin));
    bounds.add(toFloat4(poseAt(obstacle, from.age + scene.world.timeStep).centre - state.origin));
    bounds_.emplace_back(bounds.grown(1.001F * static_cast<float>(entry.radius)), number);
  }
}

void ColliderSet::findNear(const Bounds& region, std::vector<int>& near) {
  near.clear();
  for (const auto& [bounds, number] : bounds_) {
    if (!bounds.overlaps(region)) continue;
    near.push_back(number);
    Entry& entry = entries_[number];
    if (entry.collider) continue;
    const Obstacle& obstacle = scene_->obstacles[number];
    if (!entry.mesh) entry.mesh = meshOf(obstacle);
    entry.collider = std::make_unique<Collider>(number, obstacle, entry.mesh.get(), entry.deforming.get(),
                                                state_->obstacles[number], scene_->world, state_->origin);
  }
}

}  // namespace cloth
