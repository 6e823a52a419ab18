#include "scene/asset_memory.hpp"

#include <map>

#include "core/bytes_in.hpp"
#include "scene/animation/mesh_motion.hpp"
#include "scene/mesh_paint.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

class AssetList {
 public:
  explicit AssetList(const Scene& scene) {
    for (const Sheet& sheet : scene.sheets) {
      const Appearance& look = sheet.appearance;
      for (const ImageAsset* image :
           {&sheet.outline.image, &look.texture, &look.frontTexture, &look.backTexture})
        add(image->content.get());
      if (sheet.shape) add(sheet.shape->file.content.get());
      add(sheet.mesh.get());
    }
    for (const Obstacle& obstacle : scene.obstacles) {
      const Mesh* mesh = std::get_if<Mesh>(&obstacle.shape);
      if (mesh == nullptr) continue;
      add(mesh->content.get());
      add(mesh->paint.get());
      if (mesh->playback) add(mesh->playback->motion.get());
      if (!mesh->paint) continue;
      for (const MeshPaint::Coat& coat : mesh->paint->coats) add(coat.texture.get());
    }
  }

  std::size_t bytesNotIn(const AssetList& other) const {
    std::size_t sum = 0;
    for (const auto& [asset, bytes] : bytes_) sum += other.bytes_.contains(asset) ? 0 : bytes;
    return sum;
  }

 private:
  template <typename Content>
  void add(const Content* asset) {
    if (asset != nullptr) bytes_[asset] = bytesOf(*asset);
  }

  static std::size_t bytesOf(const LazyImage& image) { return image.decodedBytes(); }
  static std::size_t bytesOf(const PolygonMesh& mesh) { return mesh.bytes(); }
  static std::size_t bytesOf(const TriangleMesh& mesh) { return bytesIn(mesh.vertices, mesh.triangles); }
  static std::size_t bytesOf(const MeshPaint& paint) {
    return bytesIn(paint.triangles, paint.colors, paint.uvs);
  }
  static std::size_t bytesOf(const MeshMotion& motion) {
    return bytesIn(motion.fileVertices) + motion.animation->bytes();
  }
  static std::size_t bytesOf(const ShapedMesh& mesh) {
    const ClothMesh& cloth = mesh.cloth;
    return mesh.polygons.bytes() + bytesIn(mesh.split.originals, mesh.split.vertexOfCorner, mesh.split.uvs) +
           bytesIn(cloth.places, cloth.triangles, cloth.flatCorners, cloth.grain, cloth.edges,
                   cloth.edgeOfSide, cloth.twinOfSide) +
           bytesIn(mesh.particleOfVertex, mesh.vertexOfParticle, mesh.facets) +
           (mesh.garment ? bytesIn(mesh.garment->panelOfVertex, mesh.garment->flatPlaces) : 0);
  }

  std::map<const void*, std::size_t> bytes_;
};

}  // namespace

std::size_t bytesOfOwnAssets(const Scene& scene, const Scene& other) {
  return &scene == &other ? 0 : AssetList(scene).bytesNotIn(AssetList(other));
}

}  // namespace cloth
