#pragma once

#include <future>
#include <map>
#include <memory>

#include "render/gl/gl_objects.hpp"
#include "scene/obstacle.hpp"
#include "surface/shape_meshes.hpp"

namespace cloth {

/// A ShapeMesh in the graphics card's memory.
class ShapeBuffers {
 public:
  explicit ShapeBuffers(const ShapeMesh& mesh);
  /// For the same mesh, deformed.
  void move(const ShapeMesh& mesh);
  void drawSolid() const { drawTriangles(0, triangleCount_); }
  void drawTriangles(std::size_t first, std::size_t end) const;
  void drawWires() const;

 private:
  GlVertexArray array_;
  GlBuffer positions_;
  GlBuffer normals_;
  GlBuffer colors_;
  GlBuffer uvs_;
  GlBuffer triangles_;
  GlBuffer wires_;
  std::size_t triangleCount_;
  std::size_t wireCount_;
};

/// A mesh of millions of triangles takes seconds to get ready. A picture waits for it; a window goes on
/// without it meanwhile.
enum class LargeMeshes { WaitFor, ShowWhenReady };

/// The obstacles' shapes in the graphics card's memory, each uploaded once unless it deforms.
class ShapeStore {
 public:
  explicit ShapeStore(LargeMeshes large) : large_(large) {}

  const ShapeBuffers& of(Primitive primitive);
  /// Null while it is not ready.
  const ShapeBuffers* of(const Mesh& mesh);
  /// Of the scene's obstacle with this number, which deforms.
  const ShapeBuffers& ofFigure(std::size_t number, const Obstacle& obstacle, double age);

  /// Whether update would take up a mesh that has become ready.
  bool hasNews() const;
  /// Takes those up, and frees the meshes that no scene holds any more.
  void update();

 private:
  struct Figure {
    explicit Figure(const Mesh& mesh)
        : source(mesh.content), shape(creasedMesh(*mesh.content, mesh.paint.get())), buffers(shape) {}

    std::weak_ptr<const TriangleMesh> source;
    ShapeMesh shape;
    ShapeBuffers buffers;
  };

  LargeMeshes large_;
  std::map<std::size_t, Figure> figures_;
  std::map<Primitive, ShapeBuffers> primitives_;
  std::map<std::weak_ptr<const TriangleMesh>, ShapeBuffers, std::owner_less<>> meshes_;
  std::map<std::shared_ptr<const TriangleMesh>, std::future<ShapeMesh>> coming_;
};

}  // namespace cloth
