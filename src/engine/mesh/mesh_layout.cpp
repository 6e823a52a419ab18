#include "engine/mesh/mesh_layout.hpp"

#include <glm/geometric.hpp>

#include "scene/shape/grain.hpp"

namespace cloth {
namespace {

/// Over the triangles, by area.
glm::dvec2 meanUvExtent(const ShapedMesh& shaped) {
  const ClothMesh& cloth = shaped.cloth;
  glm::dvec2 uvsPerLength(0);
  double area = 0;
  for (int triangle = 0; triangle < std::ssize(cloth.triangles); ++triangle) {
    const auto axes = uvAxesOf(shaped, triangle);
    if (!axes) continue;
    const double weight = glm::length(cloth.restArea(triangle));
    uvsPerLength += weight / glm::dvec2(glm::length((*axes)[0]), glm::length((*axes)[1]));
    area += weight;
  }
  return area / uvsPerLength;
}

/// For a mesh that has none: it is seen along the axis on which it is thinnest. Returns their extent.
glm::dvec2 appendProjectedUvs(const ShapedMesh& shaped, std::vector<glm::vec2>& uvs) {
  const glm::dvec3 size = shaped.high - shaped.low;
  const bool lies = size.y < std::min(size.x, size.z);
  const int across = lies || size.x >= size.z ? 0 : 2;
  const glm::dvec2 extent = glm::max(glm::dvec2(size[across], lies ? size.z : size.y), shaped.cloth.spacing);
  for (int vertex = 0; vertex < frameVertexCount(shaped); ++vertex) {
    const int copy = vertex - shaped.vertexCount();
    const glm::dvec3 place =
        shaped.placeOfVertex(copy < 0 ? vertex : shaped.split.originals[copy]) - shaped.low;
    uvs.emplace_back(glm::dvec2(place[across], lies ? place.z : size.y - place.y) / extent);
  }
  return extent;
}

/// A closed mesh, a tube or a garment looks no way on the whole; it is then taken to face +z.
glm::dvec3 facingOfMesh(const ClothMesh& cloth) {
  glm::dvec3 sum(0);
  for (const Triangle& triangle : cloth.triangles) sum += areaVectorOf(triangle, cloth.places) / 2.0;
  return !cloth.isSewn() && glm::length(sum) > 0.2 * cloth.area ? sum : glm::dvec3(0, 0, 1);
}

Polygons modelledPolygons(const ShapedMesh& shaped, std::uint32_t first) {
  const PolygonMesh& mesh = shaped.polygons;
  Polygons polygons;
  std::vector<std::uint32_t> corners;
  for (std::size_t face = 0; face < mesh.faceEnds.size(); ++face) {
    corners.clear();
    for (std::uint32_t corner = mesh.firstCorner(face); corner < mesh.faceEnds[face]; ++corner)
      corners.push_back(first + shaped.split.vertexOfCorner[corner]);
    polygons.add(corners);
  }
  return polygons;
}

}  // namespace

void appendMeshLayout(const std::shared_ptr<const ShapedMesh>& shaped, Layout& layout) {
  const auto first = static_cast<std::uint32_t>(layout.uvs.size());
  SheetLayout sheet{.vertices = {static_cast<int>(first), frameVertexCount(*shaped)},
                    .meanEdge = glm::dvec2(shaped->cloth.spacing),
                    .facing = facingOfMesh(shaped->cloth),
                    .polygons = [shaped, first] { return modelledPolygons(*shaped, first); },
                    .copies = static_cast<int>(shaped->split.originals.size()),
                    .breadth = shaped->longestSide()};
  if (shaped->cloth.grain.empty()) {
    sheet.extent = appendProjectedUvs(*shaped, layout.uvs);
  } else {
    sheet.extent = meanUvExtent(*shaped);
    for (const glm::vec2 uv : shaped->split.uvs) layout.uvs.emplace_back(uv.x, 1 - uv.y);
    sheet.tiles = std::ranges::any_of(shaped->split.uvs, [](glm::vec2 uv) {
      constexpr float kHalfWithRounding = 0.501F;
      return std::max(std::abs(uv.x - 0.5F), std::abs(uv.y - 0.5F)) > kHalfWithRounding;
    });
  }
  layout.sheets.push_back(std::move(sheet));

  const auto firstExported = static_cast<std::uint32_t>(layout.exported.size());
  for (std::uint32_t vertex = 0; vertex < shaped->polygons.vertices.size(); ++vertex) {
    layout.exported.push_back(first + vertex);
    layout.exportIndex.push_back(firstExported + vertex);
  }
  for (const std::uint32_t original : shaped->split.originals)
    layout.exportIndex.push_back(firstExported + original);
}

}  // namespace cloth
