// Counts edges that pass through triangles, by signed volumes. It shares no geometry with the solver.
#pragma once

#include "engine/frame.hpp"

namespace cloth {

/// The triangles of a frame that are drawn.
TriangleMesh surfaceOf(const Frame& frame);

/// Within one surface. An edge is not tested against the triangles that it touches by a vertex.
int countCrossings(const TriangleMesh& surface);
/// Between two: the edges of each against the triangles of the other.
int countCrossings(const TriangleMesh& one, const TriangleMesh& other);

}  // namespace cloth
