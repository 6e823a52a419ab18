#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// The top of the panel, which never scrolls: files, play and pause, the history, and the mouse's tool.
void drawTransportPanel(App& app);

}  // namespace cloth
