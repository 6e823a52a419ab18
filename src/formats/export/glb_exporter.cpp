// The first frame is the mesh, each later one a morph target, and the animation fades from one to the next.
#include <fmt/format.h>

#include <algorithm>

#include "cloth/error.hpp"
#include "formats/export/exported_points.hpp"
#include "formats/export/formats.hpp"
#include "formats/export/frame_spool.hpp"
#include "formats/export/gltf_document.hpp"
#include "formats/export/gltf_material.hpp"
#include "formats/export/raw_bytes.hpp"

namespace cloth {
namespace {

class GlbExporter final : public Exporter {
 public:
  GlbExporter(const std::filesystem::path& path, ExportOptions options)
      : path_(path), file_(path), spool_(path), options_(std::move(options)) {
    if (options_.zUp && options_.note) {
      options_.note(
          fmt::format("glTF is y-up by definition, and importers turn it upright themselves, so with z up "
                      "'{}' will lie tipped over in them",
                      path_.string()));
    }
  }

  void add(const Sample& sample) override { spool_.add(sample.frame); }

  void finish() override {
    surface_.update(spool_.last());
    if (surface_.tessellation().existing.empty()) {
      throw InputError(fmt::format("cannot export to '{}': the outline leaves no particle", path_.string()));
    }
    const std::vector<FrameSpool::Entry> keys = spool_.thinned(maxTargets());
    if (std::ssize(keys) < spool_.samples() && options_.note) {
      options_.note(fmt::format("'{}' holds at most {} morph targets, so it keeps one frame in {}",
                                path_.string(), maxTargets(), keys[1].sample));
    }
    const int node = document_.add("nodes", {{"name", "cloth"}, {"mesh", addMesh(keys)}});
    document_.add("scenes", {{"nodes", Json::array({node})}});
    if (keys.size() > 1) addAnimation(keys, node);
    document_.write(file_);
    file_.commit();
  }

 private:
  using Json = GltfDocument::Json;
  using Points = std::vector<glm::vec3>;
  enum class Quantity { Position, Normal };

  /// Fewer for a very large cloth, since a .glb counts its bytes in 32 bits.
  std::int64_t maxTargets() const {
    constexpr std::int64_t kRoom = std::int64_t{2} << 30;
    const auto bytesPerTarget = static_cast<std::int64_t>(2 * rawBytes(spool_.last().positions).size());
    return std::clamp<std::int64_t>(kRoom / bytesPerTarget, 1, 256);
  }

  Points pointsAt(const FrameSpool::Entry& key, Quantity quantity, const Points* base) {
    surface_.update(spool_.frameAt(key));
    Points points = quantity == Quantity::Normal ? exportedNormals(surface_, vertices_, options_)
                                                 : exportedPositions(surface_, vertices_, options_);
    if (base) std::ranges::transform(points, *base, points.begin(), std::minus());
    return points;
  }

  /// A target holds differences from `base`.
  int addPoints(const FrameSpool::Entry& key, Quantity quantity, const Points* base = nullptr) {
    return document_.addPoints(pointsAt(key, quantity, base),
                               [=, this] { return std::string(rawBytes(pointsAt(key, quantity, base))); });
  }

  /// glTF has one UV a vertex, so the copies at UV seams follow the exported vertices. Returns each one's
  /// index.
  std::vector<std::uint32_t> listVertices() {
    const Layout& layout = surface_.layout();
    vertices_ = layout.exported;
    std::vector<std::uint32_t> indices = layout.exportIndex;
    for (const SheetLayout& sheet : layout.sheets) {
      for (int copy = sheet.vertices.end() - sheet.copies; copy < sheet.vertices.end(); ++copy) {
        indices[copy] = static_cast<std::uint32_t>(vertices_.size());
        vertices_.push_back(copy);
      }
    }
    return indices;
  }

  int addMesh(std::span<const FrameSpool::Entry> keys) {
    const std::vector<std::uint32_t> indices = listVertices();
    const Tessellation& tessellation = surface_.tessellation();
    std::vector<glm::vec2> uvs;
    uvs.reserve(vertices_.size());
    for (const std::uint32_t particle : vertices_) uvs.push_back(tessellation.uvs[particle]);
    Json shared;
    shared["attributes"] = {{"POSITION", addPoints(keys[0], Quantity::Position)},
                            {"NORMAL", addPoints(keys[0], Quantity::Normal)},
                            {"TEXCOORD_0", document_.addUvs(uvs)}};
    basePositions_ = pointsAt(keys[0], Quantity::Position, nullptr);
    baseNormals_ = pointsAt(keys[0], Quantity::Normal, nullptr);
    Json mesh{{"name", "cloth"}};
    for (const FrameSpool::Entry& key : keys.subspan(1)) {
      shared["targets"].push_back({{"POSITION", addPoints(key, Quantity::Position, &basePositions_)},
                                   {"NORMAL", addPoints(key, Quantity::Normal, &baseNormals_)}});
      mesh["weights"].push_back(0);
    }

    const Scene& scene = *spool_.last().scene;
    for (std::size_t sheet = 0; sheet < tessellation.sheets.size(); ++sheet) {
      std::vector<std::uint32_t> corners;
      for (const Triangle& triangle : tessellation.sheets[sheet].triangles) {
        for (const std::uint32_t particle : triangle) corners.push_back(indices[particle]);
      }
      if (corners.empty()) continue;
      Json& primitive = mesh["primitives"].emplace_back(shared);
      primitive["indices"] = document_.addIndices(corners);
      primitive["material"] = addMaterial(document_, scene.sheets[sheet].appearance, scene.world.blending,
                                          surface_.layout().sheets[sheet].tiles);
    }
    // A mesh cannot be empty, so a cloth that has no face left is a cloud of points.
    constexpr int kPointsMode = 0;
    if (!mesh.contains("primitives")) mesh["primitives"].emplace_back(shared)["mode"] = kPointsMode;
    return document_.add("meshes", std::move(mesh));
  }

  void addAnimation(std::span<const FrameSpool::Entry> keys, int node) {
    const std::size_t targets = keys.size() - 1;
    std::vector<float> times;
    std::vector<float> weights(keys.size() * targets);
    for (std::size_t key = 0; key < keys.size(); ++key) {
      times.push_back(static_cast<float>(keys[key].time - keys[0].time));
      if (key > 0) weights[key * targets + key - 1] = 1;
    }
    const Json sampler{{"input", document_.addScalars(times)}, {"output", document_.addScalars(weights)}};
    const Json channel{{"sampler", 0}, {"target", {{"node", node}, {"path", "weights"}}}};
    document_.add(
        "animations",
        {{"name", "cloth"}, {"samplers", Json::array({sampler})}, {"channels", Json::array({channel})}});
  }

  std::filesystem::path path_;
  OutputFile file_;
  FrameSpool spool_;
  ExportOptions options_;
  Surface surface_;
  GltfDocument document_;
  std::vector<std::uint32_t> vertices_;
  Points basePositions_;
  Points baseNormals_;
};

}  // namespace

std::unique_ptr<Exporter> makeGlbExporter(const std::filesystem::path& path, const ExportOptions& options) {
  return std::make_unique<GlbExporter>(path, options);
}

}  // namespace cloth
