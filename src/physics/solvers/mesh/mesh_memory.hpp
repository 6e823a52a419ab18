// What the mesh solver carries from one substep to the next.
#pragma once

#include "physics/solvers/mesh/batches.hpp"

namespace cloth {

/// Tensors are uu, vv and uv.
struct StressBatch {
  ByLane<float, 3> stress;  ///< times the area and the squared length of a pass
  ByLane<float, 3> strain;  ///< that which the stress accounts for; kept only for `Damping`
};

struct TurnBatch {
  ByLane<float, 3> shift;  ///< by side: how far its turn has settled from its share of the fold
  ByLane<float, 3> fold;   ///< from rest, in the last substep
};

struct MeshMemory {
  BatchList<StressBatch> stresses;
  BatchList<TurnBatch> turns;
  std::vector<std::uint8_t> extraSweeps;  ///< by batch
  Field3 pull;  ///< the acceleration that the stresses gave each particle in the last pass
  Field3 lead;  ///< its velocity then, less the State's, which is the mean over the substep
  float passSeconds = 1;
  double membraneEnergy = 0;  ///< by the stresses, as the last step ended

  std::size_t bytes() const {
    return sizeof(*this) + stresses.size() * (sizeof(StressBatch) + sizeof(TurnBatch) + 1) +
           2 * sizeof(glm::vec3) * pull.size();
  }
  void archive(Archive& archive) {
    archive(stresses, turns, extraSweeps, pull, lead, passSeconds, membraneEnergy);
  }
};

}  // namespace cloth
