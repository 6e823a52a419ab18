// The stages of a substep of `fast` on meshes.
#pragma once

#include "geometry/bounds.hpp"
#include "physics/forces/surroundings.hpp"
#include "physics/model/mesh_edges.hpp"
#include "physics/solvers/mesh/mesh_memory.hpp"

namespace cloth {

using Records = BatchList<Float4>;

/// Triangles reach for their corners one by one, so here each particle is one record. All are by slot.
struct MeshParticles {
  Records base;  ///< where it will be when bending acts; it stands still through the passes
  /// From there to where it is, was a pass ago, and would be with no stress. Their last float is the inverse mass.
  Records offset, previous, coasting;
  Records load;    ///< the force of bending, and then the move that all but the stresses add in each pass
  Records normal;  ///< six times as long as its area
};

/// How one sheet is solved, for one length of substep.
struct MeshPlan {
  float lookAhead = 0;         ///< in seconds, to the base
  float stableFrequency = 0;   ///< squared; bending that would vibrate faster is softened
  float allowedRatio = 0;      ///< of any line's length to its rest length; 0 for any
  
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
  std::int64_t work() const { return 2 * std::int64_t{batches.triangleCount()}; }

  template <typename Body>
  void forEachBlock(const Body& body) const {
    parallelFor(static_cast<int>(batches.rows.size()), work(), [&](int index) { body(batches.rows[index]); });
  }
  template <typename Body>
  void forEachSlab(const Body& body) const {
    parallelFor(static_cast<int>(batches.slabs.size()), work(), [&](int index) { body(batches.slabs[index]); });
  }
  /// For work that writes to the slab's particles.
  template <typename Body>
  void forEachSlabInTurn(bool backwards, const Body& body) const {
    for (std::size_t turn = 0; turn < batches.phases.size(); ++turn) {
      const std::vector<int>& phase = batches.phases[backwards ? batches.phases.size() - 1 - turn : turn];
      parallelFor(static_cast<int>(phase.size()), work(), [&](int index) { body(batches.slabs[phase[index]]); });
    }
  }
};

/// Turns the State's particles into records.
void placeBase(const MeshSubstep& substep);
/// Measures the triangles at the base, and finds the particles' normals and the forces of bending there.
void bendAtBase(const MeshSubstep& substep);
/// Adds gravity, pressure and the air to those forces.
void addOuterLoads(const MeshSubstep& substep);
/// Starts a pass: the particles coast, and take most of the pull of the last one.
void coast(const MeshSubstep& substep);
/// Each triangle in turn finds the stress that fits its strain, and moves its corners by it.
void relaxTriangles(const MeshSubstep& substep, bool backwards);
/// Writes the substep's displacement, and the mean velocity over it.
void collectMotion(const MeshSubstep& substep, Field3& displacement);

/// Over a slab.
struct StressSums {
  double squaredError = 0;  ///< of the stretch that the stress does not account for, times the area
  double energy = 0;
};
std::vector<StressSums> sumStresses(const MeshSubstep& substep);

/// The triangles whose stress is beyond that of `Breaking`.
std::vector<TriangleId> findOverloaded(const MeshSubstep& substep);

}  // namespace cloth
