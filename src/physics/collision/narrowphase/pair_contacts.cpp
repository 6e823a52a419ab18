#include "physics/collision/narrowphase/pair_contacts.hpp"

#include <algorithm>

#include "physics/collision/narrowphase/cloth_reach.hpp"

namespace cloth {
namespace {

/// A pair, with all that follows from whose parts it joins.
class PairInContact {
 public:
  PairInContact(const Search& search, PairKind kind, const Pair& pair)
      : search_(search), kind_(kind), pair_(pair), collider_(colliderOf(search, pair)) {
    const int first = search.paths.isGuest(pair.points[0]) ? pair.points[3] : pair.points[0];
    clear_ = search.cloth.clearancesAt(first);
    if (collider_ == nullptr) clear_ = Clearances::between(clear_, search.cloth.clearancesAt(pair.points[3]));
  }

  const Collider* collider() const { return collider_; }
  const Clearances& clearances() const { return clear_; }
  float core() const { return collider_ == nullptr ? 0 : collider_->mesh()->radius(); }
  float coincident() const { return kCoincident * clear_.lastGap(); }
  PairPath path() const { return pathOf(kind_, pair_, search_.paths); }

  float reach() const {
    if (collider_ == nullptr) return reachWithinCloth(search_.cloth, kind_, pair_.points, clear_);
    if (kind_ == PairKind::PointFace && !search_.paths.isGuest(pair_.points[0])) return clear_.skin();
    return core() + kFaceToObstacle * clear_.thickness;
  }

  /// `separation` is that of the weighted places along the normal at the start, and `distance` the true one.
  Contact make(Float4 weights, Float4 normal, float separation, float distance) const {
    const Paths& paths = search_.paths;
    Contact contact{pair_.points, weights, normal};
    contact.gap = distance - pair_.reach;
    contact.reach = pair_.reach - core();
    contact.friction = collider_ == nullptr ? search_.friction : collider_->friction();
    contact.escapeSpeed = clear_.escapeSpeed;
    Float4 surfaceMotion{};
    if (collider_ != nullptr) {
      contact.collider = collider_->number();
      const bool guestFirst = paths.isGuest(pair_.points[0]);
      if (guestFirst) contact.weights = -weights;
      if (guestFirst) contact.normal = -normal;
      for (int k = 0; k < 4; ++k) {
        if (!paths.isGuest(pair_.points[k])) continue;
        surfaceMotion -= paths[pair_.points[k]].moved * contact.weights[k];
        contact.particles[k] = pair_.points[guestFirst ? 1 : 0];
        contact.weights[k] = 0;
      }
      if (core() > 0 && !collider_->isStill()) {  // its surface turns about the core
        const Float4 turn =
            toFloat4(collider_->carry(toVec3(contact.weightedSum(paths, &Path::start)))) - surfaceMotion;
        surfaceMotion += turn - contact.normal * dot3(turn, contact.normal);
      }
    }
    contact.surfaceVelocity = (surfaceMotion + contact.normal * (distance - separation)) / search_.seconds;
    return contact;
  }

  Contact make(const Closest& closest, const PairPath& path, double distance) const {
    const auto [a, b, c, d] = closest.weights;
    return make(
        Float4{static_cast<float>(a), static_cast<float>(b), static_cast<float>(c), static_cast<float>(d)},
        toFloat4(closest.normal), static_cast<float>(closest.separation(path.start)),
        static_cast<float>(distance));
  }

  /// Parts a point from a triangle that it lies on. All of a sheet that lies on another goes the same way.
  std::optional<Contact> partCoincident(Closest closest, const PairPath& path) const {
    if (kind_ != PairKind::PointFace) return std::nullopt;
    const glm::dvec3 area = glm::cross(path.start[2] - path.start[1], path.start[3] - path.start[1]);
    const double size = glm::length(area);
    closest.normal =
        size > 0 ? area / (pair_.points[0] > pair_.points[1] ? size : -size) : glm::dvec3(0, 1, 0);
    return make(closest, path, closest.distance);
  }

 private:
  const Search& search_;
  PairKind kind_;
  const Pair& pair_;
  const Collider* collider_;
  Clearances clear_;
};

}  // namespace

const Collider* colliderOf(const Search& search, const Pair& pair) {
  const int last = std::max(pair.points[0], pair.points[3]);
  return search.paths.isGuest(last) ? &search.obstacles[search.paths.guest(last).collider] : nullptr;
}

bool hasFreePoint(const Paths& paths, const Pair& pair) {
  return std::ranges::any_of(pair.points, [&](int point) { return paths[point].inverseMass() > 0; });
}

float reachOf(const Search& search, PairKind kind, const Pair& pair) {
  return PairInContact(search, kind, pair).reach();
}

void classify(const Search& search, NearPair& near) {
  if (near.pair.isPadded() && near.least >= near.pair.range - search.padding) return;
  const PairInContact parts(search, near.kind, near.pair);
  near.pair.reach = parts.reach();
  if (!(near.pair.reach > 0)) return;
  const float strays = (parts.collider() == nullptr ? 2.0F : 1.0F) * search.cloth.finest().foresight();
  near.isSuspect = !(near.least >= parts.core() + parts.clearances().lastGap() + strays);
  if (!hasFreePoint(search.paths, near.pair)) return;
  // The search went by the full thickness, and neighbours keep less.
  if (parts.collider() == nullptr && near.least > near.pair.reach + kPointMargin * parts.clearances().spacing)
    return;

  const float skin = near.pair.reach - parts.core();
  const float slide = kSteadySlide * skin;
  // A face rolls on a ball. Held to one place on it for a whole step, it would rock harder and harder.
  if (parts.core() > skin || !(near.squaredSlide <= slide * slide)) {
    near.use = NearPair::Use::Sliding;
  } else if (near.kind == PairKind::PointFace || !near.isOnRim()) {
    // The end of an edge is a point, which keeps farther away than edges do.
    near.use = NearPair::Use::Steady;
  }
}

std::optional<Contact> steadyContact(const Search& search, const NearPair& near) {
  const PairInContact parts(search, near.kind, near.pair);
  if (near.distance > 8 * parts.coincident())
    return parts.make(near.weights, near.normal, near.distance, near.distance);
  const PairPath path = parts.path();
  return parts.partCoincident(closestOf(near.kind, path.start), path);
}

// Judging by the end alone lets surfaces slide without catching on each other's edges.
std::optional<Contact> slidingContact(const Search& search, const NearPair& near) {
  const PairInContact parts(search, near.kind, near.pair);
  const float range = near.pair.range;
  if (near.least >= parts.clearances().lastGap()) {
    if (near.distance >= range) return std::nullopt;
    return parts.make(near.weights, near.normal, near.separation, near.separation);
  }
  const PairPath path = parts.path();
  const Closest atEnd = closestOf(near.kind, path.end);
  if (path.leastDistance(atEnd) > parts.coincident())
    return atEnd.distance < range ? std::optional(parts.make(atEnd, path, atEnd.separation(path.start)))
                                  : std::nullopt;

  const Closest atStart = closestOf(near.kind, path.start);
  if (atStart.distance <= parts.coincident()) return parts.partCoincident(atStart, path);
  if (const auto met = path.firstWithin(std::min<double>(atStart.distance, near.pair.reach) / 2))
    return parts.make(*met, path, atStart.distance);
  return atEnd.distance < near.pair.reach ? std::optional(parts.make(atEnd, path, atStart.distance))
                                          : std::nullopt;
}

std::optional<Contact> crossingContact(const Search& search, const NearPair& near) {
  if (!(near.pair.reach > 0)) return std::nullopt;
  const PairInContact parts(search, near.kind, near.pair);
  const PairPath path = parts.path();
  const double distance = closestOf(near.kind, path.start).distance;
  const double gap = distance - parts.core();
  if (!(gap > parts.coincident())) return std::nullopt;
  const auto met = path.firstWithin(
      leastAllowed(gap, std::min(parts.clearances().lastGap(), (near.pair.reach - parts.core()) / 4)),
      parts.core());
  if (!met) return std::nullopt;
  Contact contact = parts.make(*met, path, distance);
  contact.keepOnly(kReachOfFailSafe);
  return contact;
}

}  // namespace cloth
