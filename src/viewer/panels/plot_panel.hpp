#pragma once

#include "viewer/run/snapshot.hpp"

namespace cloth {

/// Energy, stretch and substeps over time, and where a step's time goes.
void drawPlotPanel(const Snapshot& now);

}  // namespace cloth
