// From borders that the mouse picks to `Sew` lines. Particles are numbered as ParticleFinder does.
#pragma once

#include "scene/scene.hpp"

namespace cloth {

/// Particles that follow each other along a border. A whole loop ends with its first again.
struct Hem {
  int sheet = 0;
  std::vector<int> particles;

  bool isLoop() const { return particles.size() > 2 && particles.front() == particles.back(); }
  bool operator==(const Hem&) const = default;
};

/// All of a scene's borders, each whole.
std::vector<Hem> bordersOf(const Scene& scene);
/// A border in parts, from corner to corner.
std::vector<Hem> sidesOf(const Scene& scene, const Hem& border);
/// The shorter way along a border between two of its entries.
Hem partOf(const Hem& border, int from, int to);
/// What one end of a seam selects.
Hem hemOf(const Scene& scene, int sheet, const ParticleSet& set);

/// Adds one line, or one for each stretch if no single selection can name a hem. Throws InputError.
void sewTogether(Scene& scene, const Hem& first, Hem second);

}  // namespace cloth
