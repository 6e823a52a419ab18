#include "physics/constraints/seams.hpp"

#include <glm/common.hpp>

#include "physics/tuning.hpp"

namespace cloth {
namespace {

/// Upwards where the sheet lies flat, and otherwise to its back, so that the front ends up outside.
glm::vec3 liftingDirection(const SheetModel& sheet, glm::vec3 gravity) {
  const bool frontIsUp = glm::dot(sheet.flatNormal, gravity) < -0.5F * glm::length(gravity);
  return frontIsUp ? sheet.flatNormal : -sheet.flatNormal;
}

}  // namespace

float seamOpening(double time) { return static_cast<float>(1 - glm::smoothstep(0.0, kSewingSeconds, time)); }

void closeSeams(const Model& model, glm::vec3 gravity, double begin, double end, State& state, Field3& displacement) {
  const float opening = seamOpening(end);
  const float lift = end < kLiftingShare * kSewingSeconds ? (seamOpening(begin) - opening) / 2 : 0;
  const auto perSecond = static_cast<float>(1 / (end - begin));
  const Field& inverseMass = model.inverseMass;
  for (const Stitch& stitch : *state.stitches) {
    const SheetModel& sheet = model.sheetAt(stitch.particle);
    if (lift > 0 && inverseMass[stitch.particle] > 0 && &sheet == &model.sheetAt(stitch.from))
      displacement.add(stitch.particle, liftingDirection(sheet, gravity) * (lift * stitch.startGap));

    const std::array<int, 3> slots{stitch.particle, stitch.from, stitch.to};
    const glm::vec3 weights{-1, 1 - stitch.share, stitch.share};
    glm::vec3 gap(0);
    float mobility = 0;
    for (int k = 0; k < 3; ++k) {
      gap += (state.position[slots[k]] - state.position[stitch.particle] + displacement[slots[k]]) * weights[k];
      mobility += weights[k] * weights[k] * inverseMass[slots[k]];
    }
    const glm::vec3 pull =
        toVec3(pullOfStitch(toFloat4(gap), opening * stitch.startGap, kLongestPull * sheet.finestSpacing, mobility));
    for (int k = 0; k < 3; ++k) {
      const glm::vec3 move = pull * (-weights[k] * inverseMass[slots[k]]);
      displacement.add(slots[k], move);
      state.velocity.add(slots[k], move * perSecond);
    }
  }
}

}  // namespace cloth
