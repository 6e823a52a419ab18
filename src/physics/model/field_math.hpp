// Whole-cloth arithmetic on fields. Sums are taken in a fixed order, so threads change no bit.
#pragma once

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
};
Extent extentOf(const Model& model, const State& state);

/// Breaks the links that are longer than `Breaking` allows: by the length that their tension accounts for
/// if the state knows it, and otherwise by their true length.
void tearLinks(const Model& model, State& state);

}  // namespace cloth
