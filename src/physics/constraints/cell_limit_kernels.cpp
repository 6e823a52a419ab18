#include <algorithm>
#include <cmath>

#include "physics/constraints/cell_limit.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/constraints/cell_limit_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/model/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {
namespace {

/// A cell's two diagonals, and the metric of two directions that are orthonormal at rest.
struct CellStrain {
  Vec3 rising;   ///< from (u, v) to (u + 1, v + 1)
  Vec3 falling;  ///< from (u, v + 1) to (u + 1, v)
  Vec halfDifference;
  Vec product;
  Vec radius;          ///< of Mohr's circle
  Vec squaredStretch;  ///< the larger eigenvalue
};

/// A line in a cell, as a sum of its diagonals.
struct CellLine {
  Vec ofRising;
  Vec ofFalling;
};

class StrainGauge {
 public:
  HWY_INLINE explicit StrainGauge(const SheetModel& sheet) : stride_(sheet.grid.stride) {
    const glm::vec2 perEdge = 0.5F / sheet.spacing;
    const float sine = std::sqrt(std::max(1 - sheet.restCosine * sheet.restCosine, 1e-6F));
    const float lean = sheet.restCosine * perEdge.x;
    along_ = splat(perEdge.x);
    across_ = {splat((perEdge.y - lean) / sine), splat((-perEdge.y - lean) / sine)};
  }

  HWY_INLINE CellStrain at(const Predicted& positions, std::ptrdiff_t slot) const {
    const Vec3 rising = positions.between(slot, slot + stride_ + 1);
    const Vec3 falling = positions.between(slot + stride_, slot + 1);
    const Vec3 first = (rising + falling) * along_;
    const Vec3 second = addScaled(rising * across_.ofRising, falling, across_.ofFalling);
    const Vec secondSquared = dot(second, second);
    const Vec half = (dot(first, first) - secondSquared) * splat(0.5F);
    const Vec product = dot(first, second);
    const Vec radius = hn::Sqrt(hn::MulAdd(half, half, hn::MulAdd(product, product, splat(kRoundest))));
    return {rising, falling, half, product, radius, secondSquared + half + radius};
  }

  /// The most stretched line, at any length.
  HWY_INLINE CellLine mostStretched(const CellStrain& strain) const {
    const Mask nearerFirst = strain.halfDifference >= zero();
    const Vec major = strain.radius + hn::Abs(strain.halfDifference);
    const Vec first = hn::IfThenElse(nearerFirst, major, strain.product) * along_;
    const Vec second = hn::IfThenElse(nearerFirst, strain.product, major);
    return {hn::MulAdd(second, across_.ofRising, first), hn::MulAdd(second, across_.ofFalling, first)};
  }

 private:
  /// Gives a cell that is stretched evenly a direction too.
  static constexpr float kRoundest = 1e-14F;

  std::ptrdiff_t stride_;
  Vec along_;
  CellLine across_;
};

}  // namespace

/// Shortens the cells of every other row along their most stretched lines. Such rows share no particle.
void shortenCellRows(int parity, const Block& rows, const Model& model, const State& state,
                     float allowedRatio, Field3& displacement) {
  const SheetModel& sheet = model.sheets[rows.sheet];
  const int up = sheet.grid.stride;
  const Predicted predicted{reader(state.position), reader(displacement)};
  const Writer moved = writer(displacement);
  const float* inverseMass = model.inverseMass.data();
  const std::uint8_t* elements = model.elements.data();
  const StrainGauge gauge(sheet);
  const Vec allowed = splat(allowedRatio);

  // Each cell's pulls along its diagonals, by u, after a zero for the cell before the first.
  const std::ptrdiff_t gap = kLanes + up;
  float* memory = threadScratch(6 * gap);
  const Writer rising{memory + kLanes, gap};
  const Writer falling{memory + kLanes + 3 * gap, gap};
  rising.set(-kLanes, zero3());
  falling.set(-kLanes, zero3());

  for (int v = rows.begin + parity; v < std::min(rows.end, sheet.grid.sizeV - 1); v += 2) {
    const Block row{rows.sheet, v, v + 1};
    bool pulls = false;
    forEachVector(row, sheet.grid, [&](std::ptrdiff_t slot, int u, int) CLOTH_INLINE {
      const CellStrain strain = gauge.at(predicted, slot);
      const Mask tooLong =
          hn::And(strain.squaredStretch > allowed * allowed, Flags(elements + slot).has(kCell));
      if (hn::AllFalse(Tag(), tooLong)) {
        rising.set(u, zero3());
        falling.set(u, zero3());
        return;
      }
      pulls = true;
      const auto [p, q] = gauge.mostStretched(strain);
      const auto w = [&](int offset) CLOTH_INLINE { return load(inverseMass + slot + offset); };
      // The next cells of the row pull on the same particles at the same time, the more so the nearer the
      // line is to a yarn.
      const Vec shared = hn::Abs(p * q);
      const Vec give =
          hn::MulAdd(hn::MulAdd(p, p, shared), w(0) + w(up + 1), hn::MulAdd(q, q, shared) * (w(1) + w(up)));
      const Vec stretch = hn::Sqrt(strain.squaredStretch);
      const Vec strength = where(hn::And(tooLong, give > zero()), (stretch - allowed) / (stretch * give));
      const Vec3 pull = addScaled(strain.rising * p, strain.falling, q) * strength;
      rising.set(u, pull * p);
      falling.set(u, pull * q);
    });
    if (!pulls) continue;
    forEachVector(row, sheet.grid, [&](std::ptrdiff_t slot, int u, int) CLOTH_INLINE {
      moved.set(slot, addScaled(moved[slot], rising[u] - falling[u - 1], load(inverseMass + slot)));
      moved.set(slot + up,
                addScaled(moved[slot + up], falling[u] - rising[u - 1], load(inverseMass + slot + up)));
    });
  }
}

float worstCellOfRows(const Model& model, const State& state, const Block& rows, const Field3& displacement) {
  const SheetModel& sheet = model.sheets[rows.sheet];
  const Predicted predicted{reader(state.position), reader(displacement)};
  const StrainGauge gauge(sheet);
  Vec worst = zero();
  forEachVector(rows, sheet.grid, [&](std::ptrdiff_t slot, int, int) CLOTH_INLINE {
    worst = hn::Max(worst,
                    where(Flags(&model.elements[slot]).has(kCell), gauge.at(predicted, slot).squaredStretch));
  });
  return std::sqrt(maxOfLanes(worst));
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(shortenCellRows);
HWY_EXPORT(worstCellOfRows);

void shortenCells(const Model& model, const State& state, std::span<const float> allowedRatios,
                  Field3& displacement) {
  for (const int parity : {0, 1}) {
    model.forEachBlock(kAxisU, [&](const Block& rows, const SheetModel& sheet) {
      if (sheet.limit == 0) return;
      const float allowedRatio = allowedRatios[rows.sheet];
      HWY_DYNAMIC_DISPATCH(shortenCellRows)(parity, rows, model, state, allowedRatio, displacement);
    });
  }
}

float worstCellRatio(const Model& model, const State& state, const Block& rows, const Field3& displacement) {
  return HWY_DYNAMIC_DISPATCH(worstCellOfRows)(model, state, rows, displacement);
}

}  // namespace cloth
#endif
