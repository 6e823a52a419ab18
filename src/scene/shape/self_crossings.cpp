#include "scene/shape/self_crossings.hpp"

#include "geometry/bounds.hpp"
#include "geometry/proximity.hpp"

namespace cloth {
namespace {

constexpr int kTrianglesPerLeaf = 8;
/// Keeps the time linear. A sound mesh needs about one.
constexpr std::int64_t kLeafPairsPerTriangle = 32;

/// A tree that is compared with itself, which takes linear time where a search for each triangle would not.
class CrossingCounter {
 public:
  explicit CrossingCounter(const ShapedMesh& shaped)
      : places_(shaped.cloth.places), pairsLeft_(kLeafPairsPerTriangle * std::ssize(shaped.cloth.triangles)) {
    const ClothMesh& cloth = shaped.cloth;
    const double perSize = 1 / shaped.longestSide();
    std::vector<bool> isOwned(cloth.edges.size());
    items_.resize(cloth.triangles.size());
    for (std::size_t triangle = 0; triangle < items_.size(); ++triangle) {
      Item& item = items_[triangle];
      item.corners = cloth.triangles[triangle];
      for (int k = 0; k < 3; ++k) {
        item.box.add(toFloat4((places_[item.corners[k]] - shaped.low) * perSize));
        item.ownsSide[k] = !isOwned[cloth.edgeOfSide[3 * triangle + k]];
        isOwned[cloth.edgeOfSide[3 * triangle + k]] = true;
      }
    }
  }

  CrossingCount count() && {
    searchWithin({1, items_});
    return {found_, pairsLeft_ >= 0, std::move(corners_)};
  }

 private:
  struct Item {
    Bounds box;  ///< with the mesh scaled to a size of 1
    Triangle corners{};
    std::array<bool, 3> ownsSide{};  ///< an edge counts with the first of its triangles alone
  };

  /// The halves of node n are the nodes 2 n and 2 n + 1.
  struct Node {
    std::size_t number;
    std::span<Item> items;

    bool isLeaf() const { return items.size() <= kTrianglesPerLeaf; }
    Node lower() const { return {2 * number, items.first(items.size() / 2)}; }
    Node upper() const { return {2 * number + 1, items.subspan(items.size() / 2)}; }
  };

  /// It builds the node as it goes, so that its triangles are searched while they are in the cache.
  void searchWithin(const Node& node) {
    Bounds box;
    for (const Item& item : node.items) box.add(item.box);
    boxes_.resize(std::max(boxes_.size(), node.number + 1));
    boxes_[node.number] = box;
    if (node.isLeaf()) {
      for (std::size_t i = 1; i < node.items.size(); ++i) compare(node.items[i], node.items.first(i));
      return;
    }
    const auto along = [axis = box.longestAxis()](const Item& item) {
      return item.box.low[axis] + item.box.high[axis];
    };
    std::nth_element(node.items.begin(), node.items.begin() + std::ssize(node.items) / 2, node.items.end(),
                     [&](const Item& a, const Item& b) { return along(a) < along(b); });
    searchWithin(node.lower());
    searchWithin(node.upper());
    searchBetween(node.lower(), node.upper());
  }

  void searchBetween(const Node& one, const Node& other) {
    if (pairsLeft_ < 0 || !boxes_[one.number].overlaps(boxes_[other.number])) return;
    if (one.items.size() < other.items.size()) return searchBetween(other, one);
    if (!one.isLeaf()) {
      searchBetween(one.lower(), other);
      searchBetween(one.upper(), other);
      return;
    }
    --pairsLeft_;
    for (const Item& item : one.items) {
      if (item.box.overlaps(boxes_[other.number])) compare(item, other.items);
    }
  }

  void compare(const Item& item, std::span<const Item> others) {
    for (const Item& other : others) {
      if (!item.box.overlaps(other.box)) continue;
      const int count = edgesThrough(item, other.corners) + edgesThrough(other, item.corners);
      if (count == 0) continue;
      found_ += count;
      for (const Item* both : {&item, &other})
        corners_.insert(corners_.end(), both->corners.begin(), both->corners.end());
    }
  }

  int edgesThrough(const Item& item, const Triangle& face) const {
    const auto isCorner = [&](std::uint32_t particle) {
      return particle == face[0] || particle == face[1] || particle == face[2];
    };
    int count = 0;
    for (int k = 0; k < 3; ++k) {
      const std::uint32_t from = item.corners[k];
      const std::uint32_t to = item.corners[(k + 1) % 3];
      if (!item.ownsSide[k] || isCorner(from) || isCorner(to)) continue;
      count += piercingOf(places_[from], places_[to], {places_[face[0]], places_[face[1]], places_[face[2]]})
                   ? 1
                   : 0;
    }
    return count;
  }

  std::span<const glm::dvec3> places_;
  std::vector<Item> items_;
  std::vector<Bounds> boxes_;  ///< by node
  std::int64_t pairsLeft_;
  int found_ = 0;
  std::vector<std::uint32_t> corners_;
};

}  // namespace

CrossingCount countSelfCrossings(const ShapedMesh& shaped) { return CrossingCounter(shaped).count(); }

}  // namespace cloth
