#include "geometry/box_tree.hpp"

#include <cmath>

namespace cloth {

void BoxTree::build(std::span<const Bounds> boxes) {
  std::vector<Item> items;
  for (int box = 0; box < std::ssize(boxes); ++box) {
    const glm::vec3 centre = boxes[box].centre();
    if (!boxes[box].empty() && std::isfinite(centre.x + centre.y + centre.z)) items.push_back({centre, box});
  }
  nodes_.clear();
  nodes_.reserve(2 * items.size());
  if (!items.empty()) split(items);
  refit(boxes);
}

void BoxTree::split(std::span<Item> items) {
  nodes_.push_back({{}, 2 * static_cast<int>(items.size()) - 1, items[0].box});
  if (items.size() == 1) return;
  Bounds centres;
  for (const Item& item : items) centres.add(toFloat4(item.centre));
  const int axis = centres.longestAxis();
  const auto half = std::ssize(items) / 2;
  std::ranges::nth_element(items, items.begin() + half, {},
                           [=](const Item& item) { return item.centre[axis]; });
  split(items.first(half));
  split(items.subspan(half));
}

void BoxTree::refit(std::span<const Bounds> boxes) {
  for (std::size_t index = nodes_.size(); index-- > 0;) {
    Node& node = nodes_[index];
    node.bounds = node.size == 1 ? boxes[node.box] : nodes_[index + 1].bounds;
    if (node.size > 1) node.bounds.add(nodes_[index + 1 + nodes_[index + 1].size].bounds);
  }
}

}  // namespace cloth
