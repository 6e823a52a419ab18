// A pass leaves a triangle too long in proportion to its load, and beside a pin a few triangles bear the
// whole sheet. Relaxing just those several times is much cheaper than more passes for all.
#pragma once

#include "physics/solvers/mesh/stages.hpp"

namespace cloth {

class HotSpots {
 public:
  /// Chooses the batches for a substep, by their errors and within a bound on work. `extraSweeps` has how
  /// often each was relaxed again in the last one, and is brought up to date.
  void choose(const Batches& batches, std::span<const float> errors, std::span<std::uint8_t> extraSweeps);
  void relax(const MeshSubstep& substep) const;

 private:
  std::vector<Slab> sweeps_;  ///< each of one sheet, and narrower than the last
};

}  // namespace cloth
