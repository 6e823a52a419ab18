#include <algorithm>
#include <cmath>
#include <numeric>

#include "geometry/bounds.hpp"
#include "physics/model/field_math.hpp"
#include "physics/model/mesh_edges.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/model/field_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

HWY_INLINE Vec3 sumOf(std::span<const Term> terms, std::ptrdiff_t slot) {
  Vec3 sum = zero3();
  for (const Term& term : terms) sum = addScaled(sum, reader(*term.field)[slot], splat(term.scale));
  return sum;
}

}  // namespace

void combineRows(const Block& rows, const Grid& grid, Field3& to, std::span<const Term> terms) {
  const Writer out = writer(to);
  forEachVector(rows, grid,
                [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE { out.set(slot, sumOf(terms, slot)); });
}

float largestOfRows(const Block& rows, const Grid& grid, std::span<const Term> terms) {
  Vec largest = zero();
  Vec poison = zero();  // Max drops a NaN, but a sum keeps it
  forEachVector(rows, grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Vec3 sum = sumOf(terms, slot);
    largest = hn::Max(largest, dot(sum, sum));
    poison = poison + dot(sum, sum);
  });
  return std::isfinite(sumOfLanes(poison)) ? std::sqrt(maxOfLanes(largest))
                                           : std::numeric_limits<float>::infinity();
}

double massDotOfRows(const Block& rows, const Grid& grid, const float* inverseMass, const Field3& a,
                     const Field3& b) {
  Vec sum = zero();
  forEachVector(rows, grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Vec w = load(inverseMass + slot);
    sum = sum + where(w > zero(), dot(reader(a)[slot], reader(b)[slot]) / w);
  });
  return sumOfLanes(sum);
}

void displaceRows(const Block& rows, const Grid& grid, const Field3& displacement, State& state) {
  const Reader moved = reader(displacement);
  const Writer position = writer(state.position);
  const Writer roundoff = writer(state.roundoff);
  forEachVector(rows, grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Vec3 owed = moved[slot] + roundoff[slot];
    const Vec3 before = position[slot];
    const Vec3 after = before + owed;
    position.set(slot, after);
    roundoff.set(slot, owed - (after - before));
  });
}

Extent extentOfRows(const Block& rows, const Grid& grid, const State& state) {
  const Reader position = reader(state.position);
  const Reader velocity = reader(state.velocity);
  const Links* links = state.links.data();
  Extent extent;
  std::array<Vec, 3> low{splat(extent.low.x), splat(extent.low.y), splat(extent.low.z)};
  std::array<Vec, 3> high{splat(extent.high.x), splat(extent.high.y), splat(extent.high.z)};
  Vec poison = zero();
  forEachVector(rows, grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Mask exists = Flags(links + slot).test(Links::kExists);
    const Vec3 at = position[slot];
    const auto include = [&](int axis, Vec x) CLOTH_INLINE {
      low[axis] = hn::Min(low[axis], hn::IfThenElse(exists, x, splat(std::numeric_limits<float>::max())));
      high[axis] =
          hn::Max(high[axis], hn::IfThenElse(exists, x, splat(std::numeric_limits<float>::lowest())));
    };
    include(0, at.x);
    include(1, at.y);
    include(2, at.z);
    poison = hn::Or(poison, dot(at + velocity[slot], zero3()));
  });
  for (int axis = 0; axis < 3; ++axis) {
    extent.low[axis] = -maxOfLanes(hn::Neg(low[axis]));
    extent.high[axis] = maxOfLanes(high[axis]);
  }
  extent.finite = sumOfLanes(poison) == 0;
  return extent;
}

LinkExtremes linkExtremesOfRows(const Block& rows, const SheetModel& sheet, const State& state) {
  const Links* links = state.links.data();
  const int stride = sheet.grid.stride;
  const auto largestDifferences = [&](Reader field) {
    Vec alongU = zero();
    Vec alongV = zero();
    forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
      const Flags flags(links + slot);
      alongU = hn::Max(alongU, where(flags.has(Side::Right), square(field.between(slot, slot + 1))));
      alongV = hn::Max(alongV, where(flags.has(Side::Up), square(field.between(slot, slot + stride))));
    });
    return glm::vec2(std::sqrt(maxOfLanes(alongU)), std::sqrt(maxOfLanes(alongV)));
  };
  const auto larger = [](glm::vec2 both) { return std::max(both.x, both.y); };
  const glm::vec2 length = largestDifferences(reader(state.position));
  const glm::vec2 speed = largestDifferences(reader(state.velocity));
  return {larger(length), larger(speed), larger(length / sheet.spacing), larger(speed / sheet.spacing)};
}

std::vector<int> overstretchedInRows(const Block& rows, const SheetModel& sheet, const State& state,
                                     const ElasticStrain* strain, int axis) {
  std::vector<int> slots;
  if (sheet.breakingLength[axis] == 0) return slots;
  const Side side = forwardSide(axis);
  const int next = sheet.grid.offset(side);
  const Vec allowed = splat(sheet.breakingLength[axis] * sheet.breakingLength[axis]);
  const Reader position = reader(state.position);
  const bool knowsTension = strain != nullptr && sheet.elasticity.springs[kNearU + axis].acts();
  const float* known = knowsTension ? strain->length[axis].data() : nullptr;
  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    const Vec squared = known != nullptr ? load(known + slot) * hn::Abs(load(known + slot))
                                         : square(position.between(slot, slot + next));
    const Mask tears = hn::And(Flags(&state.links[slot]).has(side), squared > allowed);
    forEachLane(tears, [&](int lane) { slots.push_back(static_cast<int>(slot) + lane); });
  });
  return slots;
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(combineRows);
HWY_EXPORT(largestOfRows);
HWY_EXPORT(massDotOfRows);
HWY_EXPORT(displaceRows);
HWY_EXPORT(extentOfRows);
HWY_EXPORT(linkExtremesOfRows);
HWY_EXPORT(overstretchedInRows);

namespace {

LinkExtremes mostOfBoth(const LinkExtremes& a, const LinkExtremes& b) {
  return {std::max(a.length, b.length), std::max(a.speed, b.speed), std::max(a.stretch, b.stretch),
          std::max(a.strainRate, b.strainRate)};
}

/// An edge counts as at least a spacing long, or the shortest would always look suspect.
LinkExtremes edgeExtremesOf(const MeshModel& mesh, const State& state) {
  const auto spacing = static_cast<float>(mesh.mesh->spacing);
  Float4 most = splat(0.0F);
  forEachEdge(mesh, [&](int from, int to, float rest) {
    const glm::vec3 edge = state.position[to] - state.position[from];
    const glm::vec3 rate = state.velocity[to] - state.velocity[from];
    const float unit = std::max(rest, spacing) * std::max(rest, spacing);
    const Float4 squares{glm::dot(edge, edge), glm::dot(rate, rate), glm::dot(edge, edge),
                         glm::dot(rate, rate)};
    most = greater(most, squares / Float4{1, 1, unit, unit});
  });
  return {std::sqrt(most[0]), std::sqrt(most[1]), std::sqrt(most[2]), std::sqrt(most[3])};
}

}  // namespace

void combine(const Model& model, Field3& to, std::span<const Term> terms) {
  model.forEach(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(combineRows)(rows, sheet.grid, to, terms);
  });
}

float largestInSpacings(const Model& model, std::span<const Term> terms) {
  return std::ranges::max(model.map(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    return HWY_DYNAMIC_DISPATCH(largestOfRows)(rows, sheet.grid, terms) / sheet.finestSpacing;
  }));
}

double massDot(const Model& model, const Field3& a, const Field3& b) {
  const std::vector<double> sums = model.map(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    return HWY_DYNAMIC_DISPATCH(massDotOfRows)(rows, sheet.grid, model.inverseMass.data(), a, b);
  });
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

void addDisplacement(const Model& model, const Field3& displacement, State& state) {
  model.forEach(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    HWY_DYNAMIC_DISPATCH(displaceRows)(rows, sheet.grid, displacement, state);
  });
}

Extent extentOf(const Model& model, const State& state) {
  Extent whole;
  for (const Extent& part : model.map(model.allRows, [&](const Block&rows, const SheetModel&sheet) {
         return HWY_DYNAMIC_DISPATCH(extentOfRows)(rows, sheet.grid, state);
       })) {
    whole = {glm::min(whole.low, part.low), glm::max(whole.high, part.high), whole.finite && part.finite};
  }
  return whole;
}

LinkExtremes linkExtremesOf(const Model& model, const State& state) {
  LinkExtremes most;
  for (const LinkExtremes& part : model.mapRows([&](const Block&rows, const SheetModel&sheet) {
         return HWY_DYNAMIC_DISPATCH(linkExtremesOfRows)(rows, sheet, state);
       })) {
    most = mostOfBoth(most, part);
  }
  for (const SheetModel& sheet : model.sheets) {
    if (sheet.mesh) most = mostOfBoth(most, edgeExtremesOf(*sheet.mesh, state));
  }
  return most;
}

void tearLinks(const Model& model, const ElasticStrain* strain, State& state) {
  const auto canTear = [](const SheetModel& sheet) {
    return sheet.breakingLength[kAxisU] + sheet.breakingLength[kAxisV] > 0;
  };
  if (std::ranges::none_of(model.sheets, canTear)) return;
  for (const int axis : {kAxisU, kAxisV}) {
    const auto torn = model.mapRows([&](const Block& rows, const SheetModel& sheet) {
      return HWY_DYNAMIC_DISPATCH(overstretchedInRows)(rows, sheet, state, strain, axis);
    });
    for (std::size_t block = 0; block < torn.size(); ++block) {
      const Grid& grid = state.grids[model.blocks[kAxisU][block].sheet];
      for (const int slot : torn[block]) state.breakLink(grid, slot, forwardSide(axis));
    }
  }
}

}  // namespace cloth
#endif
