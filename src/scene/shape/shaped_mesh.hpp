// The user's mesh, the ClothMesh that stands for it, and the ways between the two.
#pragma once

#include <algorithm>
#include <glm/mat4x4.hpp>
#include <memory>

#include "geometry/polygon_mesh.hpp"
#include "scene/pattern/garment.hpp"
#include "scene/shape/cloth_mesh.hpp"
#include "scene/shape/facets.hpp"
#include "scene/shape/uv_split.hpp"

namespace cloth {

struct Sheet;

struct ShapedMesh {
  static constexpr int kUnused = -1;
  /// The particles lie in rows of this length, so that what walks a grid's rows can walk them too.
  static constexpr int kRowLength = 64;

  /// A vertex that only faces without an area use. It keeps its distance from a particle of one of them.
  struct Passenger {
    int vertex = 0;
    glm::dvec3 offset{0};
  };

  PolygonMesh polygons;     ///< the part that was asked for, subdivided, in the file's coordinates
  glm::dmat4 placement{1};  ///< from those to the world's
  UvSplit split;
  ClothMesh cloth;

  std::vector<int> particleOfVertex;  ///< or kUnused
  std::vector<int> vertexOfParticle;  ///< the first of those at its place
  std::vector<Passenger> passengers;
  std::vector<Facet> facets;     ///< by triangle of `cloth`
  std::vector<int> pieceStarts;  ///< the first particle of each piece
  glm::dvec3 low{0};             ///< of the particles' bounding box
  glm::dvec3 high{0};
  MeshFlaws flaws;
  std::optional<Garment> garment;  ///< of a `Pattern`

  int vertexCount() const { return static_cast<int>(polygons.vertices.size()); }
  int particleCount() const { return static_cast<int>(cloth.places.size()); }
  glm::dvec3 placeOfVertex(std::size_t vertex) const {
    return placement * glm::dvec4(polygons.vertices[vertex], 1);
  }
  /// That at which a side of `cloth` starts.
  std::uint32_t vertexOfSide(int side) const { return polygons.corners[facets[side / 3].corners[side % 3]]; }
  /// From the start of a garment's particle to that of one of its vertices. It is zero off the seams.
  glm::dvec3 seamGapAt(std::size_t vertex) const {
    const int particle = particleOfVertex[vertex];
    return particle == kUnused ? glm::dvec3(0) : placeOfVertex(vertex) - cloth.places[particle];
  }
  double longestSide() const { return std::max({high.x - low.x, high.y - low.y, high.z - low.z}); }
};

/// Derives the mesh of a sheet from its `Shape` and `Subdivide`, or its `Pattern` and `Distance`, and puts it
/// in place of the grid. Throws an InputError that gives the cause alone.
void shapeSheet(Sheet& sheet);
/// The same, with a mesh that those two lines have given already.
void replaceGrid(Sheet& sheet, std::shared_ptr<const ShapedMesh> mesh);

}  // namespace cloth
