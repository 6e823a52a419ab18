#include "physics/collision/colliders/cloth_collider.hpp"

#include <algorithm>

#include "physics/collision/colliders/paths.hpp"

namespace cloth {

double contactThickness(const Sheet& sheet) {
  return std::max(sheet.thickness(), kLeastThickness * sheet.finestSpacing());
}

void ClothCollider::build(const Scene& scene, const State& state) {
  ClothAtRest cloth = clothAtRest(scene, state);
  knowsNeighbours_ = scene.world.selfCollision;
  tree_ = ClusterTree(cloth.cells, restPlaces(scene, state),
                      knowsNeighbours_ ? ClusterTree::Purpose::SelfCollision : ClusterTree::Purpose::Cloth);
  topology_.reset();
  outlines_ = std::move(cloth.sheets);
  blocks_.clear();
  sheetOfBlock_.assign(divideUp(state.slots(), kPathBlock), 0);
  for (int sheet = 0; sheet < std::ssize(outlines_); ++sheet) {
    for (int slot = outlines_[sheet].firstSlot; slot < outlines_[sheet].endSlot; slot += kPathBlock) {
      sheetOfBlock_[slot / kPathBlock] = sheet;
      if (std::ranges::any_of(std::span(state.links).subspan(slot, kPathBlock), &Links::exists))
        blocks_.push_back(slot);
    }
  }
}

void ClothCollider::update(const Scene& scene, const State& state) {
  if (outlines_.empty() || (scene.world.selfCollision && !knowsNeighbours_)) build(scene, state);
  clearances_.clear();
  for (std::size_t sheet = 0; sheet < outlines_.size(); ++sheet) {
    clearances_.push_back({static_cast<float>(contactThickness(scene.sheets[sheet])),
                           outlines_[sheet].spacing,
                           static_cast<float>(kEscapeSpeed * outlines_[sheet].size)});
    if (restPlaces_.empty() && isTooFineFor(outlines_[sheet], clearances_.back().thickness))
      restPlaces_ = restPlaces(scene, state);
  }
  finest_ = {std::ranges::min(clearances_, {}, &Clearances::thickness).thickness,
             std::ranges::min(clearances_, {}, &Clearances::spacing).spacing};
}

void ClothCollider::updateCells(const State& state) {
  if (topology_ == state.topology) return;
  topology_ = state.topology;
  tree_.setCells(presentCells(state));
}

}  // namespace cloth
