#include "physics/collision/broadphase/broadphase.hpp"

#include <algorithm>

#include "physics/collision/broadphase/crowding.hpp"

namespace cloth {
namespace {

// Work, in particles of a light kernel.
constexpr int kWorkOfClusterBounds = 24;
constexpr int kWorkOfBranch = 200;
/// Pairs of nodes this high are shared among the threads.
constexpr int kBranchHeight = 3;

/// A connected patch whose normals lie in a cone is a height field, and cannot touch itself (Volino and
/// Magnenat-Thalmann 1994). Their test of the patch's outline is left to the bays and the notches.
inline bool isOpen(Bounds normals, const Bounds& more) {
  normals.add(more);
  const Float4 nearest = greater(normals.low, splat(0)) + lesser(normals.high, splat(0));
  return dot3(nearest, nearest) > kOpenPatchCosine * kOpenPatchCosine;
}

float extentOf(const Bounds& box) { return largestOf3(box.high - box.low); }

}  // namespace

/// Descends two subtrees of the cloth together. They may be the same.
class Broadphase::SelfWalk {
 public:
  SelfWalk(const Broadphase& owner, const ClusterTree& tree, float range)
      : bounds_(owner.bounds_.data()), flagged_(owner.flagged_.data()), tree_(tree), range_(range) {}

  /// Calls visit(a, b) for the nodes of at most `height` that may meet.
  template <typename Visit>
  void walk(int a, int b, int height, const Visit& visit) const {
    if ((flagged_[a] | flagged_[b]) == 0 || bounds_[a].places.staysApart(bounds_[b].places, range_)) return;
    if (areOneOpenPatch(a, b)) return;
    const ClusterTree::Node one = tree_.nodes()[a];
    const ClusterTree::Node other = tree_.nodes()[b];
    if (std::max(one.height, other.height) <= height) return visit(a, b);
    if (one.height > other.height) {
      for (const int child : {one.child, one.child + 1}) walk(child, b, height, visit);
    } else if (other.height > one.height) {
      for (const int child : {other.child, other.child + 1}) walk(a, child, height, visit);
    } else {
      walk(one.child, other.child, height, visit);
      walk(one.child, other.child + 1, height, visit);
      if (a != b) walk(one.child + 1, other.child, height, visit);
      walk(one.child + 1, other.child + 1, height, visit);
    }
  }

 private:
  /// The two arms of a notch can meet while both stay flat, but only if the cell between them folds.
  bool areOneOpenPatch(int a, int b) const {
    Bounds normals = bounds_[a].normals;
    if (!isOpen(normals, bounds_[b].normals) || tree_.adjoining(a, b) == 0) return false;
    normals.add(bounds_[b].normals);
    return std::ranges::all_of(tree_.notchesOf(a), [&](ClusterTree::Notch notch) {
      return notch.other != b || isOpen(normals, bounds_[notch.filler].normals);
    });
  }

  const PatchBounds* bounds_;
  const std::uint8_t* flagged_;
  const ClusterTree& tree_;
  float range_;
};

/// Descends a subtree of the cloth against a collider.
class Broadphase::ObstacleWalk {
 public:
  ObstacleWalk(Broadphase& owner, const Search& search, const Collider& collider, const Ranges& ranges)
      : owner_(owner),
        search_(search),
        collider_(collider),
        ranges_(ranges),
        nodes_(search.cloth.tree().nodes()),
        forContacts_(search.goal == Search::Goal::Contacts) {}

  void againstSolid(int node) {
    if (!isWanted(node, forContacts_) ||
        !collider_.mayReach(owner_.boundsOf(node), ranges_.pointToObstacle + search_.padding))
      return;
    if (nodes_[node].height > 0) {
      for (const int child : {nodes_[node].child, nodes_[node].child + 1}) againstSolid(child);
      return;
    }
    owner_.nearSolids_.push_back({nodes_[node].child, collider_.number()});
    if (collider_.mesh() != nullptr) againstMesh(node, 0, collider_.nodeBounds(0));
  }

  void againstMesh(int node, int part, const MovingBounds& partBounds) {
    const CollisionMesh& mesh = *collider_.mesh();
    const float range = mesh.radius() + search_.padding +
                        (collider_.isMesh() ? ranges_.pointToObstacle : ranges_.faceToObstacle);
    if (!isWanted(node, forContacts_ && !collider_.isStill()) ||
        owner_.boundsOf(node).staysApart(partBounds, range))
      return;
    const ClusterTree::Node own = nodes_[node];
    const ClusterTree::Node other = mesh.tree().nodes()[part];
    if (own.height == 0 && other.height == 0) {
      if (owner_.pairs_.size() >=
          mostClusterPairs(search_.cloth.tree().clusters().size() + owner_.involved_.size()))
        throw Overcrowded();
      const int first = owner_.involve(search_, own.child);
      owner_.pairs_.push_back({first, involve(other.child)});
    } else if (own.height == 0 ||
               (other.height > 0 && extentOf(partBounds.start) > extentOf(owner_.boundsOf(node).start))) {
      for (const int child : {other.child, other.child + 1})
        againstMesh(node, child, collider_.nodeBounds(child));
    } else {
      for (const int child : {own.child, own.child + 1}) againstMesh(child, part, partBounds);
    }
  }

 private:
  bool isWanted(int node, bool always) const {
    return (always || owner_.flagged_[node] != 0) && !owner_.boundsOf(node).start.empty();
  }

  int involve(int cluster) {
    int& place = owner_.placeOfObstacleCluster_[cluster];
    if (place < 0) {
      place = static_cast<int>(owner_.involved_.size());
      owner_.involved_.push_back({cluster, collider_.number()});
    }
    return place;
  }

  Broadphase& owner_;
  const Search& search_;
  const Collider& collider_;
  Ranges ranges_;
  std::span<const ClusterTree::Node> nodes_;
  bool forContacts_;
};

void Broadphase::flagAll(const ClusterTree& tree) { flagged_.assign(tree.nodes().size(), 1); }

void Broadphase::flag(const ClusterTree& tree, std::span<const std::uint8_t> clusters) {
  for (std::size_t index = flagged_.size(); index-- > 0;) {
    const ClusterTree::Node& node = tree.nodes()[index];
    if (node.height > 0)
      flagged_[index] = flagged_[node.child] | flagged_[node.child + 1];
    else
      flagged_[index] = node.child < 0 ? 0 : clusters[node.child];
  }
}

void Broadphase::refit(const Search& search) {
  flagAll(search.cloth.tree());
  refitFlagged(search);
}

void Broadphase::refit(const Search& search, std::span<const std::uint8_t> changed) {
  flag(search.cloth.tree(), changed);
  refitFlagged(search);
}

void Broadphase::findPairs(const Search& search) {
  flagAll(search.cloth.tree());
  findFlagged(search);
}

void Broadphase::findPairs(const Search& search, std::span<const std::uint8_t> wanted) {
  flag(search.cloth.tree(), wanted);
  findFlagged(search);
}

void Broadphase::refitFlagged(const Search& search) {
  const ClusterTree& tree = search.cloth.tree();
  bounds_.resize(tree.nodes().size());
  motions_.resize(tree.clusters().size());
  parallelForRuns(tree.clusters().size(), 32, kWorkOfClusterBounds, [&](int first, int end) {
    for (int index = first; index < end; ++index) {
      const int leaf = tree.leafOf(index);
      const Cluster& cluster = tree.clusters()[index];
      if (flagged_[leaf] == 0) continue;
      PatchBounds& bounds = bounds_[leaf] =
          boundsOfCluster(cluster, search.paths, search.selfCollision, motions_[index]);
      const bool hasBay = cluster.lanes[Cell::kBay] != 0;
      if (hasBay || !tree.nodes()[leaf].connected) bounds.normals.add(splat(0));
      // Whole cloth that is stretched so far has blown up. All of it overlaps, which would take for ever.
      const float burst =
          kBurstCluster * search.cloth.outline(search.cloth.sheetOfCluster(index)).longestEdge;
      const float extent = extentOf(bounds.places.start) + extentOf(bounds.places.end);
      if (cluster.occupied == 0 || !(extent < (hasBay ? Bounds::kFar : burst))) bounds.places = {};
    }
  });
  for (std::size_t index = bounds_.size(); index-- > 0;) {
    const ClusterTree::Node& node = tree.nodes()[index];
    if (node.height == 0 || flagged_[index] == 0) continue;
    PatchBounds merged = bounds_[node.child];
    merged.places.add(bounds_[node.child + 1].places);
    merged.normals.add(bounds_[node.child + 1].normals);
    if (!node.connected) merged.normals.add(splat(0));
    bounds_[index] = merged;
  }
  findNearColliders(search);
}

int Broadphase::involve(const Search& search, int cluster) {
  int& place = placeOfCluster_[cluster];
  if (place < 0) {
    place = static_cast<int>(involved_.size());
    involved_.push_back({cluster, kNoCollider, flagged_[search.cloth.tree().leafOf(cluster)] != 0});
  }
  return place;
}

namespace {

const Clearances& clearancesOfPiece(const ClothCollider& cloth, int piece) {
  int node = cloth.tree().roots()[piece];
  while (cloth.tree().nodes()[node].height > 0) node = cloth.tree().nodes()[node].child;
  return cloth.clearances(cloth.sheetOfCluster(cloth.tree().nodes()[node].child));
}

}  // namespace

void Broadphase::findNearColliders(const Search& search) {
  const ClusterTree& tree = search.cloth.tree();

  pieceBounds_.clear();
  for (int piece = 0; piece < std::ssize(tree.roots()); ++piece) {
    const Ranges ranges = search.ranges(clearancesOfPiece(search.cloth, piece));
    const float range = std::max(ranges.pointToFace, ranges.pointToObstacle) + search.padding;
    pieceBounds_.push_back(boundsOf(tree.roots()[piece]).swept().grown(range));
  }
  pieces_.build(pieceBounds_);

  search.obstacles.findNear(pieces_.bounds(), nearColliders_);
}

void Broadphase::findFlagged(const Search& search) {
  involved_.clear();
  pairs_.clear();
  nearSolids_.clear();
  placeOfCluster_.assign(search.cloth.tree().clusters().size(), -1);
  if (search.selfCollision) findSelfPairs(search);
  for (const int number : nearColliders_) findObstaclePairs(search, number);
}

void Broadphase::findSelfPairs(const Search& search) {
  const ClusterTree& tree = search.cloth.tree();
  const std::size_t most = mostClusterPairs(tree.clusters().size());
  branches_.clear();
  for (int piece = 0; piece < std::ssize(pieceBounds_); ++piece) {
    pieces_.forEachIn(pieceBounds_[piece], [&](int other) {
      if (other < piece) return;
      const Clearances clear =
          Clearances::between(clearancesOfPiece(search.cloth, piece), clearancesOfPiece(search.cloth, other));
      const float range = search.ranges(clear).pointToFace + search.padding;
      SelfWalk(*this, tree, range)
          .walk(tree.roots()[piece], tree.roots()[other], kBranchHeight, [&](int a, int b) {
            if (branches_.size() == most) throw Overcrowded();
            branches_.push_back({a, b, range});
          });
    });
  }
  const bool fits = leaves_.collectAtMost(
      most, branches_.size(), 8, kWorkOfBranch, [&](int first, int end, std::vector<ClusterPair>& found) {
        for (const NodePair& branch : std::span(branches_).subspan(first, end - first)) {
          SelfWalk(*this, tree, branch.range).walk(branch.first, branch.second, 0, [&](int a, int b) {
            found.push_back({tree.nodes()[a].child, tree.nodes()[b].child, tree.adjoining(a, b)});
          });
        }
      });
  if (!fits) throw Overcrowded();
  leaves_.forEach([&](const ClusterPair& pair) {
    const int first = involve(search, pair.first);
    pairs_.push_back({first, involve(search, pair.second), pair.adjoining});
  });
}

void Broadphase::findObstaclePairs(const Search& search, int number) {
  Collider& collider = search.obstacles[number];
  collider.setSpan(search.span);
  const CollisionMesh* mesh = collider.mesh();
  if (mesh != nullptr && mesh->tree().clusters().empty()) return;
  if (mesh != nullptr && placeOfObstacleCluster_.size() < mesh->tree().clusters().size())
    placeOfObstacleCluster_.resize(mesh->tree().clusters().size(), -1);

  const std::size_t involvedBefore = involved_.size();
  const Bounds region =
      mesh == nullptr ? pieces_.bounds() : collider.nodeBounds(0).swept().grown(mesh->radius());
  pieces_.forEachIn(region, [&](int piece) {
    ObstacleWalk walk(*this, search, collider, search.ranges(clearancesOfPiece(search.cloth, piece)));
    const int root = search.cloth.tree().roots()[piece];
    collider.isMesh() ? walk.againstMesh(root, 0, collider.nodeBounds(0)) : walk.againstSolid(root);
  });
  for (const ClusterRef& ref : std::span(involved_).subspan(involvedBefore)) {
    if (ref.collider != kNoCollider) placeOfObstacleCluster_[ref.cluster] = -1;
  }
}

}  // namespace cloth
