// Whole-cloth arithmetic on fields. Sums are taken in a fixed order, so threads change no bit.
#pragma once

#include <glm/geometric.hpp>
#include <span>

#include "physics/model/model.hpp"

namespace cloth {

struct Term {
  float scale;
  const Field3* field;
};

/// to = the sum of the terms, of which `to` may be one.
void combine(const Model& model, Field3& to, std::span<const Term> terms);
inline void combine(const Model& model, Field3& to, std::initializer_list<Term> terms) {
  combine(model, to, std::span(terms.begin(), terms.size()));
}

/// The largest length of the sum of the terms, in spacings; infinite if any is not finite.
float largestInSpacings(const Model& model, std::span<const Term> terms);
inline float largestInSpacings(const Model& model, std::initializer_list<Term> terms) {
  return largestInSpacings(model, std::span(terms.begin(), terms.size()));
}

/// The sum of m a·b over the particles that are free to move.
double massDot(const Model& model, const Field3& a, const Field3& b);

/// Adds a substep's displacement to the positions, keeping what rounding would lose.
void addDisplacement(const Model& model, const Field3& displacement, State& state);

struct Extent {
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high{std::numeric_limits<float>::lowest()};
  bool finite = true;  ///< positions and velocities both

  glm::dvec3 centre() const { return (glm::dvec3(low) + glm::dvec3(high)) / 2.0; }
  double diagonal() const { return glm::distance(glm::dvec3(low), glm::dvec3(high)); }
};
Extent extentOf(const Model& model, const State& state);

/// The most that any link has of each.
struct LinkExtremes {
  double length = 0;
  double speed = 0;       ///< of one end relative to the other
  double stretch = 0;     ///< the length, in rest lengths
  double strainRate = 0;  ///< the speed, likewise
};
LinkExtremes linkExtremesOf(const Model& model, const State& state);

/// Breaks the links that are longer than `Breaking` allows: by `strain` if there is one, and otherwise by
/// their true length.
void tearLinks(const Model& model, const ElasticStrain* strain, State& state);

}  // namespace cloth
