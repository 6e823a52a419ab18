// `fast` for sheets that are meshes. They have no yarns to solve along, so a substep is split into passes,
// each a very short step of its own in which every triangle is relaxed once.
#pragma once

#include "physics/solvers/mesh/hot_spots.hpp"
#include "physics/solvers/step.hpp"

namespace cloth {

/// Holds scratch alone; what lasts is the State's MeshMemory. Each call touches only the slots of meshes.
class MeshSolver {
 public:
  /// Prepares for substeps of `seconds`.
  void beginStep(Step& step, double seconds);
  /// Writes a substep's displacement and velocity. Returns the triangles whose stress would tear them.
  std::vector<TriangleId> solve(Step& step, Field3& displacement);
  /// Notes the energy that the stresses store, and their pull on the pins.
  void endStep(Step& step);

 private:
  MeshSubstep substepOf(Step& step);
  /// Fits the number of passes, and the hot spots, to the load that the last substep found.
  int choosePasses(Step& step);
  /// `elapsed` is a share of the substep.
  void pullStitches(const Model& model, float elapsed);

  float seconds_ = 0;

  std::vector<MeshPlan> plans_;
  Batches batches_;
  MeshParticles particles_;
  Records faceNormals_;
  Records moments_;
  std::vector<float> errors_;  ///< by batch
  HotSpots hotSpots_;
  std::vector<Stitch> stitches_;  ///< those that join meshes alone
  std::vector<glm::vec2> gaps_;   ///< of each: at the start of the substep, and the most at its end
  std::vector<std::vector<int>> balloons_;
};

}  // namespace cloth
