#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// What is drawn, and from where.
void drawDisplayPanel(App& app);

}  // namespace cloth
