#include "geometry/subdivision.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "geometry/pair_groups.hpp"

namespace cloth {
namespace {

bool isConvexQuad(const PolygonMesh& mesh, std::size_t face) {
  if (mesh.face(face).size() != 4) return false;
  const auto at = [&](int corner) { return glm::dvec3(mesh.vertices[mesh.face(face)[corner % 4]]); };
  const glm::dvec3 normal = glm::cross(at(2) - at(0), at(3) - at(1));
  return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int k) {
    return glm::dot(glm::cross(at(k + 1) - at(k), at(k + 2) - at(k + 1)), normal) > 0;
  });
}

/// The faces that can be split as they are. Their `corners` are indices of the mesh's own corners.
PolygonMesh splittableFaces(const PolygonMesh& mesh, std::vector<std::uint32_t>& quartersBefore) {
  PolygonMesh faces;
  std::vector<Triangle> pieces;
  quartersBefore = {0};
  for (std::size_t face = 0; face < mesh.faceEnds.size(); ++face) {
    if (isConvexQuad(mesh, face)) {
      for (std::uint32_t k = 0; k < 4; ++k) faces.corners.push_back(mesh.firstCorner(face) + k);
      faces.endFace();
    } else {
      triangulateCorners(mesh, face, pieces);
      for (const Triangle& corners : pieces) {
        faces.corners.insert(faces.corners.end(), corners.begin(), corners.end());
        faces.endFace();
      }
    }
    quartersBefore.push_back(static_cast<std::uint32_t>(4 * faces.faceEnds.size()));
  }
  return faces;
}

/// Does for vertices, or for UVs: appends to `values` those in the middles of edges and quads, and returns
/// the index of each corner of the quarters. A face that lacks an index has quarters that lack them.
template <typename Point>
std::vector<std::uint32_t> quarterIndices(const PolygonMesh& faces,
                                          std::span<const std::uint32_t> indexOfCorner,
                                          std::vector<Point>& values) {
  const auto index = [&](std::size_t face, std::size_t k) {
    return indexOfCorner[faces.face(face)[k % faces.face(face).size()]];
  };
  const auto isWhole = [&](std::size_t face) {
    return std::ranges::none_of(
        faces.face(face), [&](std::uint32_t corner) { return indexOfCorner[corner] == PolygonMesh::kNoUv; });
  };
  std::vector<IndexPair> sides;
  for (std::size_t face = 0; face < faces.faceEnds.size(); ++face) {
    if (!isWhole(face)) continue;
    for (std::size_t k = 0; k < faces.face(face).size(); ++k)
      sides.push_back({index(face, k), index(face, k + 1)});
  }
  const PairGroups edges(sides, values.size());
  const auto firstMiddle = static_cast<std::uint32_t>(values.size());
  for (int edge = 0; edge < edges.size(); ++edge) {
    const auto [from, to] = sides[edges[edge].front()];
    values.push_back((values[from] + values[to]) / 2.0F);
  }

  std::vector<std::uint32_t> quarters;
  quarters.reserve(4 * faces.corners.size());
  std::size_t firstSide = 0;
  for (std::size_t face = 0; face < faces.faceEnds.size(); ++face) {
    const std::size_t count = faces.face(face).size();
    if (!isWhole(face)) {
      quarters.insert(quarters.end(), 4 * count, PolygonMesh::kNoUv);
      continue;
    }
    const auto middle = [&](std::size_t k) { return firstMiddle + edges.groupOf(firstSide + k % count); };
    const auto own = [&](std::size_t k) { return index(face, k); };
    if (count == 3) {
      quarters.insert(quarters.end(), {own(0), middle(0), middle(2), middle(0), own(1), middle(1), middle(2),
                                       middle(1), own(2), middle(0), middle(1), middle(2)});
    } else {
      const auto centre = static_cast<std::uint32_t>(values.size());
      values.push_back((values[middle(0)] + values[middle(2)]) / 2.0F);
      quarters.insert(quarters.end(),
                      {own(0), middle(0), centre, middle(3), middle(0), own(1), middle(1), centre, centre,
                       middle(1), own(2), middle(2), middle(3), centre, middle(2), own(3)});
    }
    firstSide += count;
  }
  return quarters;
}

}  // namespace

PolygonMesh subdivided(const PolygonMesh& mesh) {
  std::vector<std::uint32_t> quartersBefore;
  const PolygonMesh faces = splittableFaces(mesh, quartersBefore);
  PolygonMesh finer{mesh.vertices, {}, {}, mesh.uvs, {}, groupsAfter(mesh.groups, quartersBefore)};
  finer.corners = quarterIndices(faces, mesh.corners, finer.vertices);
  if (mesh.hasUvs()) finer.cornerUvs = quarterIndices(faces, mesh.cornerUvs, finer.uvs);
  std::uint32_t end = 0;
  for (std::size_t quarter = 0; quarter < 4 * faces.faceEnds.size(); ++quarter)
    finer.faceEnds.push_back(end += static_cast<std::uint32_t>(faces.face(quarter / 4).size()));
  return finer;
}

}  // namespace cloth
