#pragma once

#include "viewer/app.hpp"

namespace cloth {

/// For the lines of the format that no slider stands for, such as `Stuck`: how each is made, and a button for
/// its tool. Returns whether the words match any.
bool drawLineMatches(App& app, std::string_view words);

}  // namespace cloth
