#pragma once

#include <vector>

#include "surface/surface.hpp"

namespace cloth {

/// By particle: how deep it lies in a fold, from about 1 in one seen from the front to -1 in one seen from
/// the back. Less light from the sky gets in there.
void computeFolds(const Frame& frame, std::span<const glm::vec3> normals, std::vector<float>& folds);

}  // namespace cloth
