#pragma once

#include <glm/common.hpp>
#include <iterator>
#include <utility>

namespace cloth {

/// The lowest and the highest corner of the box around some points, of which there must be one.
template <typename Points>
auto boxAround(const Points& points) {
  std::pair box(*std::begin(points), *std::begin(points));
  for (const auto& point : points) box = {glm::min(box.first, point), glm::max(box.second, point)};
  return box;
}

}  // namespace cloth
