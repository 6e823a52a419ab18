#include "physics/collision/colliders/cloth_collider.hpp"

#include <algorithm>

#include "physics/collision/colliders/paths.hpp"
#include "scene/shape/self_crossings.hpp"

namespace cloth {

double contactThickness(const Sheet& sheet) {
  return std::max(sheet.thickness(), kLeastThickness * sheet.finestSpacing());
}

void ClothCollider::build(const Scene& scene, const State& state) {
  cells_ = ClothCells(scene, state);
  knowsNeighbours_ = scene.world.selfCollision;
  tree_ = ClusterTree(cells_.atRest(state), restPlaces(scene, state),
                      knowsNeighbours_ ? ClusterTree::Purpose::SelfCollision : ClusterTree::Purpose::Cloth);
  if (knowsNeighbours_) findModelledCrossings(scene, state);
  findSewnAltitudes(state);
  topology_.reset();
  blocks_.clear();
  sheetOfBlock_.assign(divideUp(state.slots(), kPathBlock), 0);
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    for (int slot = outline(sheet).firstSlot; slot < outline(sheet).endSlot; slot += kPathBlock) {
      sheetOfBlock_[slot / kPathBlock] = sheet;
      if (std::ranges::any_of(std::span(state.links).subspan(slot, kPathBlock), &Links::exists))
        blocks_.push_back(slot);
    }
  }
}

void ClothCollider::findModelledCrossings(const Scene& scene, const State& state) {
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    if (scene.sheets[sheet].kind() != SheetKind::Shape) continue;
    const ShapedMesh& shaped = *scene.sheets[sheet].mesh;
    const std::vector<std::uint32_t> corners = countSelfCrossings(shaped).corners;
    if (corners.empty()) continue;
    std::vector<bool> takesPart(shaped.cloth.places.size());
    for (const std::uint32_t corner : corners) takesPart[corner] = true;
    atCrossings_.resize(state.slots());
    const int first = state.grids[sheet].first;
    for (const auto [from, to] : shaped.cloth.edges) {
      if (takesPart[from] || takesPart[to]) atCrossings_[first + from] = atCrossings_[first + to] = true;
    }
  }
  if (!atCrossings_.empty()) restPlaces_ = restPlaces(scene, state);
}

void ClothCollider::findSewnAltitudes(const State& state) {
  for (std::size_t sheet = 0; sheet < state.meshes.size(); ++sheet) {
    const ClothMesh* mesh = state.meshes[sheet].mesh.get();
    if (mesh == nullptr || !mesh->isSewn()) continue;
    sewnAltitudes_.resize(state.slots());
    for (int side = 0; side < std::ssize(mesh->edgeOfSide); ++side) {
      const auto altitude =
          static_cast<float>(glm::length(mesh->restArea(side / 3)) / glm::length(mesh->restSide(side)));
      for (const std::uint32_t corner : mesh->triangles[side / 3]) {
        float& least = sewnAltitudes_[state.grids[sheet].first + corner];
        least = least > 0 ? std::min(least, altitude) : altitude;
      }
    }
  }
}

void ClothCollider::update(const Scene& scene, const State& state) {
  if (clearances_.empty() || (scene.world.selfCollision && !knowsNeighbours_)) build(scene, state);
  clearances_.clear();
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    clearances_.push_back({static_cast<float>(contactThickness(scene.sheets[sheet])), outline(sheet).spacing,
                           static_cast<float>(kEscapeSpeed * outline(sheet).size)});
    if (restPlaces_.empty() && isTooFineFor(outline(sheet), clearances_.back().thickness))
      restPlaces_ = restPlaces(scene, state);
  }
  finest_ = {std::ranges::min(clearances_, {}, &Clearances::thickness).thickness,
             std::ranges::min(clearances_, {}, &Clearances::spacing).spacing};
  if (knowsNeighbours_ && (state.stitches || stitches_)) updateSeams(scene, state);
}

void ClothCollider::updateSeams(const Scene& scene, const State& state) {
  std::vector<SeamZones::Extent> extents;
  const float thickest = std::ranges::max(clearances_, {}, &Clearances::thickness).thickness;
  for (const SheetOutline& sheet : cells_.outlines()) {
    const float depth = std::min(thickest / kShareOfRestDistance, kDeepestSeamZone * sheet.spacing);
    extents.push_back({sheet.endSlot, depth, depth + sheet.spacing});
  }
  if (stitches_ == state.stitches && seamExtents_ == extents) return;
  stitches_ = state.stitches;
  seamExtents_ = std::move(extents);
  seams_ = stitches_ ? SeamZones(*stitches_, cells_.atRest(state), restPlaces(scene, state), seamExtents_)
                     : SeamZones();
}

void ClothCollider::updateCells(const State& state) {
  if (topology_ == state.topology) return;
  topology_ = state.topology;
  tree_.setCells(cells_.present(state));
}

}  // namespace cloth
