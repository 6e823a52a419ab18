#include "render/passes/shape_store.hpp"

#include <algorithm>

#include "render/camera/shown_vertices.hpp"

namespace cloth {
namespace {

/// Up to this many triangles take about as long as a picture does.
constexpr std::size_t kLargeMesh = 50'000;

constexpr auto kIsReady = [](const auto& entry) {
  return entry.second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
};

}  // namespace

ShapeBuffers::ShapeBuffers(const ShapeMesh& mesh)
    : triangleCount_(mesh.triangles.size()), wireCount_(mesh.wires.size()) {
  upload(positions_, mesh.positions, GL_STATIC_DRAW);
  upload(normals_, mesh.normals, GL_STATIC_DRAW);
  upload(triangles_, mesh.triangles, GL_STATIC_DRAW);
  upload(wires_, mesh.wires, GL_STATIC_DRAW);
  glBindVertexArray(array_);
  bindAttribute(0, positions_, 3);
  bindAttribute(1, normals_, 3);
  if (mesh.colors.empty()) return;
  upload(colors_, mesh.colors, GL_STATIC_DRAW);
  upload(uvs_, mesh.uvs, GL_STATIC_DRAW);
  bindAttribute(2, colors_, 3);
  bindAttribute(3, uvs_, 2);
}

void ShapeBuffers::move(const ShapeMesh& mesh) {
  upload(positions_, mesh.positions);
  upload(normals_, mesh.normals);
}

void ShapeBuffers::drawTriangles(std::size_t first, std::size_t end) const {
  glBindVertexArray(array_);
  drawIndexed(GL_TRIANGLES, triangles_, {3 * first, 3 * (end - first)});
}

void ShapeBuffers::drawWires() const {
  glBindVertexArray(array_);
  drawIndexed(GL_LINES, wires_, {0, 2 * wireCount_});
}

const ShapeBuffers& ShapeStore::of(Primitive primitive) {
  if (!primitives_.contains(primitive)) primitives_.try_emplace(primitive, primitiveMesh(primitive));
  return primitives_.at(primitive);
}

const ShapeBuffers* ShapeStore::of(const Mesh& source) {
  const std::shared_ptr<const TriangleMesh>& mesh = source.content;
  if (meshes_.contains(mesh)) return &meshes_.at(mesh);
  if (large_ == LargeMeshes::WaitFor || mesh->triangles.size() <= kLargeMesh) {
    return &meshes_.try_emplace(mesh, creasedMesh(*mesh, source.paint.get())).first->second;
  }
  if (!coming_.contains(mesh))
    coming_[mesh] =
        std::async(std::launch::async, [source] { return creasedMesh(*source.content, source.paint.get()); });
  return nullptr;
}

const ShapeBuffers& ShapeStore::ofFigure(std::size_t number, const Obstacle& obstacle, double age) {
  const Mesh& mesh = std::get<Mesh>(obstacle.shape);
  if (figures_.contains(number) && figures_.at(number).source.lock() != mesh.content) figures_.erase(number);
  Figure& figure = figures_.try_emplace(number, mesh).first->second;
  deformMesh(figure.shape, shownVertices(obstacle, age));
  figure.buffers.move(figure.shape);
  return figure.buffers;
}

bool ShapeStore::hasNews() const { return std::ranges::any_of(coming_, kIsReady); }

void ShapeStore::update() {
  while (hasNews()) {
    const auto ready = coming_.extract(std::ranges::find_if(coming_, kIsReady));
    meshes_.try_emplace(ready.key(), ready.mapped().get());
  }
  std::erase_if(figures_, [](const auto& entry) { return entry.second.source.expired(); });
  std::erase_if(meshes_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace cloth
