// The triangles and chords of all meshes, packed for the kernels.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "physics/model/mesh_model.hpp"
#include "physics/model/model.hpp"
#include "physics/solvers/mesh/arrangement.hpp"

namespace cloth {

/// A value for each element of a batch.
template <typename Value, int kCount>
using ByLane = std::array<std::array<Value, kWidestVector>, kCount>;

template <typename Batch>
using BatchList = std::vector<Batch, CacheLineAllocator<Batch>>;

/// Where a particle's record lies, in floats. An address can be scaled by four for nothing, but not by
/// sixteen.
using RecordOffset = std::uint32_t;
inline RecordOffset recordOffsetOf(int slot) { return 4 * static_cast<RecordOffset>(slot); }

/// A lane with no triangle has no gradients, and so moves nothing.
struct StretchBatch {
  ByLane<RecordOffset, 3> corners;
  ByLane<float, 4> gradients;    ///< of corner 1 along u and v, and of corner 2
  ByLane<float, 6> deformation;  ///< along u and along v, at the substep's base
  ByLane<float, 1> perArea;
  ByLane<float, 1> lag;  ///< the compliance that a single pass adds to the first of those below
  /// The strain that a unit of stress undoes: uv (or all, if not woven), uu and vv.
  ByLane<float, 3> mobility;
};

/// A Flexure.
struct BendBatch {
  ByLane<std::int32_t, 3> twins;  ///< four times the place of the triangle, plus its side
  ByLane<float, 6> stiffness;     ///< the diagonal, and then 01, 12 and 20
  ByLane<float, 3> restFold;
  ByLane<float, 3> share;
  ByLane<float, 3> compliance;
  ByLane<float, 1> squaredFrequency;
};

/// A Chord. A lane with none has both ends at one particle.
struct ChordBatch {
  ByLane<RecordOffset, 2> corners;
  ByLane<float, 3> span;  ///< at the substep's base
  ByLane<float, 1> squaredLength;
  ByLane<float, 1> compliance;
  ByLane<float, 1> pull;  ///< mass times the share of the span, in the last pass; for a gauge
};

class Batches {
 public:
  void update(const Model& model);

  Arrangement ofTriangles;  ///< it depends on the meshes alone, and not on pins or tears
  BatchList<StretchBatch> stretch;
  BatchList<BendBatch> bend;
  Arrangement ofChords;
  BatchList<ChordBatch> chords;
  /// By sheet: over the squared length of a pass, the most stiffness that its triangles alone can give it.
  std::vector<double> passStiffness;
  std::vector<Block> rows;  ///< of the meshes

 private:
  void arrange(const Model& model);
  void fill(const Slab& slab, const Model& model);
  void stringChords(const Model& model);

  std::vector<std::vector<int>> places_;                  ///< by sheet and triangle
  std::vector<std::shared_ptr<const MeshModel>> filled_;  ///< by sheet
};

}  // namespace cloth
