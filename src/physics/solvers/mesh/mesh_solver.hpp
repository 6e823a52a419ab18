// `fast` for sheets that are meshes. They have no yarns to solve along, so a substep is split into passes, each
// a very short step of its own in which every triangle is relaxed once.
#pragma once

#include "physics/solvers/mesh/stages.hpp"
#include "physics/solvers/step.hpp"

namespace cloth {

/// Holds scratch alone; what lasts is the State's MeshMemory. Each call touches only the slots of meshes.
class MeshSolver {
 public:
  /// Prepares for substeps of `seconds`, each with an even number of passes.
  void beginStep(Step& step, double seconds, int passes);
  /// Writes a substep's displacement and velocity. Returns the triangles whose stress would tear them.
  std::vector<TriangleId> solve(Step& step, Field3& displacement);
  /// Returns the error that the last substep left, as a multiple of what is acceptable.
  double endStep(Step& step);

 private:
  MeshSubstep substepOf(Step& step);
  void pullStitches(const Model& model, float opening);

  float seconds_ = 0;
  int passes_ = 0;
  std::vector<MeshPlan> plans_;
  Batches batches_;
  MeshParticles particles_;
  Records faceNormals_;
  Records moments_;
  std::vector<Stitch> stitches_;  ///< those that join meshes alone
  float longestPull_ = 0;
};

}  // namespace cloth
