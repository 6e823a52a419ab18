// The obstacles' shapes as triangles and as wires.
#pragma once

#include <span>
#include <vector>

#include "engine/topology.hpp"
#include "scene/mesh_paint.hpp"

namespace cloth {

struct ShapeMesh {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<Triangle> triangles;
  std::vector<Segment> wires;

  // A mesh's vertex is drawn as several, at a sharp edge or a seam of its paint. These are by drawn vertex.
  std::vector<std::uint32_t> sources;  ///< the mesh's vertex
  std::vector<std::uint32_t> creases;  ///< the same for those that share a normal
  std::vector<glm::vec3> colors;       ///< empty without paint, as `uvs` is
  std::vector<glm::vec2> uvs;
};

/// Each spans -1 to 1. The cylinder stands along y, and the square faces +y.
enum class Primitive { Sphere, Cylinder, Cube, Square };

ShapeMesh primitiveMesh(Primitive primitive);

/// Smooth where faces meet at a shallow angle, with sharp edges elsewhere.
ShapeMesh creasedMesh(const TriangleMesh& mesh, const MeshPaint* paint = nullptr);

/// Moves a creased mesh to new places of its source's vertices. Its sharp edges stay those of its rest pose.
void deformMesh(ShapeMesh& mesh, std::span<const glm::vec3> places);

}  // namespace cloth
