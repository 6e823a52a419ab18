#include <algorithm>

#include "physics/solvers/yarn/stages.hpp"

namespace cloth {

// A plain force at the predicted position is stable while h² ω² + h c stays below 4/3, summed over all
// that act at once. The rest of that is left for shear.
SheetPlan planSheet(const SheetModel& sheet, float h) {
  constexpr float kBudget = 0.8F;
  SheetPlan plan{sheet.elasticity};
  Elasticity& gentle = plan.gentle;
  gentle.springs[kNearU] = gentle.springs[kNearV] = {};
  gentle.dampingTime /= h;

  const float reach = h * h / sheet.innerMass;
  // Shear that is stiff for the substep is damped by backward Euler already. A damper on top stiffens its
  // system further, and the factoring's error then makes light cloth shiver.
  constexpr float kStiffestDampedShear = 2;
  if (gentle.shear > 0)
    plan.shearDamping =
        std::clamp(kStiffestDampedShear / (reach * gentle.shear) - 1, 0.0F, gentle.dampingTime);

  const float borderFactor = sheet.massByArea ? 2 : 1;
  float springLoad = 0;
  float springDamping = 0;
  for (SpringModel& spring : gentle.springs) {
    spring.damping /= h;
    springLoad += 4 * borderFactor * reach * spring.stiffness;
    springDamping += 4 * borderFactor * reach * spring.damping;
  }
  float bendingLoad = 16 * reach * (gentle.bend[kAxisU] + gentle.bend[kAxisV] + gentle.twist);
  const bool hasHinges = gentle.bend[kAxisU] + gentle.bend[kAxisV] > 0;
  plan.solvesHinges =
      hasHinges && springLoad + springDamping + bendingLoad * (1 + gentle.dampingTime) > kBudget;
  if (plan.solvesHinges) {
    gentle.bend = {0, 0};
    bendingLoad = 16 * reach * gentle.twist;
  }

  // What does not fit is softened, damping first. More substeps bring it back.
  const float load = springLoad + bendingLoad;
  const float dampingLoad = springDamping + bendingLoad * gentle.dampingTime;
  const float stiffnessKept = load > kBudget ? kBudget / load : 1;
  const float dampingKept =
      load + dampingLoad > kBudget ? std::max(kBudget - load, 0.0F) / std::max(dampingLoad, 1e-30F) : 1;
  for (SpringModel& spring : gentle.springs) {
    spring.stiffness *= stiffnessKept;
    spring.damping *= dampingKept;
  }
  gentle.twist *= stiffnessKept;
  gentle.dampingTime *= dampingKept;
  return plan;
}

}  // namespace cloth
