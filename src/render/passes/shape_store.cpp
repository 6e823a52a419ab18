#include "render/passes/shape_store.hpp"

#include <algorithm>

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
}

void ShapeBuffers::drawSolid() const {
  glBindVertexArray(array_);
  drawIndexed(GL_TRIANGLES, triangles_, {0, 3 * triangleCount_});
}

void ShapeBuffers::drawWires() const {
  glBindVertexArray(array_);
  drawIndexed(GL_LINES, wires_, {0, 2 * wireCount_});
}

const ShapeBuffers& ShapeStore::of(Primitive primitive) {
  if (!primitives_.contains(primitive)) primitives_.try_emplace(primitive, primitiveMesh(primitive));
  return primitives_.at(primitive);
}

const ShapeBuffers* ShapeStore::of(const std::shared_ptr<const TriangleMesh>& mesh) {
  if (meshes_.contains(mesh)) return &meshes_.at(mesh);
  if (large_ == LargeMeshes::WaitFor || mesh->triangles.size() <= kLargeMesh) {
    return &meshes_.try_emplace(mesh, creasedMesh(*mesh)).first->second;
  }
  if (!coming_.contains(mesh))
    coming_[mesh] = std::async(std::launch::async, [mesh] { return creasedMesh(*mesh); });
  return nullptr;
}

bool ShapeStore::hasNews() const { return std::ranges::any_of(coming_, kIsReady); }

void ShapeStore::update() {
  while (hasNews()) {
    const auto ready = coming_.extract(std::ranges::find_if(coming_, kIsReady));
    meshes_.try_emplace(ready.key(), ready.mapped().get());
  }
  std::erase_if(meshes_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

}  // namespace cloth
