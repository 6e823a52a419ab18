#include "physics/model/deformation.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "physics/constants.hpp"

namespace cloth {

glm::dmat2x3 gradientOf(const Field3& field, const std::array<int, 3>& slots, const RestTriangle& rest) {
  const glm::dvec3 origin = field[slots[0]];
  return glm::outerProduct(glm::dvec3(field[slots[1]]) - origin, glm::dvec2(rest.gradients[1])) +
         glm::outerProduct(glm::dvec3(field[slots[2]]) - origin, glm::dvec2(rest.gradients[2]));
}

glm::dmat2 strainOf(const glm::dmat2x3& deformation) {
  return glm::transpose(deformation) * deformation - glm::dmat2(1);
}

glm::dmat2 principalAxes(const glm::dmat2& tensor) {
  const glm::dvec2 deviation{(tensor[0][0] - tensor[1][1]) / 2, tensor[0][1]};
  const double radius = glm::length(deviation);
  if (!(radius > 0)) return glm::identity<glm::dmat2>();
  const glm::dvec2 major = glm::normalize(deviation.x > 0 ? glm::dvec2(radius + deviation.x, deviation.y)
                                                          : glm::dvec2(deviation.y, radius - deviation.x));
  return {major, glm::dvec2(-major.y, major.x)};
}

double stiffnessAt(const Membrane& membrane, int axis, double strain) {
  return (strain > 0              ? membrane.stretch
          : strain > kCrushStrain ? membrane.compression
                                  : membrane.crush)[axis];
}

// For a stretch λ, a linear spring's stress is its stiffness times 1 - 1/λ. The quotient below stays within
// 1% of that up to λ = 1.2, needs no root, and is finite where a triangle is crushed flat.
glm::dmat2 stressOf(const Membrane& membrane, const glm::dmat2& strain, const glm::dmat2& rate) {
  const glm::dmat2 felt = strain + rate * membrane.dampingTime;
  const glm::dmat2 axes = axesOfLaw(membrane, felt);
  glm::dmat2 stress(0);
  for (const int axis : {kAxisU, kAxisV}) {
    const glm::dvec2 along = axes[axis];
    const double pull = glm::dot(along, felt * along);
    const double crushed = std::min(pull - kCrushStrain, 0.0);
    const double tension = (pull > 0 ? membrane.stretch : membrane.compression)[axis] * (pull - crushed) +
                           membrane.crush[axis] * crushed;
    stress += glm::outerProduct(along, along) * (tension / (2 + 1.5 * glm::dot(along, strain * along)));
  }
  if (membrane.isWoven) stress[0][1] = stress[1][0] = membrane.shear * felt[0][1];
  return stress;
}

double energyDensityOf(const Membrane& membrane, const glm::dmat2& strain) {
  const glm::dmat2 axes = axesOfLaw(membrane, strain);
  double energy = membrane.isWoven ? membrane.shear * strain[0][1] * strain[0][1] / 2 : 0;
  for (const int axis : {kAxisU, kAxisV}) {
    const double pull = glm::dot(axes[axis], strain * axes[axis]);
    const auto ofUnitSpring = [&](double rest) {
      return (pull - rest - (rest + 4.0 / 3) * std::log1p((pull - rest) / (rest + 4.0 / 3))) / 3;
    };
    energy += (pull > 0 ? membrane.stretch : membrane.compression)[axis] * ofUnitSpring(0);
    if (pull < kCrushStrain)
      energy += (membrane.crush - membrane.compression)[axis] * ofUnitSpring(kCrushStrain);
  }
  return energy;
}

}  // namespace cloth
