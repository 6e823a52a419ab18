#pragma once

#include "scene.hpp"

namespace cloth {

/// The one form that all ways of writing a scene share, and which the parser returns. Each set-up holds only
/// the lines that count, in a fixed order. The timeline is in stable time order, and each of its events that
/// belongs to a sheet names one.
Scene tidied(Scene scene);

}  // namespace cloth
