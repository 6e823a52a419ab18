#include <algorithm>

#include "physics/solvers/yarn/stages.hpp"

namespace cloth {

// A plain force at the predicted position is stable while h² ω² + h c stays below 4/3, summed over all
// that act at once.
SheetPlan planSheet(const SheetModel& sheet, float h) {
  SheetPlan plan{sheet.elasticity};
  Elasticity& explicitPart = plan.explicitPart;
  explicitPart.springs[kNearU] = explicitPart.springs[kNearV] = {};
  explicitPart.dampingTime /= h;

  const float mobility = h * h / sheet.innerMass;
  if (explicitPart.shear > 0)
    plan.shearDamping = std::clamp(kStiffestDampedShear / (mobility * explicitPart.shear) - 1, 0.0F,
                                   explicitPart.dampingTime);

  const float borderFactor = sheet.massByArea ? 2 : 1;
  float springLoad = 0;
  float springDamping = 0;
  for (SpringModel& spring : explicitPart.springs) {
    spring.damping /= h;
    springLoad += 4 * borderFactor * mobility * spring.stiffness;
    springDamping += 4 * borderFactor * mobility * spring.damping;
  }
  float bendingLoad =
      16 * mobility * (explicitPart.bend[kAxisU] + explicitPart.bend[kAxisV] + explicitPart.twist);
  const bool hasHinges = explicitPart.bend[kAxisU] + explicitPart.bend[kAxisV] > 0;
  plan.solvesHinges = hasHinges && springLoad + springDamping + bendingLoad * (1 + explicitPart.dampingTime) >
                                       kExplicitBudget;
  if (plan.solvesHinges) {
    explicitPart.bend = {0, 0};
    bendingLoad = 16 * mobility * explicitPart.twist;
  }

  // What does not fit is softened, damping first. More substeps bring it back.
  const float load = springLoad + bendingLoad;
  const float dampingLoad = springDamping + bendingLoad * explicitPart.dampingTime;
  const float stiffnessKept = load > kExplicitBudget ? kExplicitBudget / load : 1;
  const float dampingKept = load + dampingLoad > kExplicitBudget
                                ? std::max(kExplicitBudget - load, 0.0F) / std::max(dampingLoad, 1e-30F)
                                : 1;
  for (SpringModel& spring : explicitPart.springs) {
    spring.stiffness *= stiffnessKept;
    spring.damping *= dampingKept;
  }
  explicitPart.twist *= stiffnessKept;
  explicitPart.dampingTime *= dampingKept;
  return plan;
}

}  // namespace cloth
