#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace cloth {

/// For each vertex, the one that stands for all within `tolerance` of its place: itself or an earlier one.
/// Only those that `takesPart` flags are joined. It takes linear time.
std::vector<std::uint32_t> weldVertices(std::span<const glm::dvec3> places,
                                        const std::vector<bool>& takesPart, double tolerance);

}  // namespace cloth
