#pragma once

#include "scene/scene.hpp"

namespace cloth {

/// Gives the sheet the fabric's density, stiffnesses, damping and colours, in place of its springs.
void weave(Sheet& sheet, Fabric fabric);

/// What a file with a `Fabric` line starts from: SI units, and a square metre of cotton.
Scene fabricDefaults();

}  // namespace cloth
