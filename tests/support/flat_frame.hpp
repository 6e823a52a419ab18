// Frames made by hand, for tests of what reads them.
#pragma once

#include "engine/frame.hpp"

namespace cloth {

/// The scene's sheets, flat and whole. Set-up lines are passed over.
inline Frame flatFrame(const Scene& scene) {
  Topology topology;
  Frame frame;
  for (const Sheet& sheet : scene.sheets) {
    topology.grids.push_back(
        {sheet.size.x, sheet.size.y, static_cast<int>(topology.links.size()), sheet.size.x});
    const auto kept = [&](int u, int v) {
      return u >= 0 && v >= 0 && u < sheet.size.x && v < sheet.size.y && sheet.contains(u, v);
    };
    Selection{}.forEach(sheet.size, [&](int u, int v) {
      const int sides = 1 * kept(u - 1, v) + 2 * kept(u + 1, v) + 4 * kept(u, v - 1) + 8 * kept(u, v + 1);
      topology.links.push_back({static_cast<std::uint8_t>(kept(u, v) ? Links::kExists + sides : 0)});
      const glm::dvec2 along = glm::dvec2(u, v) * sheet.spacing();
      frame.positions.emplace_back(sheet.base + along.x * sheet.axisU + along.y * sheet.axisV);
    });
  }
  for (const Obstacle& obstacle : scene.obstacles) frame.obstacles.push_back(poseAt(obstacle, 0));
  frame.scene = std::make_shared<Scene>(scene);
  frame.topology = std::make_shared<Topology>(topology);
  return frame;
}

/// Breaks one link of the first sheet.
inline void tearFrame(Frame& frame, int u, int v, Side side) {
  Topology topology = *frame.topology;
  breakLink(topology.links, topology.grids[0], topology.grids[0].at(u, v), side);
  frame.topology = std::make_shared<Topology>(topology);
}

}  // namespace cloth
