#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "physics/solvers/yarn/solver_error.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/solvers/yarn/solver_error_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

std::vector<LinkId> outliersOfRows(const YarnSubstep& substep, const Block& rows, const SheetModel& sheet) {
  const Predicted predicted{reader(substep.state.position), reader(substep.displacement)};
  const std::uint8_t* elements = substep.model.elements.data();
  const std::array<int, 2> next{1, sheet.grid.stride};
  const glm::vec2 shortest = sheet.spacing * (1 + kOutlierError);
  const std::array<Vec, 2> least{splat(shortest.x * shortest.x), splat(shortest.y * shortest.y)};
  std::vector<LinkId> outliers;
  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Flags flags(elements + slot);
    const Vec3 self = predicted[slot];
    const auto check = [&](int axis) CLOTH_INLINE {
      const Vec squared = square(predicted[slot + next[axis]] - self);
      const Mask isLong = hn::And(squared > least[axis], flags.has(kNearU + axis));
      if (HWY_LIKELY(hn::AllFalse(Tag(), isLong))) return;
      const Vec allowed =
          load(&substep.memory.strain.length[axis][slot]) + splat(kOutlierError * sheet.spacing[axis]);
      forEachLane(hn::And(isLong, squared > allowed * allowed), [&](int lane) {
        outliers.push_back({static_cast<int>(slot) + lane, axis});
      });
    };
    check(kAxisU);
    check(kAxisV);
  });
  return outliers;
}

ErrorSums errorSumsOfRows(const Model& model, const State& state, const ElasticStrain& strain, glm::vec3 down,
                          const Block& rows, const SheetModel& sheet) {
  const Reader position = reader(state.position);
  Vec stretchError = zero();
  for (const int axis : {kAxisU, kAxisV}) {
    if (!sheet.elasticity.springs[kNearU + axis].acts()) continue;
    const int next = sheet.grid.offset(forwardSide(axis));
    const Vec rest = splat(sheet.spacing[axis]);
    const Vec perRest = splat(1 / sheet.spacing[axis]);
    forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
      const Vec excess =
          length(position.between(slot, slot + next)) - hn::Max(load(&strain.length[axis][slot]), rest);
      const Vec error =
          where(Flags(&model.elements[slot]).has(kNearU + axis), hn::Max(excess, zero())) * perRest;
      stretchError = hn::MulAdd(error, error, stretchError);
    });
  }

  Vec shearError = zero();
  Vec shear = zero();
  // Tethers hold the bias over long distances too, so a tethered sheet need not pay for exact shear.
  if (sheet.elasticity.shear > 0 && (sheet.limit == 0 || state.pins.empty())) {
    const Vec perArea = splat(1 / sheet.cellArea());
    forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
      const Mask exists = Flags(&model.elements[slot]).has(kCell);
      const Vec elastic = where(exists, load(&strain.shear[slot]));
      const Vec cosine = hn::MulSub(cellShape(position, slot, sheet.grid.stride).yarnProduct, perArea,
                                    splat(sheet.restCosine));
      const Vec error = where(exists, cosine - elastic);
      shearError = hn::MulAdd(error, error, shearError);
      shear = hn::MulAdd(elastic, elastic, shear);
    });
  }

  const Vec none = splat(std::numeric_limits<float>::lowest());
  Vec below = none;
  Vec above = none;
  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Mask linked = Flags(&state.links[slot]).any(Links::kExists - 1);
    const Vec depth = dot(position[slot], splat(down));
    below = hn::Max(below, hn::IfThenElse(linked, depth, none));
    above = hn::Max(above, hn::IfThenElse(linked, hn::Neg(depth), none));
  });
  return {{sumOfLanes(stretchError), sumOfLanes(shearError), sumOfLanes(shear)},
          {maxOfLanes(below), maxOfLanes(above)}};
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(outliersOfRows);
HWY_EXPORT(errorSumsOfRows);

std::vector<std::vector<LinkId>> findOutliers(const YarnSubstep& substep) {
  return substep.model.mapRows([&](const Block& rows, const SheetModel& sheet) {
    return HWY_DYNAMIC_DISPATCH(outliersOfRows)(substep, rows, sheet);
  });
}

std::vector<SheetErrors> measureErrors(const Model& model, const State& state, const ElasticStrain& strain,
                                       glm::vec3 gravity) {
  const glm::vec3 down = gravity == glm::vec3(0) ? gravity : glm::normalize(gravity);
  const std::vector<ErrorSums> blocks = model.mapRows([&](const Block& rows, const SheetModel& sheet) {
    return HWY_DYNAMIC_DISPATCH(errorSumsOfRows)(model, state, strain, down, rows, sheet);
  });
  std::vector<ErrorSums> sums(model.sheets.size());
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    ErrorSums& sum = sums[model.blocks[kAxisU][block].sheet];
    sum = {sum.squares + blocks[block].squares, glm::max(sum.furthest, blocks[block].furthest)};
  }
  std::vector<SheetErrors> errors;
  for (std::size_t sheet = 0; sheet < sums.size(); ++sheet) {
    const auto& [squares, furthest] = sums[sheet];
    const glm::dvec3 mean = squares / double(model.sheets[sheet].grid.count());
    errors.push_back({std::sqrt(mean.x / 2), std::sqrt(mean.y), std::sqrt(mean.z),
                      std::max(furthest.x + furthest.y, 0.0)});
  }
  return errors;
}

}  // namespace cloth
#endif
