#include "physics/dressing/toile.hpp"

#include <cmath>

#include "geometry/planar_triangulation.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// In its panel, from a side's start to the corner so many further round its triangle.
glm::dvec2 flatSpan(const ShapedMesh& shaped, int side, int turn) {
  const std::vector<glm::dvec2>& flat = shaped.garment->flatPlaces;
  return flat[shaped.vertexOfSide(side - side % 3 + (side + turn) % 3)] - flat[shaped.vertexOfSide(side)];
}

/// By vertex, the way out of its panel as that starts. It is zero inside.
std::vector<glm::dvec3> outwardsOfPanels(const ShapedMesh& shaped) {
  std::vector<glm::dvec3> outwards(shaped.vertexCount(), glm::dvec3(0));
  for (std::size_t face = 0; face < shaped.polygons.faceEnds.size(); ++face) {
    const auto corner = [&](int k) { return shaped.polygons.face(face)[k % 3]; };
    const auto side = [&](int k) { return shaped.placeOfVertex(corner(k + 1)) - shaped.placeOfVertex(corner(k)); };
    const glm::dvec3 normal = glm::normalize(glm::cross(side(0), side(1)));
    for (int k = 0; k < 3; ++k) outwards[corner(k)] += glm::cross(normal, side(k + 1));
  }
  return outwards;
}

/// For the side's start and end, and then the corners opposite it and its twin.
glm::vec4 hingeWeights(const ShapedMesh& shaped, int side) {
  // How far along the side the opposite corner lies, and how far from it, in lengths of the side.
  const auto apexOf = [&](int own) {
    const glm::dvec2 along = flatSpan(shaped, own, 1);
    const glm::dvec2 up = flatSpan(shaped, own, 2);
    return glm::dvec2(glm::dot(up, along), crossOf(along, up)) / glm::dot(along, along);
  };
  const glm::dvec2 own = apexOf(side);
  const glm::dvec2 other = apexOf(shaped.cloth.twinOfSide[side]);
  const double atEnd = own.x * other.y + (1 - other.x) * own.y;
  return glm::normalize(glm::dvec4(atEnd - own.y - other.y, -atEnd, other.y, own.y));
}

/// Takes items from far apart in turn, so that the processor need not finish one before it starts the next.
template <typename Item>
void interleave(std::vector<Item>& items) {
  constexpr std::size_t kWays = 8;
  const std::vector<Item> old = items;
  const std::size_t length = old.size() / kWays;
  for (std::size_t index = 0; index < length * kWays; ++index) items[index] = old[index % kWays * length + index / kWays];
}

}  // namespace

Toile::Toile(const Scene& scene, const State& state) {
  int panels = 0;
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    firstPoints_.push_back(static_cast<int>(points_.size()));
    if (!state.meshes[sheet].startsFlat) continue;
    const ShapedMesh& shaped = *scene.sheets[sheet].mesh;
    addGarment(shaped, sheet, state.grids[sheet].first, panels);
    addBridges(shaped, sheet);
    panels += static_cast<int>(shaped.garment->pattern->panels.size());
    spacing_ = std::min(spacing_, static_cast<float>(shaped.cloth.spacing));
  }
  interleave(links_);
  interleave(hinges_);
}

void Toile::addGarment(const ShapedMesh& shaped, int sheet, int firstSlot, int firstPanel) {
  std::vector<std::vector<int>> ofParticles(shaped.particleCount());
  for (int vertex = 0; vertex < shaped.vertexCount(); ++vertex) {
    const int particle = std::max(shaped.particleOfVertex[vertex], 0);  // an unused one just follows
    ofParticles[particle].push_back(static_cast<int>(points_.size()));
    points_.push_back({firstSlot + particle, sheet, firstPanel + shaped.garment->panelOfVertex[vertex], toFloat4(shaped.seamGapAt(vertex))});
  }
  std::ranges::copy_if(ofParticles, std::back_inserter(sewnPoints_), [](const auto& own) { return own.size() > 1; });

  const ClothMesh& mesh = shaped.cloth;
  const double scale = glm::length(shaped.placement[0]);
  const auto pointAt = [&](int side, int turn) {
    return pointOf(sheet, shaped.vertexOfSide(side - side % 3 + (side + turn) % 3));
  };
  for (int side = 0; side < std::ssize(mesh.twinOfSide); ++side) {
    const int twin = mesh.twinOfSide[side];
    const bool isInner = twin != ClothMesh::kNoSide && pointAt(side, 0) == pointAt(twin, 1) && pointAt(side, 1) == pointAt(twin, 0);
    const auto length = static_cast<float>(scale * glm::length(flatSpan(shaped, side, 1)));
    if (!isInner || twin > side)
      links_.push_back({pointAt(side, 0), pointAt(side, 1), length, std::min(length, static_cast<float>(glm::length(mesh.restSide(side))))});
    if (twin < side) continue;
    const glm::vec4 weights = hingeWeights(shaped, side);
    (isInner ? hinges_ : seamHinges_).push_back({{pointAt(side, 0), pointAt(side, 1), pointAt(side, 2), pointAt(twin, 2)},
                    Float4{weights.x, weights.y, weights.z, weights.w}});
  }
}

void Toile::addBridges(const ShapedMesh& shaped, int sheet) {
  const std::vector<glm::dvec3> outwards = outwardsOfPanels(shaped);
  for (const Garment::SeamLine& line : shaped.garment->seams) {
    for (const auto [from, to] : line) {
      // Panels that lie side by side look towards each other, and their ways cancel.
      const glm::dvec3 sum = glm::normalize(outwards[from]) + glm::normalize(outwards[to]);
      if (glm::length(sum) > 1.5) bridges_.push_back({pointOf(sheet, from), pointOf(sheet, to), toFloat4(glm::normalize(sum))});
    }
  }
}

void Toile::keepLengths(std::span<Float4> places, float firmness) const {
  for (const auto& [from, to, rest, gathered] : links_) {
    const Float4 along = places[to] - places[from];
    const float length = std::sqrt(dot3(along, along));
    // A link that is squeezed to nothing has no direction to push in.
    const float excess = std::max(length - rest, 0.0F) + std::min(length - gathered, 0.0F) * firmness;
    const Float4 pull = along * (excess / std::max(2 * length, gathered / 2));
    places[from] += pull;
    places[to] -= pull;
  }
}

void Toile::smooth(std::span<Float4> places, float stiffness, bool acrossSeams) const {
  const auto relax = [&](const Hinge& hinge) {
    Float4 bend = splat(0);
    for (int k = 0; k < 4; ++k) bend += places[hinge.points[k]] * hinge.weights[k];
    for (int k = 0; k < 4; ++k) places[hinge.points[k]] -= bend * (stiffness * hinge.weights[k]);
  };
  std::ranges::for_each(hinges_, relax);
  if (acrossSeams) std::ranges::for_each(seamHinges_, relax);
}

void Toile::closeSeams(std::span<Float4> places, float opening) const {
  for (const std::vector<int>& sewn : sewnPoints_) {
    Float4 sum = splat(0);
    for (const int point : sewn) sum += places[point] - points_[point].seamGap * opening;
    for (const int point : sewn) places[point] = sum / static_cast<float>(sewn.size()) + points_[point].seamGap * opening;
  }
}

}  // namespace cloth
