#pragma once

#include "formats/assets.hpp"
#include "scene/builder/scene_builder.hpp"

namespace cloth {

/// Hands each line of `text`, which the diagnostics must know, to the builder.
void readLines(std::string_view text, SceneBuilder::Origin origin, AssetFinder& assets, SceneBuilder& builder,
               Diagnostics& diagnostics);

/// How many lines start with `At` or `Ramp`, at a glance.
std::size_t countTimedLines(std::string_view text);

}  // namespace cloth
