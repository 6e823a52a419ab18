// The stages of a substep of `fast` on meshes.
#pragma once

#include "geometry/bounds.hpp"
#include "physics/forces/surroundings.hpp"
#include "physics/model/mesh_edges.hpp"
#include "physics/solvers/mesh/mesh_memory.hpp"

namespace cloth {

class ForceGauge;

using Records = BatchList<Float4>;

/// Triangles reach for their corners one by one, so here each particle is one record. All are by slot.
struct MeshParticles {
  Records base;  ///< where it will be halfway through the passes, during which this stands still
  /// From there to where it is, was a pass ago, and would be with no stress. Their last float is the inverse
  /// mass.
  Records offset, previous, coasting;
  Records load;    ///< the force of bending, and then the move that outer loads add in each pass
  Records normal;  ///< six times as long as its area
};

/// How one sheet is solved, for one length of substep.
struct MeshPlan {
  float foldDamping = 0;      ///< in substeps, beyond that which acting at the base gives
  float stableFrequency = 0;  ///< squared; bending that would vibrate faster is softened
  float allowedRatio = 0;     ///< of any line's length to its rest length; 0 for any
};

struct MeshSubstep {
  const Model& model;
  const Surroundings& surroundings;
  std::span<const MeshPlan> plans;
  float seconds;
  float passSeconds;
  State& state;
  MeshMemory& memory;
  Batches& batches;
  MeshParticles& particles;
  Records& faceNormals;  ///< by place
  Records& moments;      ///< by place, and by side within it

  const MeshModel& meshOf(const Slab& slab) const { return *model.sheets[slab.sheet].mesh; }
  std::int64_t work() const { return 2 * std::int64_t{batches.ofTriangles.places()}; }

  template <typename Body>
  void forEachBlock(const Body& body) const {
    parallelFor(static_cast<int>(batches.rows.size()), work(), [&](int index) { body(batches.rows[index]); });
  }
  template <typename Body>
  void forEachSlab(const Body& body) const {
    batches.ofTriangles.forEach(work(), body);
  }
  template <typename Body>
  void forEachSlabInTurn(const Body& body) const {
    batches.ofTriangles.forEachInTurn(work(), body);
  }
  template <typename Body>
  auto mapSlabs(const Body& body) const {
    const std::vector<Slab>& slabs = batches.ofTriangles.slabs;
    std::vector<decltype(body(Slab{}))> results(slabs.size());
    forEachSlab([&](const Slab& slab) { results[&slab - slabs.data()] = body(slab); });
    return results;
  }

  /// The share of a sheet's stiffness that its triangles cannot give in passes of this length.
  float chordShare(int sheet) const {
    const glm::dvec2 stretch = model.sheets[sheet].mesh->membrane.stretch * double(passSeconds * passSeconds);
    return static_cast<float>(
        std::max(1 - batches.passStiffness[sheet] / std::max(std::min(stretch.x, stretch.y), 1e-30), 0.0));
  }
  bool needsChords(const Slab& slab) const {
    return chordShare(slab.sheet) > 0 || meshOf(slab).membrane.limit > 0;
  }
};

/// Turns the State's particles into records.
void placeBase(const MeshSubstep& substep);
/// Measures the triangles at the base, and finds the particles' normals and the forces of bending there.
void bendAtBase(const MeshSubstep& substep);
/// Applies those forces as one kick, and finds what gravity, pressure and the air add in each pass.
void addOuterLoads(const MeshSubstep& substep);
/// Starts a pass: the particles coast, and take most of the pull of the last one.
void coast(const MeshSubstep& substep);
/// Each triangle in turn finds the stress that fits its strain, and moves its corners by it.
void relaxTriangles(const MeshSubstep& substep);
/// Finds the chords at the base, and in each pass draws in those that are too long.
void measureChords(const MeshSubstep& substep);
void pullChords(const MeshSubstep& substep);
/// A pass leaves each triangle too long, or too short, by a strain that its stress tells. Writes the largest
/// of each batch, and returns the sum of each slab's squares, times their areas.
std::vector<double> findErrors(const MeshSubstep& substep, std::vector<float>& largest);
/// Relaxes some runs of one sheet again, in the same pass.
void relaxAgain(const MeshSubstep& substep, const Slab& runs);
/// Writes the substep's displacement, and the mean velocity over it.
void collectMotion(const MeshSubstep& substep, Field3& displacement);

/// What the stresses store.
double membraneEnergy(const MeshSubstep& substep);

/// What the triangles and chords exerted on the pins in the last pass.
void reportPinPulls(const MeshSubstep& substep, ForceGauge& gauge);

/// The triangles whose stress is beyond that of `Breaking`.
std::vector<TriangleId> findOverloaded(const MeshSubstep& substep);

}  // namespace cloth
