#include "physics/solvers/yarn/outliers.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace cloth {
namespace {

/// Returns whether the link was too long.
bool shortenOutlier(const YarnSubstep& substep, const SheetModel& sheet, LinkId link, int other) {
  const State& state = substep.state;
  if (!sheet.elasticity.springs[kNearU + link.axis].acts()) return false;
  const float rest = sheet.spacing[link.axis];
  const float elastic = std::max(substep.memory.strain.length[link.axis][link.slot], rest);
  const glm::vec3 along = (state.position[other] - state.position[link.slot]) +
                          (substep.displacement[other] - substep.displacement[link.slot]);
  const float allowed = elastic + kOutlierError * rest;
  const float first = substep.model.inverseMass[link.slot];
  const float second = substep.model.inverseMass[other];
  if (!(glm::dot(along, along) > allowed * allowed) || first + second == 0) return false;

  const float pull =
      (1 - (elastic + kOutlierErrorKept * kOutlierError * rest) / glm::length(along)) / (first + second);
  substep.displacement.add(link.slot, along * (pull * first));
  substep.displacement.add(other, along * (-pull * second));
  substep.memory.forceDensity[link.axis][link.slot] += kCarriedTension * pull / (substep.h * substep.h);
  return true;
}

}  // namespace

void OutlierProjection::project(const YarnSubstep& substep) {
  const Model& model = substep.model;
  queued_.resize(model.elements.size());
  const std::vector<std::vector<LinkId>> found = findOutliers(substep);
  for (std::size_t block = 0; block < found.size();) {
    const int sheetIndex = model.blocks[kAxisU][block].sheet;
    const SheetModel& sheet = model.sheets[sheetIndex];
    const auto enqueue = [&](LinkId link) {
      const auto bit = static_cast<std::uint8_t>(bitOf(kNearU + link.axis));
      if ((model.elements[link.slot] & bit & ~queued_[link.slot]) == 0) return;
      queued_[link.slot] |= bit;
      queue_.push_back(link);
    };
    queue_.clear();
    for (; block < found.size() && model.blocks[kAxisU][block].sheet == sheetIndex; ++block)
      std::ranges::for_each(found[block], enqueue);

    const std::size_t mostWork = queue_.size() + sheet.grid.count() / kParticlesPerOutlier;
    for (std::size_t next = 0; next < queue_.size();) {  // it grows meanwhile
      const LinkId link = queue_[next++];
      const int other = link.slot + sheet.grid.offset(forwardSide(link.axis));
      if (shortenOutlier(substep, sheet, link, other) && queue_.size() < mostWork) {
        for (const int end : {link.slot, other}) {
          for (const LinkId adjacent :
               {LinkId{end, kAxisU}, {end - 1, kAxisU}, {end, kAxisV}, {end - sheet.grid.stride, kAxisV}})
            enqueue(adjacent);
        }
      }
      queued_[link.slot] ^= static_cast<std::uint8_t>(bitOf(kNearU + link.axis));
    }
  }
}

}  // namespace cloth
