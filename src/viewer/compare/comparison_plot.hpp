#pragma once

#include <imgui.h>

#include "viewer/compare/plot_choice.hpp"
#include "viewer/compare/screen_area.hpp"

namespace cloth {

/// That of its name and of its curves.
ImU32 colourOfRun(std::size_t run);

/// Draws a quantity against time, with a curve for each run. Under the pointer it gives their values.
void drawComparisonPlot(ImDrawList& list, const ScreenArea& area, const ComparisonState& state,
                        const PlotChoice& plot);

}  // namespace cloth
