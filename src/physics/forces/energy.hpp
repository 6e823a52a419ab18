// The cloth's energies and stretch, added up in double precision and in a fixed order.
#pragma once

#include <cstdint>

#include "physics/model/model.hpp"

namespace cloth {

struct ClothSums {
  double kinetic = 0;
  double gravitational = 0;
  double elastic = 0;   ///< all but the next
  double membrane = 0;  ///< what the triangles of meshes store by their stretch
  double mass = 0;
  double stretch = 0;  ///< of each link: its length over its rest length, less 1, and not below 0
  double mostStretch = 0;
  std::int64_t links = 0;
};

/// With `strain`, links and cells store the energy of that and not of their shape.
ClothSums sumOverCloth(const Model& model, const State& state, glm::dvec3 gravity,
                       const ElasticStrain* strain);

}  // namespace cloth
