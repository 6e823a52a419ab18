#include "scene/animation/mesh_motion.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <tuple>

#include "cloth/error.hpp"
#include "core/box_around.hpp"

namespace cloth {
namespace {

/// The times at which vertices are seen to stay together, as shares of the animation. They are uneven, so
/// that they do not all fall on one phase of a cycle.
constexpr std::array kTrialShares{0.0, 0.11, 0.23, 0.37, 0.5, 0.59, 0.73, 0.87, 1.0};
/// Rounded weights part the two sides of a seam by less than this share of the mesh's size.
constexpr float kTogether = 1e-3F;
/// Bounds the search at a place where very many vertices part.
constexpr int kMostPartings = 16;

std::vector<glm::vec3> placesAt(const Animation& animation, double time,
                                std::span<const std::uint32_t> vertices) {
  std::vector<glm::vec3> places(vertices.size());
  animation.place({time}, vertices, places);
  if (!std::ranges::all_of(places, [](glm::vec3 place) { return std::isfinite(glm::length(place)); }))
    throw InputError("it moves a vertex too far to be represented");
  return places;
}

/// The corners of the triangles, each once, with those at one place side by side.
std::vector<std::uint32_t> cornersByPlace(const PolygonMesh& mesh, std::span<const Triangle> triangles) {
  std::vector<bool> isUsed(mesh.vertices.size());
  for (const Triangle& triangle : triangles) {
    for (const std::uint32_t vertex : triangle) isUsed[vertex] = true;
  }
  std::vector<std::uint32_t> used;
  for (std::uint32_t vertex = 0; vertex < isUsed.size(); ++vertex) {
    if (isUsed[vertex]) used.push_back(vertex);
  }
  std::ranges::sort(used, {}, [&](std::uint32_t vertex) {
    const glm::vec3& at = mesh.vertices[vertex];
    return std::tuple(at.x, at.y, at.z, vertex);
  });
  return used;
}

/// `leaders` gives for each entry the first of its bunch. Those that have left their leader form new bunches.
void splitBunches(std::span<const glm::vec3> places, std::vector<std::uint32_t>& leaders) {
  const auto [low, high] = boxAround(places);
  const float tolerance = kTogether * glm::distance(low, high);
  std::vector<std::uint32_t> offshoot(places.size(), 0);  // a list for each leader; 0 ends it
  for (std::uint32_t entry = 0; entry < places.size(); ++entry) {
    std::uint32_t& leader = leaders[entry];
    for (int tries = 0; glm::distance(places[entry], places[leader]) > tolerance; ++tries) {
      if (offshoot[leader] == 0) offshoot[leader] = entry;
      leader = tries < kMostPartings ? offshoot[leader] : entry;
    }
  }
}

LoopJoint loopJointOf(const Animation& animation, std::span<const std::uint32_t> vertices) {
  const Animation::Extent extent = animation.extent();
  const auto farthest = [&](double from, double to) {
    const std::vector<glm::vec3> before = placesAt(animation, from, vertices);
    const std::vector<glm::vec3> after = placesAt(animation, to, vertices);
    float most = 0;
    for (std::size_t i = 0; i < before.size(); ++i) most = std::max(most, glm::distance(before[i], after[i]));
    return most;
  };
  const float gap = farthest(extent.start, extent.end);
  if (gap == 0) return LoopJoint::Closed;
  const float stride = std::max(farthest(extent.start, extent.start + extent.frame),
                                farthest(extent.end - extent.frame, extent.end));
  return gap > stride / 4 && gap < 2 * stride ? LoopJoint::Frame : LoopJoint::Blend;
}

}  // namespace

MovingSurface movingSurface(const PolygonMesh& mesh, std::shared_ptr<const Animation> animation) {
  MovingSurface surface{{{}, trianglesWithArea(mesh)}, {}};
  const std::vector<std::uint32_t> used = cornersByPlace(mesh, surface.rest.triangles);
  std::vector<std::uint32_t> leaders(used.size(), 0);
  for (std::uint32_t entry = 1; entry < used.size(); ++entry)
    leaders[entry] =
        mesh.vertices[used[entry]] == mesh.vertices[used[entry - 1]] ? leaders[entry - 1] : entry;
  const Animation::Extent extent = animation->extent();
  for (const double share : kTrialShares)
    splitBunches(placesAt(*animation, glm::mix(extent.start, extent.end, share), used), leaders);

  std::vector<std::uint32_t> welded(mesh.vertices.size());
  for (std::uint32_t entry = 0; entry < used.size(); ++entry) {
    const bool leads = leaders[entry] == entry;
    welded[used[entry]] =
        leads ? static_cast<std::uint32_t>(surface.rest.vertices.size()) : welded[used[leaders[entry]]];
    if (!leads) continue;
    surface.rest.vertices.push_back(mesh.vertices[used[entry]]);
    surface.motion.fileVertices.push_back(used[entry]);
  }
  for (Triangle& triangle : surface.rest.triangles) {
    for (std::uint32_t& vertex : triangle) vertex = welded[vertex];
  }
  surface.motion.joint = loopJointOf(*animation, surface.motion.fileVertices);
  surface.motion.animation = std::move(animation);
  return surface;
}

}  // namespace cloth
