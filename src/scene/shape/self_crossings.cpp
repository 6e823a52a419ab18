#include "scene/shape/self_crossings.hpp"

#include "geometry/box_tree.hpp"
#include "geometry/proximity.hpp"

namespace cloth {
namespace {

/// Neighbours in the list share a leaf, since to build and descend the tree costs more than to compare boxes.
constexpr int kTrianglesPerLeaf = 8;
/// Keeps the time linear. A sound mesh needs about two.
constexpr std::int64_t kLeafPairsPerTriangle = 64;

class CrossingCounter {
 public:
  explicit CrossingCounter(const ShapedMesh& shaped)
      : cloth_(shaped.cloth), firstSides_(cloth_.edges.size(), -1) {
    const double size = shaped.longestSide();
    boxes_.resize(cloth_.triangles.size());
    leaves_.resize((boxes_.size() - 1) / kTrianglesPerLeaf + 1);
    for (std::size_t triangle = 0; triangle < boxes_.size(); ++triangle) {
      for (const std::uint32_t corner : cloth_.triangles[triangle])
        boxes_[triangle].add(toFloat4((cloth_.places[corner] - shaped.low) / size));
      leaves_[triangle / kTrianglesPerLeaf].add(boxes_[triangle]);
    }
    for (auto side = static_cast<int>(cloth_.edgeOfSide.size()); side-- > 0;)
      firstSides_[cloth_.edgeOfSide[side]] = side;
  }

  CrossingCount count() && {
    BoxTree tree;
    tree.build(leaves_);
    std::int64_t pairsLeft = kLeafPairsPerTriangle * std::ssize(boxes_);
    for (int leaf = 0; leaf < std::ssize(leaves_); ++leaf) {
      if (pairsLeft < 0) return {found_, false};
      tree.forEachIn(leaves_[leaf], [&](int other) {
        --pairsLeft;
        if (other >= leaf) compareLeaves(leaf, other);
      });
    }
    return {found_, true};
  }

 private:
  int endOf(int leaf) const {
    return std::min((leaf + 1) * kTrianglesPerLeaf, static_cast<int>(boxes_.size()));
  }

  void compareLeaves(int leaf, int other) {
    for (int a = leaf * kTrianglesPerLeaf; a < endOf(leaf); ++a) {
      if (!boxes_[a].overlaps(leaves_[other])) continue;
      for (int b = std::max(other * kTrianglesPerLeaf, a + 1); b < endOf(other); ++b) {
        if (boxes_[a].overlaps(boxes_[b])) found_ += edgesThrough(a, b) + edgesThrough(b, a);
      }
    }
  }

  /// Each edge counts with the first of its triangles alone.
  int edgesThrough(int triangle, int pierced) const {
    const auto [a, b, c] = cloth_.triangles[pierced];
    const auto isCorner = [a = a, b = b, c = c](std::uint32_t particle) {
      return particle == a || particle == b || particle == c;
    };
    int count = 0;
    for (int k = 0; k < 3; ++k) {
      const std::uint32_t from = cloth_.triangles[triangle][k];
      const std::uint32_t to = cloth_.triangles[triangle][(k + 1) % 3];
      if (isCorner(from) || isCorner(to) ||
          firstSides_[cloth_.edgeOfSide[3 * triangle + k]] != 3 * triangle + k)
        continue;
      const std::array corners{cloth_.places[a], cloth_.places[b], cloth_.places[c]};
      count += piercingOf(cloth_.places[from], cloth_.places[to], corners) ? 1 : 0;
    }
    return count;
  }

  const ClothMesh& cloth_;
  std::vector<int> firstSides_;  ///< by edge
  std::vector<Bounds> boxes_;    ///< by triangle, with the mesh scaled to a size of 1
  std::vector<Bounds> leaves_;
  int found_ = 0;
};

}  // namespace

CrossingCount countSelfCrossings(const ShapedMesh& shaped) { return CrossingCounter(shaped).count(); }

}  // namespace cloth
