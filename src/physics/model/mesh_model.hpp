// A sheet that is a mesh, as finite elements: each triangle resists stretch by itself, and bending together
// with its three neighbours. docs/mesh-physics.md gives the laws.
#pragma once

#include <array>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <vector>

#include "physics/model/state.hpp"

namespace cloth {

/// What a mesh is made of. Pairs are (u, v).
struct Membrane {
  bool isWoven = false;  ///< if not, it is alike in all directions and `shear` is unused
  glm::dvec2 stretch{0};
  glm::dvec2 compression{0};
  glm::dvec2 crush{0};  ///< the stiffness beyond kCrushStrain
  double shear = 0;
  glm::dvec2 bend{0};
  double density = 0;
  double dampingTime = 0;
  double limit = 0;
  double breakingRatio = 0;  ///< 0 for never
  bool restsFlat = false;
  bool operator==(const Membrane&) const = default;
};
Membrane membraneOf(const Sheet& sheet, const ClothMesh& mesh);

/// A triangle at rest, in the axes of the weave. All is zero once it has torn.
struct RestTriangle {
  std::array<glm::vec2, 3> gradients{};  ///< of each corner's weight
  float area = 0;

  /// The largest eigenvalue of the sum of g gᵀ, in 1/m². It is large for a sliver.
  double sharpness() const;
};

/// Morley's triangle, whose curvature comes from how far it turns up to the middle of each side. The two
/// turns at an edge make up its fold, and settle where their moments are equal. Vectors are by side.
struct Flexure {
  glm::mat3 stiffness{0};  ///< from turns to moments
  glm::vec3 restFold{0};
  glm::vec3 share{0};          ///< of the fold that this side takes before it settles
  glm::vec3 compliance{0};     ///< how far it settles for a difference of the two moments
  std::array<int, 3> twins{};  ///< the sides that these are hinged to, or themselves
  float squaredFrequency = 0;  ///< of the fastest vibration that it takes part in
};

struct MeshModel {
  std::shared_ptr<const ClothMesh> mesh;
  int first = 0;  ///< the slot of particle 0
  Membrane membrane;
  std::vector<float> masses;
  std::vector<RestTriangle> triangles;
  std::vector<Flexure> flexures;   ///< empty if it has no `Bend`
  std::vector<float> restLengths;  ///< by edge; 0 if no triangle is left there
  double tornArea = 0;

  /// Of a value over the triangles.
  struct Spread {
    double sound = 0;  ///< all but a small share of the area has no more
    /// The classic integrators soften slivers to this, or they alone would decide the substep.
    double softened = 0;
  };
  Spread sharpness;
  Spread squaredFrequency;

  std::array<int, 3> slotsOf(int triangle) const {
    const Triangle& corners = mesh->triangles[triangle];
    return {first + int(corners[0]), first + int(corners[1]), first + int(corners[2])};
  }
};

/// It holds for these pins and tears.
MeshModel meshModelOf(const Membrane& membrane, const State& state, int sheet);

/// The angle between two normals of any length, about the edge between their triangles; positive on a ridge.
double foldBetween(glm::dvec3 own, glm::dvec3 other, glm::dvec3 side);

}  // namespace cloth
