#include "scene/shape/mesh_groups.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cloth/error.hpp"
#include "core/source_text.hpp"

namespace cloth {
namespace {

/// Copies the items that are kept, and returns for each item how many kept ones come before it.
template <typename Item>
std::vector<std::uint32_t> keepItems(const std::vector<Item>& all, const std::vector<bool>& isKept,
                                     std::vector<Item>& kept) {
  std::vector<std::uint32_t> numbers(all.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    numbers[i] = static_cast<std::uint32_t>(kept.size());
    if (isKept[i]) kept.push_back(all[i]);
  }
  return numbers;
}

std::vector<bool> flagsOfRuns(std::span<const IndexRun> runs, std::size_t count) {
  std::vector<bool> flags(count);
  for (const IndexRun& run : runs) std::fill(flags.begin() + run.first, flags.begin() + run.end, true);
  return flags;
}

}  // namespace

const FaceGroup* findGroup(const PolygonMesh& mesh, std::string_view name) {
  const FaceGroup* alike = nullptr;
  for (const FaceGroup& group : mesh.groups) {
    if (group.isEmpty()) continue;
    if (group.name == name) return &group;
    if (!alike && sameWord(group.name, name)) alike = &group;
  }
  return alike;
}

std::string missingGroup(const PolygonMesh& mesh, std::string_view name) {
  constexpr std::size_t kMostListed = 12;
  std::vector<std::string_view> names;
  std::string list;
  for (const FaceGroup& group : mesh.groups) {
    if (group.isEmpty()) continue;
    names.emplace_back(group.name);
    if (names.size() <= kMostListed)
      list += fmt::format("{}'{}'", list.empty() ? "" : ", ", printable(group.name));
  }
  if (names.size() > kMostListed) list += fmt::format(" and {} more", names.size() - kMostListed);
  return fmt::format("the mesh has no group, object, material or node '{}'; it has {}{}", printable(name),
                     names.empty() ? "none" : list, didYouMean(name, names));
}

PolygonMesh partOfMesh(const PolygonMesh& mesh, std::string_view name) {
  const FaceGroup* group = findGroup(mesh, name);
  if (!group) throw InputError(missingGroup(mesh, name));
  const std::vector<bool> hasFace = flagsOfRuns(group->faces, mesh.faceEnds.size());
  const std::vector<bool> isUsed = usedVertices(mesh);
  std::vector<bool> hasVertex = flagsOfRuns(group->vertices, mesh.vertices.size());
  for (std::size_t vertex = 0; vertex < hasVertex.size(); ++vertex)
    hasVertex[vertex] = hasVertex[vertex] && !isUsed[vertex];
  std::vector<bool> hasUv(mesh.uvs.size());

  PolygonMesh part;
  std::vector<std::uint32_t> facesBefore{0};
  for (std::size_t face = 0; face < hasFace.size(); ++face) {
    facesBefore.push_back(facesBefore.back() + (hasFace[face] ? 1 : 0));
    if (!hasFace[face]) continue;
    for (std::uint32_t corner = mesh.firstCorner(face); corner < mesh.faceEnds[face]; ++corner) {
      hasVertex[part.corners.emplace_back(mesh.corners[corner])] = true;
      if (mesh.hasUvs() && part.cornerUvs.emplace_back(mesh.cornerUvs[corner]) != PolygonMesh::kNoUv)
        hasUv[mesh.cornerUvs[corner]] = true;
    }
    part.endFace();
  }
  const std::vector<std::uint32_t> vertexNumbers = keepItems(mesh.vertices, hasVertex, part.vertices);
  const std::vector<std::uint32_t> uvNumbers = keepItems(mesh.uvs, hasUv, part.uvs);
  for (std::uint32_t& vertex : part.corners) vertex = vertexNumbers[vertex];
  for (std::uint32_t& uv : part.cornerUvs) uv = uv == PolygonMesh::kNoUv ? uv : uvNumbers[uv];
  if (part.uvs.empty()) part.cornerUvs.clear();
  part.groups = groupsAfter(mesh.groups, facesBefore);
  return part;
}

}  // namespace cloth
