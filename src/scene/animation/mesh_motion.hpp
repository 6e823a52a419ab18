// An Animation, made ready to move an obstacle's welded surface.
#pragma once

#include <memory>

#include "geometry/polygon_mesh.hpp"
#include "scene/animation/animation.hpp"

namespace cloth {

/// How the end of an animation leads back to its start.
enum class LoopJoint {
  Closed,  ///< they are the same pose
  Frame,   ///< the start is the frame that would follow the end
  Blend,   ///< the difference has to fade out
};

struct MeshMotion {
  std::shared_ptr<const Animation> animation;
  std::vector<std::uint32_t> fileVertices;  ///< by vertex of the surface
  LoopJoint joint = LoopJoint::Closed;
};

struct MovingSurface {
  TriangleMesh rest;  ///< its triangles are those of trianglesWithArea, in order
  MeshMotion motion;
};

/// Welds the vertices that lie at one place and stay together. Parts that merely touch at rest stay apart.
/// Throws an InputError that gives the cause alone.
MovingSurface movingSurface(const PolygonMesh& mesh, std::shared_ptr<const Animation> animation);

}  // namespace cloth
