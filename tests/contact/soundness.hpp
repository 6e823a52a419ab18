// Whether a run keeps contact's promises, by the independent count of crossings.
#pragma once

#include <optional>
#include <string>

#include "engine/engine.hpp"

namespace cloth::testing {

TriangleMesh boxMesh(glm::vec3 edges);
/// An obstacle's mesh where the frame has it.
TriangleMesh placedMesh(TriangleMesh mesh, const Frame& frame, int obstacle);

/// Particles behind planes, and edges of the cloth or of an obstacle that pass through the other.
int obstacleCrossings(const Frame& frame);

/// Runs the scene, and says in which frame it first blew up or crossed anything.
std::optional<std::string> firstFault(Engine& engine, int frames);

}  // namespace cloth::testing
