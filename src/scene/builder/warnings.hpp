// Lines that are valid, but will not do what they seem to. Each is judged once it is known to fit its scene.
#pragma once

#include <string>

#include "scene/scene.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {

/// Each of these returns what to warn of.
using Doubt = std::optional<std::string>;

Doubt doubtOfOutline(const Sheet& sheet);
Doubt doubtOfBreakingLength(const Sheet& sheet, double breaking);
Doubt doubtOfBreakingUnderLimit(const Sheet& sheet, double breaking);
/// Sums up what had to be mended in a Shape, or may trouble it.
Doubt doubtOfMeshFlaws(const Sheet& sheet);
/// Of a Setting after `At` or `Ramp`.
Doubt doubtOfLateSetting(const Setting& setting);

/// Follows which of a sheet's particles are pinned, from its set-up through its timeline.
class PinTracker {
 public:
  explicit PinTracker(const Sheet& sheet);

  /// Takes each Stuck, Attach and Free of the timeline in turn.
  void follow(const ParticleEdit& line);
  /// Of a Move that finds no pin, or a Stuck or an Attach that finds no cloth.
  Doubt doubtOf(const ParticleEdit& line);

 private:
  /// Whether there is time to visit these particles.
  bool afford(const ParticleSet& particles);

  const Sheet& sheet_;
  ParticleFinder finder_;
  std::vector<bool> pinned_;
  std::int64_t visitsLeft_;
};

}  // namespace cloth
