// What the triangles and chords of meshes exert on pins, for a ForceGauge.
#include <glm/matrix.hpp>

#include "physics/constants.hpp"
#include "physics/solvers/force_gauge.hpp"
#include "physics/solvers/mesh/stages.hpp"

namespace cloth {
namespace {

/// One triangle or chord of a batch.
template <int kCorners>
struct PullingElement {
  const MeshSubstep& substep;
  const ByLane<RecordOffset, kCorners>& corners;
  int lane;

  int slotOf(int corner) const { return static_cast<int>(corners[corner][lane] / recordOffsetOf(1)); }
  bool isPinned(int corner) const { return substep.model.inverseMass[slotOf(corner)] == 0; }
  glm::vec3 sideTo(int corner) const {
    return substep.state.position[slotOf(corner)] - substep.state.position[slotOf(0)];
  }

  /// The solver keeps forces times the squared length of a pass.
  void report(int corner, glm::vec3 force, ForceGauge& gauge) const {
    if (isPinned(corner)) gauge.addPull(slotOf(corner), force / (substep.passSeconds * substep.passSeconds));
  }
};

// The force on a corner is -F S g: the deformation, the stress over the area, and the corner's gradient.
void reportTriangles(const MeshSubstep& substep, std::size_t batch, ForceGauge& gauge) {
  const auto& [uu, vv, uv] = substep.memory.stresses[batch].stress;
  const auto& [u1, v1, u2, v2] = substep.batches.stretch[batch].gradients;
  for (int lane = 0; lane < kWidestVector; ++lane) {
    const PullingElement<3> triangle{substep, substep.batches.stretch[batch].corners, lane};
    if (!triangle.isPinned(0) && !triangle.isPinned(1) && !triangle.isPinned(2)) continue;
    const glm::mat2 gradients(u1[lane], v1[lane], u2[lane], v2[lane]);
    const glm::mat2x3 pulls = glm::mat2x3(triangle.sideTo(1), triangle.sideTo(2)) *
                              glm::transpose(gradients) * glm::mat2(uu[lane], uv[lane], uv[lane], vv[lane]) *
                              gradients;
    triangle.report(0, pulls[0] + pulls[1], gauge);
    triangle.report(1, -pulls[0], gauge);
    triangle.report(2, -pulls[1], gauge);
  }
}

// A pass adds only what the particles have not carried over.
void reportChords(const MeshSubstep& substep, const ChordBatch& chords, ForceGauge& gauge) {
  for (int lane = 0; lane < kWidestVector; ++lane) {
    const PullingElement<2> chord{substep, chords.corners, lane};
    if (chord.isPinned(0) == chord.isPinned(1)) continue;
    const glm::vec3 pull = chord.sideTo(1) * (chords.pull[0][lane] / (1 - kCarriedStress));
    chord.report(0, pull, gauge);
    chord.report(1, -pull, gauge);
  }
}

}  // namespace

void reportPinPulls(const MeshSubstep& substep, ForceGauge& gauge) {
  for (std::size_t batch = 0; batch < substep.batches.stretch.size(); ++batch)
    reportTriangles(substep, batch, gauge);
  for (const Slab& slab : substep.batches.ofChords.slabs) {
    if (!substep.needsChords(slab)) continue;
    for (int batch = slab.begin(); batch < slab.end(); ++batch)
      reportChords(substep, substep.batches.chords[batch], gauge);
  }
}

}  // namespace cloth
