#include "physics/dressing/figure_watch.hpp"

#include "scene/obstacle_motion.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

const std::shared_ptr<const Figure>& FigureWatch::now(const Scene& scene, const State& state) {
  constexpr double kVoxelInSpacings = 0.6;
  std::vector<ObstaclePose> poses = state.obstacles;
  for (std::size_t number = 0; number < poses.size(); ++number) {
    if (keepsShape(scene.obstacles[number], 0, poses[number].age)) poses[number].age = 0;
  }
  const std::array originAndGravity{state.origin, scene.world.gravity};
  if (figure_ && obstacles_ == scene.obstacles && poses_ == poses && originAndGravity_ == originAndGravity)
    return figure_;
  obstacles_ = scene.obstacles;
  poses_ = std::move(poses);
  originAndGravity_ = originAndGravity;

  Bounds region;
  double spacing = Bounds::kFar;
  for (const Sheet& sheet : scene.sheets) {
    if (sheet.kind() != SheetKind::Pattern) continue;
    region.add({toFloat4(sheet.mesh->low - state.origin), toFloat4(sheet.mesh->high - state.origin)});
    spacing = std::min(spacing, sheet.finestSpacing());
  }
  figure_ =
      std::make_shared<const Figure>(scene, state, region.grown(largestOf3(region.high - region.low) / 4),
                                     static_cast<float>(kVoxelInSpacings * spacing));
  return figure_;
}

}  // namespace cloth
