#include "engine/measures.hpp"

#include <algorithm>

#include "physics/forces/energy.hpp"
#include "physics/solvers/mesh/mesh_memory.hpp"
#include "physics/solvers/yarn/yarn_memory.hpp"

namespace cloth {

Measures measuresOf(const Model& model, const State& state, const World& world) {
  // The shape that `fast` leaves has the solver's error in it, so there the stresses tell the energy.
  const bool isFast = world.movement == Movement::Fast;
  const auto* yarns = isFast ? state.memory.find<YarnMemory>() : nullptr;
  const auto* meshes = isFast ? state.memory.find<MeshMemory>() : nullptr;
  const ClothSums sums =
      sumOverCloth(model, state, world.gravity, yarns != nullptr ? &yarns->strain : nullptr);
  return {.kinetic = sums.kinetic,
          .gravitational = sums.gravitational,
          .elastic = sums.elastic + (meshes != nullptr ? meshes->membraneEnergy : sums.membrane),
          .stretchMean = sums.stretch / static_cast<double>(std::max<std::int64_t>(sums.links, 1)),
          .stretchMax = sums.mostStretch,
          .brokenLinks = state.brokenLinks};
}

}  // namespace cloth
