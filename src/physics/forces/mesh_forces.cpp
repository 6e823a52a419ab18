#include "physics/forces/mesh_forces.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <numbers>

#include "physics/constants.hpp"
#include "physics/model/deformation.hpp"

namespace cloth {
namespace {

/// Calls body(triangle, slots, rest) for those that have not torn.
template <typename Body>
void forEachWholeTriangle(const MeshModel& model, const Body& body) {
  for (int triangle = 0; triangle < std::ssize(model.triangles); ++triangle) {
    if (model.triangles[triangle].area > 0)
      body(triangle, model.slotsOf(triangle), model.triangles[triangle]);
  }
}

double bearingArea(const MeshModel& model, const RestTriangle& rest) {
  return rest.area * std::min(1.0, model.sharpness.softened / rest.sharpness());
}

glm::dmat2 strainRateOf(const glm::dmat2x3& deformation, const glm::dmat2x3& flow) {
  const glm::dmat2 half = glm::transpose(deformation) * flow;
  return half + glm::transpose(half);
}

/// `traction` is the first Piola-Kirchhoff stress times the area.
void addTraction(const glm::dmat2x3& traction, const std::array<int, 3>& slots, const RestTriangle& rest,
                 Field3& force) {
  for (int corner = 0; corner < 3; ++corner)
    force.add(slots[corner], traction * -glm::dvec2(rest.gradients[corner]));
}

/// The hinges of a mesh in one shape. Angles and moments are by triangle, and by side within it.
class Hinges {
 public:
  using BySide = std::vector<glm::dvec3>;

  Hinges(const MeshModel& model, const Field3& position) : model_(model), shapes_(model.triangles.size()) {
    forEachWholeTriangle(model, [&](int triangle, const std::array<int, 3>& slots, const RestTriangle& rest) {
      Shape& shape = shapes_[triangle];
      for (int side = 0; side < 3; ++side)
        shape.sides[side] = glm::dvec3(position[slots[(side + 1) % 3]]) - glm::dvec3(position[slots[side]]);
      const glm::dvec3 normal = glm::cross(shape.sides[0], shape.sides[1]);
      const double doubleArea = std::max<double>(glm::length(normal), 2 * kCrushedArea * rest.area);
      shape.lever = normal / (doubleArea * doubleArea);
    });
  }

  /// Measured from rest.
  BySide folds() const {
    return bySide([&](int triangle, int side, int twin) {
      const double fold =
          foldBetween(shapes_[triangle].lever, shapes_[twin / 3].lever, shapes_[triangle].sides[side]);
      return std::remainder(fold - model_.flexures[triangle].restFold[side], 2 * std::numbers::pi);
    });
  }

  BySide foldRates(const Field3& velocity) const {
    const BySide turns = bySide([&](int triangle, int side, int /*twin*/) {
      const std::array<int, 3> slots = model_.slotsOf(triangle);
      double rate = 0;
      for (int corner = 0; corner < 3; ++corner)
        rate += glm::dot(foldGradient(triangle, side, corner), glm::dvec3(velocity[slots[corner]]));
      return rate;
    });
    return bySide(
        [&](int triangle, int side, int twin) { return turns[triangle][side] + turns[twin / 3][twin % 3]; });
  }

  /// A fixed number of sweeps makes this a symmetric linear map, so its forces have an energy.
  BySide moments(const BySide& folds) const {
    BySide turns(folds.size());
    BySide own(folds.size());
    for (std::size_t t = 0; t < folds.size(); ++t) turns[t] = glm::dvec3(model_.flexures[t].share) * folds[t];
    for (int sweep = 0; sweep < kHingeSweeps; ++sweep) {
      for (std::size_t t = 0; t < folds.size(); ++t) {
        const Flexure& flexure = model_.flexures[t];
        const double kept =
            model_.squaredFrequency.softened /
            std::max<double>({flexure.squaredFrequency, model_.squaredFrequency.softened, 1e-30});
        own[t] = glm::dmat3(flexure.stiffness) * turns[t] * kept;
      }
      forEachHinge([&](int triangle, int side, int twin) {
        turns[triangle][side] -=
            model_.flexures[triangle].compliance[side] * (own[triangle][side] - own[twin / 3][twin % 3]);
      });
    }
    return bySide([&](int triangle, int side, int twin) {
      return std::lerp(own[twin / 3][twin % 3], own[triangle][side],
                       double(model_.flexures[triangle].share[side]));
    });
  }

  void addForces(const BySide& moments, double scale, Field3& force) const {
    forEachHinge([&](int triangle, int side, int /*twin*/) {
      const std::array<int, 3> slots = model_.slotsOf(triangle);
      for (int corner = 0; corner < 3; ++corner)
        force.add(slots[corner], foldGradient(triangle, side, corner) * (-scale * moments[triangle][side]));
    });
  }

 private:
  struct Shape {
    std::array<glm::dvec3, 3> sides{};
    glm::dvec3 lever{0};  ///< the normal, over twice the area
  };

  template <typename Body>
  void forEachHinge(const Body& body) const {
    for (int side = 0; side < 3 * std::ssize(shapes_); ++side) {
      const int twin = model_.flexures[side / 3].twins[side % 3];
      if (twin != side) body(side / 3, side % 3, twin);
    }
  }

  template <typename ValueOf>
  BySide bySide(const ValueOf& valueOf) const {
    BySide values(shapes_.size(), glm::dvec3(0));
    forEachHinge(
        [&](int triangle, int side, int twin) { values[triangle][side] = valueOf(triangle, side, twin); });
    return values;
  }

  /// This triangle's part of it.
  glm::dvec3 foldGradient(int triangle, int side, int corner) const {
    const auto& [sides, lever] = shapes_[triangle];
    return lever *
           (-glm::dot(sides[side], sides[(corner + 1) % 3]) / std::max(glm::length(sides[side]), 1e-30));
  }

  const MeshModel& model_;
  std::vector<Shape> shapes_;
};

/// Clears each mesh's forces, finds its normals, and calls addForces(mesh).
template <typename AddForces>
void loadMeshes(const Model& model, const Field3& position, MeshLoads& loads, const AddForces& addForces) {
  if (!model.hasMeshes) return;
  loads.force.reset(position.size());
  loads.normal.reset(position.size());
  parallelFor(static_cast<int>(model.sheets.size()), model.particles, [&](int sheet) {
    const MeshModel* mesh = model.sheets[sheet].mesh.get();
    if (mesh == nullptr) return;
    forEachWholeTriangle(
        *mesh, [&](int /*triangle*/, const std::array<int, 3>& slots, const RestTriangle& /*rest*/) {
          const glm::vec3 origin = position[slots[0]];
          const glm::vec3 third = glm::cross(position[slots[1]] - origin, position[slots[2]] - origin) / 6.0F;
          for (const int slot : slots) loads.normal.add(slot, third);
        });
    addForces(*mesh);
  });
}

/// The change of the stress for a change of the strain.
glm::dmat2 stressResponse(const Membrane& membrane, const glm::dmat2& strain, const glm::dmat2& change) {
  const glm::dmat2 axes = axesOfLaw(membrane, strain);
  const glm::dmat2 own = glm::transpose(axes) * strain * axes;
  glm::dmat2 response = glm::transpose(axes) * change * axes;
  glm::dvec2 stiffness(0);
  for (const int axis : {kAxisU, kAxisV}) {
    // Cloth that is barely slack is about to be taut, and Newton's method would overshoot there.
    stiffness[axis] = stiffnessAt(membrane, axis, own[axis][axis] + 1e-5);
    response[axis][axis] *= stiffness[axis] / (2 + 1.5 * own[axis][axis]);
  }
  const glm::dvec2 sizes{std::abs(own[0][0]) + 1e-12, std::abs(own[1][1]) + 1e-12};
  const double shear =
      membrane.isWoven ? membrane.shear : glm::dot(stiffness, sizes) / (2 * (sizes.x + sizes.y));
  response[0][1] *= shear;
  response[1][0] *= shear;
  return axes * response * glm::transpose(axes);
}

glm::dmat2 tensionIn(const glm::dmat2& stress) {
  const glm::dmat2 axes = principalAxes(stress);
  const auto along = [&](glm::dvec2 axis) {
    return glm::outerProduct(axis, axis) * std::max(glm::dot(axis, stress * axis), 0.0);
  };
  return along(axes[0]) + along(axes[1]);
}

}  // namespace

void findMeshForces(const Model& model, const Field3& position, const Field3& velocity, MeshLoads& loads) {
  loadMeshes(model, position, loads, [&](const MeshModel& mesh) {
    forEachWholeTriangle(
        mesh, [&](int /*triangle*/, const std::array<int, 3>& slots, const RestTriangle& rest) {
          const glm::dmat2x3 deformation = gradientOf(position, slots, rest);
          const glm::dmat2 rate = strainRateOf(deformation, gradientOf(velocity, slots, rest));
          const glm::dmat2 stress = stressOf(mesh.membrane, strainOf(deformation), rate);
          addTraction(deformation * stress * bearingArea(mesh, rest), slots, rest, loads.force);
        });
    if (mesh.flexures.empty()) return;
    const Hinges hinges(mesh, position);
    Hinges::BySide felt = hinges.folds();
    const Hinges::BySide rates = hinges.foldRates(velocity);
    for (std::size_t triangle = 0; triangle < felt.size(); ++triangle)
      felt[triangle] += rates[triangle] * mesh.membrane.dampingTime;
    hinges.addForces(hinges.moments(felt), 1, loads.force);
  });
}

void findMeshResponse(const Model& model, const Field3& position, float h, const Field3& change,
                      MeshLoads& loads) {
  loadMeshes(model, position, loads, [&](const MeshModel& mesh) {
    const double damped = h * (h + mesh.membrane.dampingTime);
    forEachWholeTriangle(
        mesh, [&](int /*triangle*/, const std::array<int, 3>& slots, const RestTriangle& rest) {
          const glm::dmat2x3 deformation = gradientOf(position, slots, rest);
          const glm::dmat2x3 flow = gradientOf(change, slots, rest);
          const glm::dmat2 strain = strainOf(deformation);
          const glm::dmat2x3 traction =
              deformation * stressResponse(mesh.membrane, strain, strainRateOf(deformation, flow)) * damped +
              flow * tensionIn(stressOf(mesh.membrane, strain, glm::dmat2(0))) * double(h * h);
          addTraction(traction * bearingArea(mesh, rest), slots, rest, loads.force);
        });
    if (mesh.flexures.empty()) return;
    const Hinges hinges(mesh, position);
    hinges.addForces(hinges.moments(hinges.foldRates(change)), damped, loads.force);
  });
}

double membraneEnergyOf(const MeshModel& model, const Field3& position) {
  double energy = 0;
  forEachWholeTriangle(
      model, [&](int /*triangle*/, const std::array<int, 3>& slots, const RestTriangle& rest) {
        energy += bearingArea(model, rest) *
                  energyDensityOf(model.membrane, strainOf(gradientOf(position, slots, rest)));
      });
  return energy;
}

double bendingEnergyOf(const MeshModel& model, const Field3& position) {
  if (model.flexures.empty()) return 0;
  const Hinges hinges(model, position);
  const Hinges::BySide folds = hinges.folds();
  const Hinges::BySide moments = hinges.moments(folds);
  double energy = 0;
  // Each hinge is seen from both of its sides.
  for (std::size_t triangle = 0; triangle < folds.size(); ++triangle)
    energy += glm::dot(folds[triangle], moments[triangle]) / 4;
  return energy;
}

}  // namespace cloth
