#pragma once

#include <vector>

#include "scene/edit.hpp"
#include "scene/obstacle.hpp"
#include "scene/sheet.hpp"
#include "scene/world.hpp"

namespace cloth {

/// Everything that a .cloth file says, with every default filled in. A plain value.
struct Scene {
  World world;
  std::vector<Sheet> sheets{1};
  std::vector<Obstacle> obstacles;
  std::vector<Event> timeline;  ///< by time; events at the same time apply in this order
  bool operator==(const Scene&) const = default;
};

}  // namespace cloth
