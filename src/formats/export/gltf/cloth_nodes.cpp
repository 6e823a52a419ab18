#include "formats/export/exported_points.hpp"
#include "formats/export/gltf/gltf_material.hpp"
#include "formats/export/gltf/gltf_nodes.hpp"

namespace cloth {
namespace {

/// glTF has one UV a vertex, so the copies at UV seams follow the exported vertices.
struct GltfVertices {
  explicit GltfVertices(const Layout& layout) : listed(layout.exported), indices(layout.exportIndex) {
    for (const SheetLayout& sheet : layout.sheets) {
      for (int copy = sheet.vertices.end() - sheet.copies; copy < sheet.vertices.end(); ++copy) {
        indices[copy] = static_cast<std::uint32_t>(listed.size());
        listed.push_back(copy);
      }
    }
    for (const std::uint32_t vertex : listed) uvs.push_back(layout.uvs[vertex]);
  }

  std::vector<std::uint32_t> cornersOf(std::span<const Triangle> triangles, FabricSide side) const {
    std::vector<std::uint32_t> corners;
    for (Triangle triangle : triangles) {
      if (side == FabricSide::Back) std::swap(triangle[1], triangle[2]);
      for (const std::uint32_t vertex : triangle) corners.push_back(indices[vertex]);
    }
    return corners;
  }

  std::vector<std::uint32_t> listed;
  std::vector<std::uint32_t> indices;  ///< by the frame's vertex
  std::vector<glm::vec2> uvs;
};

/// Ray tracers draw both sides of every face, so the back must not lie in the front. Half of the cloth's
/// thickness keeps it clear of what the cloth lies on.
float depthOfBack(const GltfTake& take) {
  double thinnest = take.last.scene->sheets.front().thickness();
  for (const Sheet& sheet : take.last.scene->sheets) thinnest = std::min(thinnest, sheet.thickness());
  return static_cast<float>(take.options.scale * thinnest / 2);
}

MeshSamples backsOf(const MeshSamples& fronts, float depth) {
  return {fronts.times, [&fronts, depth](std::size_t index) {
            MeshPose pose = fronts.at(index);
            for (std::size_t i = 0; i < pose.normals.size(); ++i) {
              pose.normals[i] = -pose.normals[i];
              pose.positions[i] += depth * pose.normals[i];
            }
            return pose;
          }};
}

}  // namespace

MorphPlan addClothNodes(GltfDocument& document, const GltfTake& take) {
  using Json = GltfDocument::Json;
  const Scene& scene = *take.last.scene;
  const GltfVertices vertices(take.last.layout());
  const Json attributes{{"TEXCOORD_0", document.addUvs(vertices.uvs)}};
  Json fronts;
  Json backs;
  for (std::size_t sheet = 0; sheet < scene.sheets.size(); ++sheet) {
    const std::vector<Triangle>& triangles = (*take.last.topology->tessellation)[sheet].triangles;
    if (triangles.empty()) continue;
    const auto primitive = [&](FabricSide side, int material) {
      return Json{{"attributes", attributes},
                  {"indices", document.addIndices(vertices.cornersOf(triangles, side))},
                  {"material", material}};
    };
    const bool tiles = take.last.layout().sheets[sheet].tiles;
    const GltfMaterial front = GltfMaterial::of({scene, sheet, FabricSide::Front}, tiles);
    const GltfMaterial back = GltfMaterial::of({scene, sheet, FabricSide::Back}, tiles);
    const std::string name = nameOfSheet(scene, sheet);
    fronts.push_back(primitive(FabricSide::Front, front.addTo(document, name, front == back)));
    if (front != back)
      backs.push_back(primitive(FabricSide::Back, back.addTo(document, name + "_back", false)));
  }
  // A mesh cannot be empty, so a cloth that has no face left is a cloud of points.
  constexpr int kPointsMode = 0;
  if (fronts.empty()) fronts.push_back({{"attributes", attributes}, {"mode", kPointsMode}});

  Surface surface;
  const MeshSamples samples{take.times, [&](std::size_t index) {
                              surface.update(take.at(index).frame);
                              return MeshPose{exportedPositions(surface, vertices.listed, take.options),
                                              exportedNormals(surface, vertices.listed, take.options)};
                            }};
  MorphPlan plan = planMorphs(samples, take.options.exact);
  addMorphedNode(document, {{"name", "cloth"}}, std::move(fronts), samples, plan);
  if (!backs.empty())
    addMorphedNode(document, {{"name", "cloth_back"}}, std::move(backs), backsOf(samples, depthOfBack(take)),
                   plan);
  return plan;
}

}  // namespace cloth
