#include "scene/shape/uv_split.hpp"

namespace cloth {

UvSplit splitAtUvSeams(const PolygonMesh& mesh) {
  // Only at a pole are there more, and a copy too many there costs less than searching them all.
  constexpr int kMostSearched = 16;
  constexpr int kNone = -1;
  UvSplit split{{}, mesh.corners, {}};
  if (!mesh.hasUvs()) return split;
  split.uvs.assign(mesh.vertices.size(), glm::vec2(0));
  // Each vertex's list of those that have been given a UV, the latest first.
  std::vector<int> latest(mesh.vertices.size(), kNone);
  std::vector<int> earlier(mesh.vertices.size(), kNone);
  for (std::size_t corner = 0; corner < mesh.corners.size(); ++corner) {
    if (mesh.cornerUvs[corner] == PolygonMesh::kNoUv) continue;
    const std::uint32_t original = mesh.corners[corner];
    const glm::vec2 uv = mesh.uvs[mesh.cornerUvs[corner]];
    int vertex = latest[original];
    for (int searched = 1; vertex != kNone && split.uvs[vertex] != uv; ++searched)
      vertex = searched < kMostSearched ? earlier[vertex] : kNone;
    if (latest[original] == kNone) {
      vertex = latest[original] = static_cast<int>(original);
      split.uvs[vertex] = uv;
    } else if (vertex == kNone) {
      earlier.push_back(latest[original]);
      vertex = latest[original] = static_cast<int>(split.uvs.size());
      split.uvs.push_back(uv);
      split.originals.push_back(original);
    }
    split.vertexOfCorner[corner] = vertex;
  }
  return split;
}

}  // namespace cloth
