#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// Cards at the top of the scene: what a key did, an error, a blow-up, a file's progress, and the offer to
/// put back the edits that a reload replaced.
void drawNoticePanel(App& app);

}  // namespace cloth
