#pragma once

#include <array>
#include <string>
#include <string_view>

#include "viewer/compare/comparison.hpp"

namespace cloth {

struct PlotChoice {
  const char* name;
  const char* title;
  double RunReading::*quantity;
  bool logarithmic;
  bool shown = true;
};

using PlotChoices = std::array<PlotChoice, 3>;

inline constexpr PlotChoices kUsualPlots{{
    {"energy", "Energy, J", &RunReading::energy, false},
    {"error", "Error, as a distance", &RunReading::error, true},
    {"evaluations", "Force evaluations so far", &RunReading::evaluations, false},
}};

/// Reads a list such as "energy, log error", or "none". Throws InputError.
PlotChoices parsePlots(std::string_view text);
std::string printPlots(const PlotChoices& plots);

}  // namespace cloth
