#pragma once

namespace cloth {

/// Every key and mouse gesture, over the middle of the window.
void drawHelpPanel();

}  // namespace cloth
