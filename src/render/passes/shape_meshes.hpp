// The obstacles' shapes as triangles and as wires.
#pragma once

#include <vector>

#include "engine/topology.hpp"

namespace cloth {

struct ShapeMesh {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<Triangle> triangles;
  std::vector<Segment> wires;
};

/// Each spans -1 to 1. The cylinder stands along y, and the square faces +y.
enum class Primitive { Sphere, Cylinder, Cube, Square };

ShapeMesh primitiveMesh(Primitive primitive);

/// Smooth where faces meet at a shallow angle, with sharp edges elsewhere.
ShapeMesh creasedMesh(const TriangleMesh& mesh);

}  // namespace cloth
