#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// The top of the panel, which never scrolls: files, play and pause, the history, and the mouse's tool.
void drawTransportPanel(App& app);
/// Undo, Redo and Save, in what is left of a row.
void drawEditButtons(App& app);

}  // namespace cloth
