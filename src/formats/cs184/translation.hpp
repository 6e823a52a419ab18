// Scenes of Berkeley's CS184 ClothSim project, by translation into lines.
#pragma once

#include "scene/builder/scene_builder.hpp"

namespace cloth {

/// Adds the lines that `json`, which the diagnostics must know, stands for.
void translateCs184(std::string_view json, SceneBuilder& builder, Diagnostics& diagnostics);

}  // namespace cloth
