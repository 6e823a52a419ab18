// How one triangle of a mesh is stretched, and the stress with which it answers, in double precision.
#pragma once

#include <glm/mat2x2.hpp>
#include <glm/mat2x3.hpp>

#include "physics/model/mesh_model.hpp"

namespace cloth {

/// The derivatives of a field along the triangle's u and v.
glm::dmat2x3 gradientOf(const Field3& field, const std::array<int, 3>& slots, const RestTriangle& rest);

/// FᵀF - I: along any direction, the squared stretch less one.
glm::dmat2 strainOf(const glm::dmat2x3& deformation);

/// The eigenvectors of a symmetric matrix, as columns; that of the larger eigenvalue comes first.
glm::dmat2 principalAxes(const glm::dmat2& tensor);

/// The directions in which the membrane's law acts: the yarns, or else those of the most and least strain.
inline glm::dmat2 axesOfLaw(const Membrane& membrane, const glm::dmat2& strain) {
  return membrane.isWoven ? glm::dmat2(1) : principalAxes(strain);
}

/// The second Piola-Kirchhoff stress, in N/m. `rate` is that of the strain.
glm::dmat2 stressOf(const Membrane& membrane, const glm::dmat2& strain, const glm::dmat2& rate);

/// In J/m².
double energyDensityOf(const Membrane& membrane, const glm::dmat2& strain);

}  // namespace cloth
