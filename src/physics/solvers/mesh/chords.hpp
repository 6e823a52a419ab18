// A pull crosses only a few triangles in a pass. A chord ties two particles that are several apart, along a
// straight line through the cloth, and supplies the stiffness that the triangles lack for that reason. It
// only ever pulls, so it leaves folds alone.
#pragma once

#include "physics/model/mesh_model.hpp"

namespace cloth {

struct Chord {
  std::array<std::uint32_t, 2> ends{};  ///< particles
  float length = 0;                     ///< through the cloth at rest
  float compliance = 0;                 ///< in m/N, if the chords alone were to give the sheet its stiffness
};

/// About two to a particle: along its yarns, or in scattered directions if it has none. None crosses a tear.
std::vector<Chord> chordsOf(const MeshModel& model);

}  // namespace cloth
