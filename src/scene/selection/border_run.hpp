#pragma once

#include "scene/selection/selection_checks.hpp"

namespace cloth {

/// Particles that follow each other along a border, anticlockwise round the cloth as seen from its front.
struct BorderRun {
  /// Between two entries of `particles`.
  struct Point {
    std::size_t from = 0;
    std::size_t to = 0;
    double share = 0;
  };

  std::vector<int> particles;
  std::vector<glm::dvec3> places;  ///< at rest
  std::vector<double> fractions;   ///< of the run's length, from its start
  bool isLoop = false;

  bool endsAt(int particle) const {
    return !isLoop && (particle == particles.front() || particle == particles.back());
  }
  /// A fraction beyond 0 or 1 goes round a loop again.
  Point pointAt(double fraction) const;
  glm::dvec3 placeAt(double fraction) const;
};

/// Makes `run` of those particles of a set that lie on the border. It is a fault if they are not one run.
Fault findBorderRun(const ParticleSet& set, ParticleFinder& finder, BorderRun& run);

}  // namespace cloth
