#include "physics/dressing/toile.hpp"

#include <cmath>

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// For the side's start and end, and then the corners opposite it and its twin.
glm::vec4 hingeWeights(const ClothMesh& mesh, int side) {
  // How far along the side the opposite corner lies, and how far from it, in lengths of the side.
  const auto apexOf = [&](int own) {
    const glm::dvec3 along = mesh.restSide(own);
    const glm::dvec3 up = -mesh.restSide(own - own % 3 + (own + 2) % 3);
    return glm::dvec2(glm::dot(up, along), glm::length(glm::cross(along, up))) / glm::dot(along, along);
  };
  const glm::dvec2 own = apexOf(side);
  const glm::dvec2 other = apexOf(mesh.twinOfSide[side]);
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
  const auto pointAt = [&](int side, int turn) {
    return pointOf(sheet, shaped.vertexOfSide(side - side % 3 + (side + turn) % 3));
  };
  for (int side = 0; side < std::ssize(mesh.twinOfSide); ++side) {
    const int twin = mesh.twinOfSide[side];
    const bool isInner = twin != ClothMesh::kNoSide && pointAt(side, 0) == pointAt(twin, 1) && pointAt(side, 1) == pointAt(twin, 0);
    if (!isInner || twin > side)
      links_.push_back({pointAt(side, 0), pointAt(side, 1), static_cast<float>(glm::length(mesh.restSide(side)))});
    if (twin < side) continue;
    const glm::vec4 weights = hingeWeights(mesh, side);
    (isInner ? hinges_ : seamHinges_).push_back({{pointAt(side, 0), pointAt(side, 1), pointAt(side, 2), pointAt(twin, 2)},
                    Float4{weights.x, weights.y, weights.z, weights.w}});
  }
}

void Toile::keepLengths(std::span<Float4> places, float firmness) const {
  for (const auto& [from, to, rest] : links_) {
    const Float4 along = places[to] - places[from];
    const float length = std::sqrt(dot3(along, along));
    // A link that is squeezed to nothing has no direction to push in.
    const float excess = (length - rest) / std::max(length, rest / 4);
    const Float4 pull = along * (std::max(excess, excess * firmness) / 2);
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
