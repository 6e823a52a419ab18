#include "formats/export/sheet_faces.hpp"

#include <map>

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// For each face that has lost a triangle, those that it has left.
std::map<std::uint32_t, std::vector<Facet>> remainsOfTornFaces(const ShapedMesh& shaped,
                                                               std::span<const int> lost) {
  std::map<std::uint32_t, std::vector<Facet>> remains;
  for (const int triangle : lost) remains.try_emplace(shaped.facets[triangle].face);
  for (int triangle = 0; !lost.empty() && triangle < std::ssize(shaped.facets); ++triangle) {
    const auto torn = remains.find(shaped.facets[triangle].face);
    if (torn == remains.end() || std::ranges::binary_search(lost, triangle)) continue;
    Facet& facet = torn->second.emplace_back(shaped.facets[triangle]);
    if (facet.isReversed) facet.reverse();
  }
  return remains;
}

/// A face that was left out of the cloth, as a repeated one is, goes when two of its particles are parted.
bool spansTear(const ShapedMesh& shaped, std::uint32_t face, const std::vector<bool>& isAtTear) {
  return std::ranges::count_if(shaped.polygons.face(face), [&](std::uint32_t vertex) {
           const int particle = shaped.particleOfVertex[vertex];
           return particle != ShapedMesh::kUnused && isAtTear[particle];
         }) > 1;
}

void forEachShapeFace(const ShapedMesh& shaped, std::span<const int> lost,
                      const std::function<void(const SheetFace&)>& visit) {
  const PolygonMesh& mesh = shaped.polygons;
  std::vector<const Facet*> facetOfFace(mesh.faceEnds.size());
  for (const Facet& facet : shaped.facets) facetOfFace[facet.face] = &facet;
  std::vector<bool> isAtTear(shaped.cloth.places.size());
  for (const int triangle : lost) {
    for (const std::uint32_t particle : shaped.cloth.triangles[triangle]) isAtTear[particle] = true;
  }
  const auto remains = remainsOfTornFaces(shaped, lost);

  SheetFace out;
  const auto add = [&](std::uint32_t corner) {
    const bool hasUv = mesh.hasUvs() && mesh.cornerUvs[corner] != PolygonMesh::kNoUv;
    out.corners.push_back({mesh.corners[corner], std::nullopt});
    if (hasUv) out.corners.back().uv = mesh.cornerUvs[corner];
  };
  for (std::uint32_t face = 0; face < mesh.faceEnds.size(); ++face) {
    out.hasNormals = facetOfFace[face] != nullptr && !facetOfFace[face]->isReversed;
    if (const auto torn = remains.find(face); torn != remains.end()) {
      for (const Facet& facet : torn->second) {
        out.corners.clear();
        std::ranges::for_each(facet.corners, add);
        visit(out);
      }
    } else if (facetOfFace[face] != nullptr || !spansTear(shaped, face, isAtTear)) {
      out.corners.clear();
      for (std::uint32_t corner = mesh.firstCorner(face); corner < mesh.faceEnds[face]; ++corner) add(corner);
      visit(out);
    }
  }
}

}  // namespace

std::span<const std::uint32_t> exportedOf(const Layout& layout, std::size_t sheet) {
  const VertexRange range = layout.sheets[sheet].vertices;
  const auto from = [&](int vertex) {
    return std::ranges::lower_bound(layout.exported, static_cast<std::uint32_t>(vertex));
  };
  return {from(range.first), from(range.end())};
}

std::vector<glm::vec2> uvsOfSheet(const Frame& frame, std::size_t sheet) {
  const ShapedMesh* shaped = frame.scene->sheets[sheet].mesh.get();
  if (!shaped) return vertexUvsOfSheet(frame.layout(), sheet);
  return {shaped->polygons.uvs.begin(), shaped->polygons.uvs.end()};
}

std::vector<glm::vec2> vertexUvsOfSheet(const Layout& layout, std::size_t sheet) {
  std::vector<glm::vec2> uvs;
  for (const std::uint32_t vertex : exportedOf(layout, sheet))
    uvs.emplace_back(layout.uvs[vertex].x, 1 - layout.uvs[vertex].y);
  return uvs;
}

void forEachFaceOfSheet(const Frame& frame, std::size_t sheet,
                        const std::function<void(const SheetFace&)>& visit) {
  const SheetTessellation& tessellation = (*frame.topology->tessellation)[sheet];
  if (const ShapedMesh* shaped = frame.scene->sheets[sheet].mesh.get())
    return forEachShapeFace(*shaped, tessellation.lostTriangles, visit);
  const Layout& layout = frame.layout();
  const auto first = static_cast<std::uint32_t>(exportedOf(layout, sheet).data() - layout.exported.data());
  SheetFace out{std::vector<FaceCorner>(3)};
  for (const Triangle& triangle : tessellation.triangles) {
    for (int k = 0; k < 3; ++k) {
      const std::uint32_t vertex = layout.exportIndex[triangle[k]] - first;
      out.corners[k] = {vertex, vertex};
    }
    visit(out);
  }
}

}  // namespace cloth
