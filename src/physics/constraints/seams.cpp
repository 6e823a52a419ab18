#include "physics/constraints/seams.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "physics/constants.hpp"

namespace cloth {
namespace {

/// Upwards where the sheet lies flat, and otherwise to its back, so that the front ends up outside.
glm::vec3 liftingDirection(const SheetModel& sheet, glm::vec3 gravity) {
  const bool frontIsUp = glm::dot(sheet.flatNormal, gravity) < -0.5F * glm::length(gravity);
  return frontIsUp ? sheet.flatNormal : -sheet.flatNormal;
}

/// The share of its first gap that a stitch has left.
float openingAt(double time) { return static_cast<float>(1 - glm::smoothstep(0.0, kSewingSeconds, time)); }

}  // namespace

float allowedGap(const Model& model, const State& state, const Stitch& stitch, double begin, double end) {
  const float catchUp =
      kCatchUpSpeed * model.sheetAt(stitch.particle).finestSpacing * static_cast<float>(end - begin);
  const float behind = glm::length(gapOf(stitch, state.position)) - openingAt(begin) * stitch.startGap;
  return openingAt(end) * stitch.startGap + std::max(behind - catchUp, 0.0F);
}

void closeSeams(const Model& model, glm::vec3 gravity, double begin, double end, State& state,
                Field3& displacement) {
  const float lift = end < kLiftingShare * kSewingSeconds ? (openingAt(begin) - openingAt(end)) / 2 : 0;
  const auto perSecond = static_cast<float>(1 / (end - begin));
  const Field& inverseMass = model.inverseMass;
  for (const Stitch& stitch : *state.stitches) {
    const SheetModel& sheet = model.sheetAt(stitch.particle);
    if (lift > 0 && inverseMass[stitch.particle] > 0 && &sheet == &model.sheetAt(stitch.from))
      displacement.add(stitch.particle, liftingDirection(sheet, gravity) * (lift * stitch.startGap));

    const std::array<int, 3> slots{stitch.particle, stitch.from, stitch.to};
    const glm::vec3 weights{-1, 1 - stitch.share, stitch.share};
    const glm::vec3 shares =
        weights * glm::vec3(inverseMass[slots[0]], inverseMass[slots[1]], inverseMass[slots[2]]);
    const Float4 gap = toFloat4(gapOf(stitch, state.position) + gapOf(stitch, displacement));
    const glm::vec3 pull =
        toVec3(pullOfStitch(gap, allowedGap(model, state, stitch, begin, end), glm::dot(weights, shares)));
    for (int k = 0; k < 3; ++k) {
      displacement.add(slots[k], pull * -shares[k]);
      state.velocity.add(slots[k], pull * (-shares[k] * perSecond));
    }
  }
}

}  // namespace cloth
