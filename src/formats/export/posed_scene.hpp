#pragma once

#include <span>

#include "engine/frame.hpp"

namespace cloth {

/// A scene that starts where `frame` is: its parameters, positions, pins, broken links and obstacles.
/// Of `timeline`, what is still to come is kept, counted from the frame's time.
Scene posedScene(const Frame& frame, std::span<const Event> timeline = {});

}  // namespace cloth
