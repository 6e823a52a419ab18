#pragma once

#include "scene/scene.hpp"

namespace cloth {

/// Gives the sheet the fabric's density, stiffnesses, damping and colours, in place of its springs.
void weave(Sheet& sheet, Fabric fabric);

/// In a file with a `Fabric` or a `Shape` line every sheet has a fabric, and any scene must print as a file.
/// So this names cotton for those that have none, and leaves their material as it is.
void nameEveryFabric(Scene& scene);

/// What a file with a `Fabric` line starts from: SI units, and a square metre of cotton.
Scene fabricDefaults();

}  // namespace cloth
