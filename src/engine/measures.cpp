#include "engine/measures.hpp"

#include <algorithm>

#include "physics/model/energy.hpp"
#include "physics/solvers/yarn/yarn_memory.hpp"

namespace cloth {

Measures measuresOf(const Model& model, const State& state, glm::dvec3 gravity) {
  const auto* yarns = state.memory.find<YarnMemory>();
  const ClothSums sums = sumOverCloth(model, state, gravity, yarns != nullptr ? &yarns->strain : nullptr);
  return {.kinetic = sums.kinetic,
          .gravitational = sums.gravitational,
          .elastic = sums.elastic,
          .stretchMean = sums.stretch / static_cast<double>(std::max<std::int64_t>(sums.links, 1)),
          .stretchMax = sums.mostStretch,
          .brokenLinks = state.brokenLinks};
}

}  // namespace cloth
