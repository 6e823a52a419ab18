// A bounding-volume tree over any list of boxes.
#pragma once

#include <span>
#include <vector>

#include "geometry/bounds.hpp"

namespace cloth {

class BoxTree {
 public:
  /// Empty boxes are left out.
  void build(std::span<const Bounds> boxes);
  /// Follows the same boxes to other places.
  void refit(std::span<const Bounds> boxes);

  Bounds bounds() const { return nodes_.empty() ? Bounds{} : nodes_[0].bounds; }

  /// Calls visit(index) for each box that `accepts` takes, as it does the boxes around it.
  template <typename Accepts, typename Visit>
  void forEach(const Accepts& accepts, const Visit& visit) const {
    for (std::size_t index = 0; index < nodes_.size();) {
      const Node& node = nodes_[index];
      const bool accepted = accepts(node.bounds);
      if (accepted && node.size == 1) visit(node.box);
      index += accepted ? 1 : node.size;
    }
  }

  /// Calls visit(index) for the boxes that overlap `region`, which visit may shrink.
  template <typename Visit>
  void forEachIn(const Bounds& region, const Visit& visit) const {
    forEach([&](const Bounds& box) { return box.overlaps(region); }, visit);
  }

 private:
  /// In depth-first order: a node's subtree is the `size` nodes from itself on.
  struct Node {
    Bounds bounds;
    int size = 1;
    int box = 0;
  };
  struct Item {
    glm::vec3 centre;
    int box;
  };

  void split(std::span<Item> items);

  std::vector<Node> nodes_;
};

}  // namespace cloth
