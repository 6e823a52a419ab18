// A quadtree over a grid, which finds the parts of the cloth that may touch.
#pragma once

#include <cstdlib>
#include <glm/vec2.hpp>
#include <vector>

#include "geometry/bounds.hpp"

namespace cloth {

/// A rectangle of the grid over one substep.
struct Patch {
  MovingBounds bounds;
  Bounds alongU;  ///< of the vectors from each particle to the next, linked or not, at the start and the end
  Bounds alongV;

  void add(const Patch& other) {
    bounds.add(other.bounds);
    alongU.add(other.alongU);
    alongV.add(other.alongV);
  }
};

/// Whether two patches that adjoin in the grid, or a patch and itself, are so little bent that their parts
/// which share no particle stay `clearance` apart.
bool isUnfolded(Patch a, const Patch& b, float clearance);

class PatchTree {
 public:
  /// Level 0 holds the leaves.
  struct Node {
    int level = 0;
    int u = 0;
    int v = 0;
    bool operator==(const Node&) const = default;
  };

  void resize(glm::ivec2 leaves);
  Patch& leaf(int u, int v) { return patches_[v * levels_[0].size.x + u]; }
  const Patch& leaf(int index) const { return patches_[index]; }
  /// Brings the levels above the leaves up to date.
  void refit();

  Node root() const { return {static_cast<int>(levels_.size()) - 1, 0, 0}; }
  const Patch& operator[](Node node) const { return patches_[indexOf(node)]; }
  /// For a leaf, its place in row order.
  int indexOf(Node node) const {
    return levels_[node.level].first + node.v * levels_[node.level].size.x + node.u;
  }

  template <typename Visit>
  void forEachChild(Node node, const Visit& visit) const {
    const glm::ivec2 size = levels_[node.level - 1].size;
    for (int v = 2 * node.v; v < std::min(2 * node.v + 2, size.y); ++v) {
      for (int u = 2 * node.u; u < std::min(2 * node.u + 2, size.x); ++u) visit(Node{node.level - 1, u, v});
    }
  }

  /// Calls visit(index) for each leaf that `accepts`, as it does all the patches above it.
  template <typename Accepts, typename Visit>
  void forEachLeaf(Node node, const Accepts& accepts, const Visit& visit) const {
    if ((*this)[node].bounds.start.empty() || !accepts((*this)[node])) return;
    if (node.level == 0) return visit(indexOf(node));
    forEachChild(node, [&](Node child) { forEachLeaf(child, accepts, visit); });
  }

 private:
  struct Level {
    glm::ivec2 size;
    int first;
  };
  std::vector<Level> levels_;
  std::vector<Patch> patches_;
};

/// Finds the pairs of leaves, one from each tree, that may come within `reach`. The trees may be the same.
template <typename Visit>
struct ClosePatches {
  const PatchTree& first;
  const PatchTree& second;

  float reach;
  float clearance;  ///< see isUnfolded
  Visit visit;

  void run() const { descend(first.root(), second.root()); }

 private:
  using Node = PatchTree::Node;

  bool adjoin(Node a, Node b) const {
    return &first == &second && std::abs(b.u - a.u) <= 1 && std::abs(b.v - a.v) <= 1;
  }
  void consider(Node a, Node b) const {
    if (!first[a].bounds.staysApart(second[b].bounds, reach)) descend(a, b);
  }
  void descend(Node a, Node b) const {
    if (adjoin(a, b) && isUnfolded(first[a], second[b], clearance)) return;
    if (a.level > b.level) return first.forEachChild(a, [&](Node child) { consider(child, b); });
    if (b.level > a.level) return second.forEachChild(b, [&](Node child) { consider(a, child); });
    if (a.level == 0) return visit(first.indexOf(a), second.indexOf(b));
    const bool itself = &first == &second && a == b;
    first.forEachChild(a, [&](Node childA) {
      if (first[childA].bounds.staysApart(second[b].bounds, reach)) return;
      second.forEachChild(b, [&](Node childB) {
        if (!itself || first.indexOf(childA) <= first.indexOf(childB)) consider(childA, childB);
      });
    });
  }
};

template <typename Visit>
ClosePatches(const PatchTree&, const PatchTree&, float, float, Visit) -> ClosePatches<Visit>;

}  // namespace cloth
