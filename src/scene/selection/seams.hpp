// What a `Sew` line joins to what. It goes by the rest places, so that a saved pose is sewn as its scene was.
#pragma once

#include "scene/selection/selection_checks.hpp"

namespace cloth {

/// A particle of one run, and its match between two neighbours in the other. Each is numbered within its
/// sheet.
struct SeamMatch {
  int sheet = 0;
  int particle = 0;
  int otherSheet = 0;
  int from = 0;
  int to = 0;
  double share = 0;  ///< of the way from `from` to `to`
};

PlacedFault faultOfSeam(const Scene& scene, int sheet, const Seam& seam);

/// One for each particle of either run, but for an end that they share. Throws InputError if there is a
/// fault.
std::vector<SeamMatch> matchSeam(const Scene& scene, int sheet, const Seam& seam);

}  // namespace cloth
