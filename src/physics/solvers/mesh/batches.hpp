// The triangles of all meshes, packed for vector instructions and threads. A batch holds eight that share no
// particle, a run a few such batches, and a slab a patch of the cloth.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "physics/model/mesh_model.hpp"
#include "physics/model/model.hpp"

namespace cloth {

/// A value for each triangle of a batch.
template <typename Value, int kCount>
using ByLane = std::array<std::array<Value, kWidestVector>, kCount>;

template <typename Batch>
using BatchList = std::vector<Batch, CacheLineAllocator<Batch>>;

/// A lane with no triangle has no gradients, and so moves nothing.
struct StretchBatch {
  ByLane<std::int32_t, 3> slots;
  ByLane<float, 4> gradients;    ///< of corner 1 along u and v, and of corner 2
  ByLane<float, 6> deformation;  ///< along u and along v, at the substep's base
  ByLane<float, 1> perArea;
  ByLane<float, 1> lag;       ///< times the share that is not carried, the compliance that one pass adds
  ByLane<float, 3> mobility;  ///< the strain that a unit of stress undoes: uv (or all, if not woven), uu and vv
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

struct Run {
  static constexpr int kMostBatches = 8;
  int begin = 0;
  int end = 0;
};

struct Slab {
  int sheet = 0;
  std::vector<Run> runs;

  int begin() const { return runs.front().begin; }
  int end() const { return runs.back().end; }
};

/// Where each triangle lies depends on the meshes alone, and not on pins, tears or threads.
class Batches {
 public:
  void update(const Model& model);

  /// A place is eight times the batch, plus the lane. Gives -1 for one that is empty.
  int triangleAt(int place) const { return triangles_[place]; }
  int triangleCount() const { return static_cast<int>(triangles_.size()); }

  BatchList<StretchBatch> stretch;
  BatchList<BendBatch> bend;
  std::vector<Slab> slabs;
  std::vector<std::vector<int>> phases;  ///< slabs that share no particle
  std::vector<Block> rows;               ///< of the meshes

 private:
  void arrange(int sheet, const ClothMesh& mesh);
  void fill(const Slab& slab, const Model& model);

  std::vector<int> triangles_;
  std::vector<std::vector<int>> places_;                  ///< by sheet and triangle
  std::vector<std::shared_ptr<const MeshModel>> filled_;  ///< by sheet
};

}  // namespace cloth
