#include "physics/collision/response/tangles.hpp"

#include <algorithm>

#include "physics/collision/narrowphase/cloth_reach.hpp"
#include "physics/collision/narrowphase/pair_contacts.hpp"
#include "physics/collision/narrowphase/solid_contacts.hpp"
#include "physics/collision/response/untangling.hpp"

namespace cloth {
namespace {

/// The deepest point of a segment whose ends are outside, if that is inside. Distance to a solid is convex.
std::optional<double> cutOfSolid(const Solid& solid, glm::dvec3 from, glm::dvec3 to) {
  constexpr int kBisections = 10;
  double low = 0;
  double high = 1;
  std::optional<double> inside;
  for (int step = 0; step < kBisections; ++step) {
    const double middle = (low + high) / 2;
    const Nearest nearest = nearestOn(solid, glm::mix(from, to, middle));
    const double slope = glm::dot(nearest.normal, to - from);
    if (!inside && nearest.distance > std::abs(slope) * (high - middle)) break;
    if (nearest.distance < 0) inside = middle;
    (slope > 0 ? high : low) = middle;
  }
  return inside;
}

glm::dvec3 localPlace(const Search& search, const Collider& collider, int particle) {
  return collider.start().toLocal(toVec3(search.paths[particle].start));
}

/// The collider that takes part in a crossing, or kNoCollider.
int colliderIn(const Paths& paths, const Crossing& crossing) {
  const int last = std::max(crossing.parts.edge[0], crossing.parts.face[0]);
  return paths.isGuest(last) ? paths.guest(last).collider : kNoCollider;
}

bool isSolidMesh(const Collider& collider) {
  return collider.isMesh() && collider.mesh()->faces()->isSolid();
}

/// Where a figure sinks into itself, the way out of one part leads into the other. Cloth there is left to
/// hang from its neighbours, between the two, until they part.
bool isPinched(const Search& search, const Collider& collider, std::array<int, 2> edge, double along) {
  if (!collider.deforms()) return false;
  const glm::dvec3 at =
      glm::mix(localPlace(search, collider, edge[0]), localPlace(search, collider, edge[1]), along);
  const glm::dvec3 out = collider.faces().nearest(at) - at;
  const double clearance = search.cloth.clearancesAt(edge[0]).thickness;
  return out != glm::dvec3(0) && collider.faces().contains(at + out + glm::normalize(out) * clearance);
}

}  // namespace

void Tangles::clear() {
  for (const int particle : flagged_) flags_[particle] = 0;
  flagged_.clear();
  buried_.clear();
  caught_.clear();
  besides_.clear();
  escapes_.clear();
  untangling_.clear();
}

void Tangles::flag(int particle, Flag flag) {
  if (particle >= std::ssize(flags_)) flags_.resize(particle + 1);
  if (flags_[particle] == 0) flagged_.push_back(particle);
  flags_[particle] |= flag;
}

void Tangles::noteBuried(int particle, int collider) {
  flag(particle, kInObstacle);
  buried_.emplace(particle, collider);
  caught_.emplace(particle, collider);
}

void Tangles::noteCut(const Search& search, const Escape& escape) {
  for (const int particle : escape.edge) {
    flag(particle, kInObstacle);
    caught_.emplace(particle, escape.collider);
  }
  const auto isFree = [&](int particle) { return search.paths[particle].inverseMass() > 0; };
  if (std::ranges::all_of(escape.edge, isFree)) escapes_.push_back(escape);
}

// A round obstacle's pairs push away from its core, which is outwards from anywhere.
void Tangles::findCutsOfSolid(const Search& search, NearSolid near) {
  const Collider& collider = search.obstacles[near.collider];
  if (collider.mesh() == nullptr || collider.mesh()->radius() > 0) return;
  const auto clusters = search.cloth.tree().clusters().subspan(near.cluster, 1);
  forEachEdge(clusters, [&](const Cluster& cluster, int lane, int a, int b) {
    const glm::dvec3 from = localPlace(search, collider, a);
    const glm::dvec3 to = localPlace(search, collider, b);
    const std::optional<double> cut = cutOfSolid(collider.solid(), from, to);
    if (cut && nearestOn(collider.solid(), from).distance > 0 && nearestOn(collider.solid(), to).distance > 0)
      noteCut(search, {{a, b}, *cut, near.collider, normalOfCell(search.paths, cluster, lane)});
  });
}

// Between crossings, a region is inside or outside as a whole, so one of its particles can speak for it.
void Tangles::findBuriedInMeshes(const Search& search, std::span<const int> colliders,
                                 std::span<const Crossing> crossings, std::span<const int> regions) {
  for (const int number : colliders) {
    const Collider& collider = search.obstacles[number];
    if (!isSolidMesh(collider)) continue;
    const TriangleTree& faces = collider.faces();
    enum Side : std::uint8_t { kUnknown, kOutside, kInside };
    std::vector<Side> sides(regions.size(), kUnknown);
    const auto isInside = [&](int particle) {
      if (sides[particle] == kUnknown)
        sides[particle] = faces.contains(localPlace(search, collider, particle)) ? kInside : kOutside;
      return sides[particle] == kInside;
    };
    std::set<std::array<int, 2>> cutEdges;
    for (const Crossing& crossing : crossings) {
      const auto [from, to] = crossing.parts.edge;
      if (search.paths.isGuest(from) || colliderIn(search.paths, crossing) != number) continue;
      const bool fromIsInside = isInside(from);
      if (!isInside(to) && !fromIsInside) cutEdges.insert({from, to});
    }
    for (const Cluster& cluster : search.cloth.tree().clusters()) {
      cluster.forEachPoint([&](int particle, int lane) {
        if (!((sides[particle] != kUnknown || isInside(regions[particle])) && isInside(particle))) return;
        noteBuried(particle, number);
        noteCut(search, {{particle, particle}, 0, number, normalOfCell(search.paths, cluster, lane)});
      });
    }
    if (cutEdges.empty()) continue;
    forEachEdge(search.cloth.tree().clusters(), [&](const Cluster& cluster, int lane, int from, int to) {
      if (sides[from] != kOutside || !cutEdges.contains({from, to})) return;
      if (const auto cut = faces.cutBy(localPlace(search, collider, from), localPlace(search, collider, to)))
        noteCut(search, {{from, to}, *cut, number, normalOfCell(search.paths, cluster, lane)});
    });
  }
}

// A line of crossings needs a ring of cells around it to move into.
void Tangles::excuseAround(const Search& search, std::span<const Crossing> crossings) {
  if (crossings.empty()) return;
  std::vector<std::vector<int>> sidesAt(search.paths.size());
  for (int index = 0; index < std::ssize(crossings); ++index) {
    for (const int point : crossings[index].parts.edge) sidesAt[point].push_back(2 * index);
    for (const int point : crossings[index].parts.face) sidesAt[point].push_back(2 * index + 1);
  }
  forEachEdge(search.cloth.tree().clusters(), [&](const Cluster&, int, int from, int to) {
    for (const auto& [involved, neighbour] : {std::pair(from, to), std::pair(to, from)}) {
      for (const int side : sidesAt[involved]) {
        const int collider = colliderIn(search.paths, crossings[side / 2]);
        if (collider != kNoCollider) {
          noteBuried(neighbour, collider);
          continue;
        }
        flag(neighbour, kCrossed);
        besides_.emplace_back(neighbour, side);
      }
    }
  });
  std::ranges::sort(besides_);
  besides_.erase(std::unique(besides_.begin(), besides_.end()), besides_.end());
}

bool Tangles::areAcrossACrossing(int one, int other) const {
  const auto from = [&](int particle) { return std::ranges::lower_bound(besides_, Beside(particle, 0)); };
  return std::any_of(from(one), from(one + 1), [&](const Beside& own) {
    return std::ranges::binary_search(besides_, Beside(other, own.second ^ 1));
  });
}

std::size_t Tangles::inspect(const Search& search, Broadphase& broadphase, Narrowphase& narrowphase,
                             std::size_t most) {
  broadphase.refit(search);
  broadphase.findPairs(search);
  for (const NearSolid near : broadphase.nearSolids()) findCutsOfSolid(search, near);
  std::vector<Crossing> crossings;
  narrowphase.findCrossings(search, broadphase).appendTo(crossings);
  std::erase_if(crossings, [&](const Crossing& crossing) {
    return colliderIn(search.paths, crossing) == kNoCollider &&
           mayPassThrough(search.cloth, crossing.parts.edge, crossing.parts.face);
  });
  const auto hasInside = [&](int collider) {
    return collider != kNoCollider && isSolidMesh(search.obstacles[collider]);
  };
  if (crossings.empty() && std::ranges::none_of(broadphase.nearColliders(), hasInside)) return 0;

  const std::vector<int> regions = regionsBetween(search, crossings);
  findBuriedInMeshes(search, broadphase.nearColliders(), crossings, regions);
  std::erase_if(crossings,
                [&](const Crossing& crossing) { return hasInside(colliderIn(search.paths, crossing)); });
  if (crossings.size() <= most) {
    untangling_ = untanglingContacts(search, crossings, regions);
    excuseAround(search, crossings);
  }
  return crossings.size();
}

void Tangles::addContacts(const Search& search, std::vector<Contact>& contacts) const {
  contacts.insert(contacts.end(), untangling_.begin(), untangling_.end());
  for (const Escape& escape : escapes_) {
    const Collider& collider = search.obstacles[escape.collider];
    if (!isPinched(search, collider, escape.edge, escape.along))
      contacts.push_back(escapeContact(search, collider, escape.edge, escape.along, escape.clothNormal));
  }
}

bool Tangles::excusesFlagged(const Search& search, PairKind kind, const Pair& pair) const {
  const auto has = [&](int point, Flag flag) {
    return point < std::ssize(flags_) && (flags_[point] & flag) != 0;
  };
  const std::span points(pair.points);
  const Collider* collider = colliderOf(search, pair);
  if (collider == nullptr) {
    // Only what is about to take part in the same crossing, or one tangle would breed others.
    const auto split = static_cast<std::size_t>(kind);
    return std::ranges::any_of(points.first(split), [&](int one) {
      return has(one, kCrossed) && std::ranges::any_of(points.subspan(split), [&](int other) {
               return has(other, kCrossed) && areAcrossACrossing(one, other);
             });
    });
  }
  const bool isOwnPoint = kind == PairKind::PointFace && !search.paths.isGuest(points[0]);
  return std::ranges::any_of(points, [&](int point) {
    return has(point, kInObstacle) && (isOwnPoint ? buried_ : caught_).contains({point, collider->number()});
  });
}

}  // namespace cloth
