#include "physics/dressing/toile.hpp"

#include <cmath>

#include "geometry/planar_triangulation.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// Beyond this strain, a link takes up only this share of more. A cuff that is far too small would otherwise
/// cut through the arm.
constexpr float kYieldStrain = 0.1F;
constexpr float kYieldingShare = 0.15F;

/// In its panel, from a side's start to the corner so many further round its triangle.
glm::dvec2 flatSpan(const ShapedMesh& shaped, int side, int turn) {
  const std::vector<glm::dvec2>& flat = shaped.garment->flatPlaces;
  return flat[shaped.vertexOfSide(sideAfter(side, turn))] - flat[shaped.vertexOfSide(side)];
}

/// By vertex, the way out of its panel as that starts. It is zero inside.
std::vector<glm::dvec3> outwardsOfPanels(const ShapedMesh& shaped) {
  std::vector<glm::dvec3> outwards(shaped.vertexCount(), glm::dvec3(0));
  for (std::size_t face = 0; face < shaped.polygons.faceEnds.size(); ++face) {
    const auto corner = [&](int k) { return shaped.polygons.face(face)[k % 3]; };
    const auto side = [&](int k) {
      return shaped.placeOfVertex(corner(k + 1)) - shaped.placeOfVertex(corner(k));
    };
    const glm::dvec3 normal = glm::normalize(glm::cross(side(0), side(1)));
    for (int k = 0; k < 3; ++k) outwards[corner(k)] += glm::cross(normal, side(k + 1));
  }
  return outwards;
}

/// For the side's start and end, and then the corners opposite it and the other side on its edge. If that
/// runs the same way, the cloth is folded back on itself there.
Float4 hingeWeights(const ShapedMesh& shaped, int side, int otherSide) {
  // How far along the side the opposite corner lies, and how far to its left, in lengths of the side.
  const auto apexOf = [&](int own) {
    const glm::dvec2 along = flatSpan(shaped, own, 1);
    const glm::dvec2 up = flatSpan(shaped, own, 2);
    return glm::dvec2(glm::dot(up, along), crossOf(along, up)) / glm::dot(along, along);
  };
  const glm::dvec2 own = apexOf(side);
  const glm::dvec2 other =
      shaped.cloth.twinOfSide[side] == otherSide ? glm::dvec2(1, 0) - apexOf(otherSide) : apexOf(otherSide);
  const double atEnd = crossOf(own, other);
  const glm::vec4 weights = glm::normalize(glm::dvec4(atEnd + own.y - other.y, -atEnd, other.y, -own.y));
  return Float4{weights.x, weights.y, weights.z, weights.w};
}

/// By panel. Of two that are sewn right side to wrong, the smaller is turned back to lie on the other.
std::vector<bool> lapelsOf(const Garment& garment) {
  std::vector<int> sizes(garment.pattern->panels.size());
  for (const int panel : garment.panelOfVertex) ++sizes[panel];
  std::vector<bool> isLapel(sizes.size());
  for (const auto& [sides, isRightToWrong] : garment.pattern->stitches) {
    const auto [smaller, larger] =
        std::minmax(sides[0].panel, sides[1].panel, [&](int a, int b) { return sizes[a] < sizes[b]; });
    if (isRightToWrong && sizes[smaller] < sizes[larger]) isLapel[smaller] = true;
  }
  return isLapel;
}

/// Takes items from far apart in turn, so that the processor need not finish one before it starts the next.
template <typename Item>
void interleave(std::vector<Item>& items) {
  constexpr std::size_t kWays = 8;
  const std::vector<Item> old = items;
  const std::size_t length = old.size() / kWays;
  for (std::size_t index = 0; index < length * kWays; ++index)
    items[index] = old[index % kWays * length + index / kWays];
}

}  // namespace

Toile::Toile(const Scene& scene, const State& state) {
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    firstPoints_.push_back(static_cast<int>(points_.size()));
    if (!state.meshes[sheet].startsFlat) continue;
    const ShapedMesh& shaped = *scene.sheets[sheet].mesh;
    addGarment(shaped, sheet, state.grids[sheet].first,
               points_.empty() ? 0 : std::ranges::max(points_, {}, &Point::layer).layer + 1);
    addBridges(shaped, sheet);
    spacing_ = std::min(spacing_, static_cast<float>(shaped.cloth.spacing));
  }
  isLayered_ = std::ranges::any_of(points_, [](const Point& point) { return point.layer > 0; });
  interleave(links_);
  interleave(hinges_);
}

void Toile::addGarment(const ShapedMesh& shaped, int sheet, int firstSlot, int layer) {
  const std::vector<bool> isLapel = lapelsOf(*shaped.garment);
  std::vector<std::vector<int>> ofParticles(shaped.particleCount());
  for (int vertex = 0; vertex < shaped.vertexCount(); ++vertex) {
    const int particle = std::max(shaped.particleOfVertex[vertex], 0);  // an unused one just follows
    ofParticles[particle].push_back(static_cast<int>(points_.size()));
    points_.push_back({firstSlot + particle, layer + int{isLapel[shaped.garment->panelOfVertex[vertex]]},
                       toFloat4(shaped.seamGapAt(vertex))});
  }
  std::ranges::copy_if(ofParticles, std::back_inserter(sewnPoints_),
                       [](const auto& own) { return own.size() > 1; });

  const ClothMesh& mesh = shaped.cloth;
  const double scale = glm::length(shaped.placement[0]);
  const auto pointAt = [&](int side, int turn) {
    return pointOf(sheet, shaped.vertexOfSide(sideAfter(side, turn)));
  };
  std::vector<int> unhinged(mesh.edges.size(), ClothMesh::kNoSide);
  for (int side = 0; side < std::ssize(mesh.twinOfSide); ++side) {
    const int twin = mesh.twinOfSide[side];
    const bool isInner = twin != ClothMesh::kNoSide && pointAt(side, 0) == pointAt(twin, 1) &&
                         pointAt(side, 1) == pointAt(twin, 0);
    const auto length = static_cast<float>(scale * glm::length(flatSpan(shaped, side, 1)));
    if (!isInner || twin > side)
      links_.push_back({pointAt(side, 0), pointAt(side, 1), length,
                        std::min(length, static_cast<float>(glm::length(mesh.restSide(side))))});
    const int other =
        twin != ClothMesh::kNoSide ? twin : std::exchange(unhinged[mesh.edgeOfSide[side]], side);
    if (other == ClothMesh::kNoSide || other > side) continue;
    const Hinge hinge{{pointAt(side, 0), pointAt(side, 1), pointAt(side, 2), pointAt(other, 2)},
                      hingeWeights(shaped, side, other)};
    (isInner ? hinges_ : seamHinges_).push_back(hinge);
  }
}

void Toile::addBridges(const ShapedMesh& shaped, int sheet) {
  const std::vector<glm::dvec3> outwards = outwardsOfPanels(shaped);
  for (const Garment::SeamLine& line : shaped.garment->seams) {
    for (const auto [from, to] : line) {
      // Panels that lie side by side look towards each other, and their ways cancel.
      const glm::dvec3 sum = glm::normalize(outwards[from]) + glm::normalize(outwards[to]);
      if (glm::length(sum) > 1.5)
        bridges_.push_back({pointOf(sheet, from), pointOf(sheet, to), toFloat4(glm::normalize(sum))});
    }
  }
}

void Toile::keepLengths(std::span<Float4> places, float firmness) const {
  for (const auto& [from, to, rest, gathered] : links_) {
    const Float4 along = places[to] - places[from];
    const float length = std::sqrt(dot3(along, along));
    const float stretch = std::max(length - rest, 0.0F);
    const float excess = std::min(stretch, glm::mix(kYieldStrain * rest, stretch, kYieldingShare)) +
                         std::min(length - gathered, 0.0F) * firmness;
    // A link that is squeezed to nothing has no direction to push in.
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
    for (const int point : sewn)
      places[point] = sum / static_cast<float>(sewn.size()) + points_[point].seamGap * opening;
  }
}

}  // namespace cloth
