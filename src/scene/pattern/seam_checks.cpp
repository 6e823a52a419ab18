#include "scene/pattern/seam_checks.hpp"

#include <fmt/format.h>

#include <set>

namespace cloth {

std::optional<std::string> doubtOfSeams(const Garment& garment) {
  // Dressmakers gather up to about three times. Below the length, in metres, rounding decides the ratio.
  constexpr double kFullestGather = 5;
  constexpr double kLeastExcess = 0.05;
  const Pattern& pattern = *garment.pattern;
  const auto lengthOf = [&](EdgeOfPanel at) {
    return pattern.panels[at.panel].edges[at.edge].curve.length();
  };
  std::set<std::pair<int, int>> sewn;
  for (const PatternStitch& stitch : pattern.stitches) {
    for (const EdgeOfPanel side : stitch.sides) {
      if (!sewn.emplace(side.panel, side.edge).second)
        return fmt::format("{} is in more than one stitch, so it may pucker", pattern.describe(side));
    }
    auto [longer, shorter] = stitch.sides;
    if (lengthOf(longer) < lengthOf(shorter)) std::swap(longer, shorter);
    if (lengthOf(longer) > kFullestGather * lengthOf(shorter) + kLeastExcess) {
      return fmt::format("{} is {:.3g} m long, and can hardly be gathered onto the {:.3g} m of {}",
                         pattern.describe(longer), lengthOf(longer), lengthOf(shorter),
                         pattern.describe(shorter));
    }
  }
  return std::nullopt;
}

}  // namespace cloth
