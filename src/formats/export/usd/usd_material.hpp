#pragma once

#include <glm/vec4.hpp>
#include <string>

namespace cloth {

/// A UsdPreviewSurface named "material", as a child of the prim at `parent`. `image` is a file, or empty.
std::string usdMaterial(std::string_view parent, glm::dvec4 linearColor, std::string_view image = {},
                        bool tiles = false);

}  // namespace cloth
