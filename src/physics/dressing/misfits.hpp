// What has gone wrong with garments that have been put on, in words that name the panels.
#pragma once

#include <string>

#include "physics/dressing/figure.hpp"

namespace cloth {

/// `tangled` are the slots at which cloth passes through cloth or through an obstacle.
std::vector<std::string> misfitsOf(const Scene& scene, const State& state, const Figure& figure,
                                   std::span<const int> tangled);

}  // namespace cloth
