#include <algorithm>

#include "physics/solvers/yarn/stages.hpp"

namespace cloth {
namespace {

/// What explicit forces take of the limit of stability, which is (1 + 2 kLookAhead) h² ω² + 2 h c < 4 summed
/// over all that act at once.
struct ExplicitLoad {
  float stiffness = 0;
  float damping = 0;
  float total() const { return stiffness + damping; }
};

/// `mobility` is h²/m, and the elasticity's damping is per substep.
ExplicitLoad explicitLoadOf(const Elasticity& elasticity, const SheetModel& sheet, float mobility) {
  const float bending = 16 * (elasticity.bend[kAxisU] + elasticity.bend[kAxisV] + elasticity.twist);
  ExplicitLoad sum{bending, bending * elasticity.dampingTime};
  const float ofSpring = sheet.massByArea ? 8 : 4;  // a particle on the border has half the mass
  for (const SpringModel& spring : elasticity.springs) {
    sum.stiffness += ofSpring * spring.stiffness;
    sum.damping += ofSpring * spring.damping;
  }
  return {(1 + 2 * kLookAhead) * mobility * sum.stiffness, 2 * mobility * sum.damping};
}

/// Softens what does not fit, damping first. More substeps bring it back.
void fitToBudget(Elasticity& elasticity, ExplicitLoad load) {
  if (load.total() <= kExplicitBudget) return;
  const bool stiffnessFits = load.stiffness < kExplicitBudget;
  const float stiffnessKept = stiffnessFits ? 1 : kExplicitBudget / load.stiffness;
  const float dampingKept = stiffnessFits ? (kExplicitBudget - load.stiffness) / load.damping : 0;
  for (SpringModel& spring : elasticity.springs) {
    spring.stiffness *= stiffnessKept;
    spring.damping *= dampingKept;
  }
  elasticity.dampingTime *= dampingKept;
}

}  // namespace

SheetPlan planSheet(const SheetModel& sheet, float h) {
  SheetPlan plan{sheet.elasticity};
  Elasticity& part = plan.explicitPart;
  part.springs[kNearU] = part.springs[kNearV] = {};
  for (SpringModel& spring : part.springs) spring.damping /= h;
  part.dampingTime /= h;
  const float damping = part.dampingTime;
  const float mobility = h * h / sheet.innerMass;
  const auto load = [&] { return explicitLoadOf(part, sheet, mobility); };

  plan.solvesHinges = part.bend[kAxisU] + part.bend[kAxisV] > 0 && load().total() > kExplicitBudget;
  if (plan.solvesHinges) part.bend = {0, 0};
  if (load().stiffness > kExplicitBudget) {
    plan.twistResponse = std::min(h * h * part.twist * (1 + damping), kStiffestHinge * sheet.innerMass);
    part.twist = 0;
  }
  fitToBudget(part, load());

  if (part.shear > 0) {
    plan.shearDamping = std::clamp(kStiffestDampedShear / (mobility * part.shear) - 1, 0.0F, damping);
    plan.shearResponse =
        h * h * part.shear * (1 + plan.shearDamping) / (1 - kSharedWithShear * load().total() / 4);
  }
  return plan;
}

}  // namespace cloth
