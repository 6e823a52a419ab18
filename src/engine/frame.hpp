// What the simulation shows to the outside: a plain copy that any thread may keep.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "physics/model/grid.hpp"
#include "scene/obstacle_pose.hpp"
#include "scene/scene.hpp"

namespace cloth {

/// Shared by all frames until a link changes, so comparing pointers tells when to rebuild index buffers.
struct Topology {
  std::vector<Grid> grids;  ///< one a sheet, dense: stride is sizeU
  std::vector<Links> links;
};

/// A pin lies at anchor + offset by the end of the next step. `Move` sets the offset.
struct Pin {
  int particle = 0;
  glm::dvec3 anchor{0};
  glm::dvec3 offset{0};
  bool operator==(const Pin&) const = default;
};

struct Frame {
  std::int64_t step = 0;
  double time = 0;
  std::shared_ptr<const Scene> scene;  ///< the parameters now in force; no set-up lines and no timeline
  std::shared_ptr<const Topology> topology;
  std::vector<glm::vec3> positions;  ///< in index order, those outside an outline included
  std::vector<Pin> pins;             ///< by particle
  std::vector<ObstaclePose> obstacles;
};

/// Sums over the cloth. Stretch is a link's length over its rest length, less 1, and not below 0.
struct Measures {
  double kinetic = 0;
  double gravitational = 0;
  double elastic = 0;
  double stretchMean = 0;
  double stretchMax = 0;
  std::int64_t brokenLinks = 0;  ///< since the start
};

}  // namespace cloth
