#pragma once

#include <algorithm>

namespace cloth {

/// The distances that contact works with for one sheet, or between two.
struct Spacings {
  float thickness = 0;
  float grid = 1;         ///< the finest rest distance between neighbours
  float escapeSpeed = 0;  ///< at which the cloth leaves whatever it starts inside

  static Spacings between(const Spacings& a, const Spacings& b) {
    return {(a.thickness + b.thickness) / 2, std::min(a.grid, b.grid),
            std::min(a.escapeSpeed, b.escapeSpeed)};
  }

  /// Between a particle and an obstacle.
  float skin() const { return thickness / 2; }
  /// Edges and obstacles' corners come a little nearer than particles do. So they have nothing to do where
  /// smooth surfaces rest on each other, which is most of the contact in most scenes.
  float edgeToEdge() const { return thickness / 2; }
  float faceToObstacle() const { return 0.7F * skin(); }

  /// How far beyond their reach pairs are listed.
  float margin() const { return 0.11F * grid; }
  /// Parts that are not listed were at least this far apart when the lists were made. Two thirds of it are
  /// for their travel, a sixth for corrections too small to search again for, and a sixth is kept.
  float clearance() const { return std::min(faceToObstacle() + margin(), 0.18F * grid); }
  float mostTravel() const { return clearance() * 2 / 3; }
  float mostDrift() const { return clearance() / 12; }
  /// Nearer than this, the fail-safe steps in.
  float lastGap() const { return std::min(clearance() / 6, thickness / 10); }
};

}  // namespace cloth
