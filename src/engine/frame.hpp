// What the simulation shows to the outside: a plain copy that any thread may keep.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/topology.hpp"
#include "scene/obstacle_pose.hpp"
#include "scene/scene.hpp"

namespace cloth {

/// A pin lies at anchor + offset by the end of the next step. `Move` sets the offset.
struct Pin {
  int particle = 0;
  glm::dvec3 anchor{0};
  glm::dvec3 offset{0};
  std::optional<int> obstacle = {};  ///< that which carries its anchor
  bool operator==(const Pin&) const = default;
};

struct Frame {
  std::int64_t step = 0;
  double time = 0;
  std::shared_ptr<const Scene> scene;  ///< the parameters now in force; no set-up lines and no timeline
  std::shared_ptr<const Topology> topology;
  std::vector<glm::vec3> positions;  ///< by vertex, the unused ones included
  std::vector<Pin> pins;             ///< by particle
  std::vector<ObstaclePose> obstacles;
  bool hasOpenSeams = false;  ///< garments are still being sewn, so their welded vertices lie apart

  const Layout& layout() const { return *topology->layout; }
};

/// Null if the particle is not pinned.
inline const Pin* findPin(const Frame& frame, int particle) {
  const auto pin = std::ranges::lower_bound(frame.pins, particle, {}, &Pin::particle);
  return pin != frame.pins.end() && pin->particle == particle ? &*pin : nullptr;
}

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
