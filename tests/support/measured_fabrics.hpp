// Nine woven fabrics from Tables 1 to 3 of Petrak, Mahnić Naglić, Rogale and Geršak, "Analysis of Polygonal
// Computer Model Parameters and Influence on Fabric Drape Simulation", Materials 14:6259 (2021), CC BY 4.0.
// The figures are from a third party's transcription. The KES weft bending of F6 and F7 stands there ten
// times as high, which we take for a misplaced decimal point, because their FAST figures are balanced.
#pragma once

#include <fmt/format.h>

#include <array>
#include <glm/vec2.hpp>
#include <string>

namespace cloth::testing {

/// Pairs are for warp and weft.
struct MeasuredFabric {
  const char* name;
  double gramsPerSquareMetre;
  glm::dvec2 stretchPercent;  ///< at 98.07 N/m
  double shear;               ///< N/m
  glm::dvec2 cantileverBend;  ///< µN·m, from the overhang of a strip (FAST)
  glm::dvec2 pureBend;        ///< µN·m, the slope of moment against curvature (KES-FB2)
  double drape;               ///< Cusick's coefficient, the mean of five specimens

  /// As .cloth text, with `bend` in µN·m.
  std::string lines(glm::dvec2 bend) const {
    const glm::dvec2 stretch = 9807.0 / stretchPercent;
    return fmt::format(
        "Fabric cotton\nDensity {}\nStretch u {}\nStretch v {}\nShear {}\nBend u {}\nBend v {}\n",
        gramsPerSquareMetre / 1000, stretch.x, stretch.y, shear, 1e-6 * bend.x, 1e-6 * bend.y);
  }
};

inline constexpr std::array<MeasuredFabric, 9> kMeasuredFabrics{{
    {"F1", 135.2, {1.1, 3.9}, 23, {4.5, 1.9}, {1.95, 0.61}, 0.222},
    {"F2", 83.7, {1.6, 18.0}, 16, {2.1, 1.1}, {0.85, 0.33}, 0.227},
    {"F3", 286.1, {11.9, 11.7}, 27, {7.7, 6.3}, {2.97, 2.40}, 0.285},
    {"F4", 161.8, {1.4, 4.9}, 33, {7.6, 3.9}, {3.24, 1.61}, 0.319},
    {"F5", 178.7, {4.9, 5.9}, 24, {5.7, 5.3}, {2.14, 2.00}, 0.348},
    {"F6", 159.8, {6.5, 5.1}, 24, {9.1, 9.3}, {3.62, 3.98}, 0.403},
    {"F7", 178.1, {3.2, 3.4}, 38, {11.9, 9.8}, {5.32, 4.44}, 0.442},
    {"F8", 253.4, {1.6, 10.6}, 60, {32.1, 10.3}, {7.43, 3.70}, 0.548},
    {"F9", 366.8, {1.5, 2.8}, 67, {94.3, 23.4}, {33.54, 9.89}, 0.647},
}};

}  // namespace cloth::testing
