#include "physics/collision/narrowphase/solid_contacts.hpp"

namespace cloth {
namespace {

/// A particle's path in a collider's frame.
struct LocalPath {
  glm::dvec3 start, moved;  ///< in the cloth's
  glm::dvec3 from, to;

  LocalPath(const Path& path, const Collider& collider)
      : start(toVec3(path.start)),
        moved(toVec3(path.moved)),
        from(collider.start().toLocal(start)),
        to(collider.end().toLocal(start + moved)) {}
};

/// The plane at the place where the path first comes within `distance`, with the end's distance from it.
template <typename Shape>
std::optional<Nearest> firstWithin(const Shape& shape, const LocalPath& path, Nearest plane,
                                   double distance) {
  constexpr int kMostSteps = 12;
  glm::dvec3 from = path.from;
  for (int step = 0;; ++step) {
    const double atEnd = plane.distance + glm::dot(plane.normal, path.to - from);
    if (!(atEnd < distance)) return std::nullopt;
    if (plane.distance <= 1.25 * distance || step == kMostSteps) return Nearest{atEnd, plane.normal};
    // Newton's method, which never overshoots a convex shape.
    from += (path.to - from) * ((plane.distance - distance) / (plane.distance - atEnd));
    plane = shape.nearest(from);
  }
}

Contact pointContact(const Search& search, const Collider& collider, int particle) {
  const Clearances& clear = search.cloth.clearancesAt(particle);
  Contact contact = Contact::ofPoint(particle);
  contact.reach = clear.skin();
  contact.friction = collider.friction();
  contact.escapeSpeed = clear.escapeSpeed;
  contact.collider = collider.number();
  return contact;
}

glm::dvec3 surfaceMotion(const Collider& collider, glm::dvec3 place) {
  return collider.isStill() ? glm::dvec3(0) : collider.carry(place);
}

/// Against the plane from which the path ends `plane.distance` away, for a particle that starts at
/// `distance`.
Contact contactWithEnd(const Search& search, const Collider& collider, int particle, const LocalPath& path,
                       const Nearest& plane, double distance) {
  Contact contact = pointContact(search, collider, particle);
  const glm::dvec3 normal = collider.end().rotation * plane.normal;
  const glm::dvec3 carried = surfaceMotion(collider, path.start);
  const double separation = plane.distance - glm::dot(normal, path.moved - carried);
  contact.normal = toFloat4(normal);
  contact.gap = static_cast<float>(distance) - contact.reach;
  contact.surfaceVelocity = toFloat4(carried + normal * (distance - separation)) / search.seconds;
  return contact;
}

/// Calls visit(shape, particle, lane) for the cluster's own particles that are free to move.
template <typename Visit>
void forEachFreeParticle(const Search& search, NearSolid near, const Visit& visit) {
  const Cluster& cluster = search.cloth.tree().clusters()[near.cluster];
  const auto visitAll = [&](const auto& shape) {
    cluster.forEachPoint([&](int particle, int lane) {
      if (search.paths[particle].inverseMass() > 0) visit(shape, particle, lane);
    });
  };
  std::visit(visitAll, search.obstacles[near.collider].solid());
}

}  // namespace

glm::dvec3 normalOfCell(const Paths& paths, const Cluster& cluster, int lane) {
  const auto at = [&](int k) { return glm::dvec3(toVec3(paths[cluster.corners[k][lane]].start)); };
  const glm::dvec3 area = glm::cross(at(2) - at(0), at(3) - at(1));
  return area == glm::dvec3(0) ? area : glm::normalize(area);
}

Contact escapeContact(const Search& search, const Collider& collider, std::array<int, 2> edge, double along,
                      glm::dvec3 clothNormal) {
  Contact contact = pointContact(search, collider, edge[0]);
  contact.particles[1] = edge[1];
  contact.weights = Float4{static_cast<float>(1 - along), static_cast<float>(along), 0, 0};

  const glm::dvec3 place = toVec3(contact.weightedSum(search.paths, &Path::start));
  const glm::dvec3 at = collider.start().toLocal(place);
  Nearest exit = nearestOn(collider.solid(), at);
  if (collider.isMesh()) {
    const glm::dvec3 out = collider.faces().nearest(at) - at;
    if (out != glm::dvec3(0)) exit = {-glm::length(out), glm::normalize(out)};
  }
  // A way out that lies in the cloth would stretch it round the obstacle like a lid. It bulges instead.
  const glm::dvec3 normal = clothNormal * collider.start().rotation;
  if (std::abs(glm::dot(exit.normal, normal)) < kLeastExitCosine * glm::length(normal)) {
    const bool backwards = glm::dot(normal, at - glm::dvec3(collider.ownBounds().centre())) < 0;
    exit = {-search.cloth.clearancesAt(edge[0]).spacing, backwards ? -normal : normal};
  }
  // Cloth that is only just inside is being pinched, and is held. Deeper down, it must be free to slide out.
  if (exit.distance < -2 * contact.reach) contact.friction = 0;
  contact.normal = toFloat4(collider.start().rotation * exit.normal);
  contact.gap = static_cast<float>(exit.distance) - contact.reach;
  contact.surfaceVelocity = toFloat4(surfaceMotion(collider, place)) / search.seconds;
  return contact;
}

void findSolidContacts(const Search& search, NearSolid near, std::vector<SolidFind>& found) {
  const Collider& collider = search.obstacles[near.collider];
  const Clearances& clear = search.cloth.clearances(search.cloth.sheetOfCluster(near.cluster));
  const double range = search.ranges(clear).pointToObstacle;
  forEachFreeParticle(search, near, [&](const auto& shape, int particle, int lane) {
    const LocalPath path(search.paths[particle], collider);
    const Nearest atStart = shape.nearest(path.from);
    if (atStart.distance <= 0 && collider.mesh() != nullptr) {
      const glm::dvec3 normal =
          normalOfCell(search.paths, search.cloth.tree().clusters()[near.cluster], lane);
      found.push_back(
          {escapeContact(search, collider, {particle, particle}, 0, normal), SolidFind::Kind::Buried});
      return;
    }
    const double least = atStart.distance + std::min(glm::dot(atStart.normal, path.to - path.from), 0.0);
    if (!(least <= range)) return;

    Contact contact = pointContact(search, collider, particle);
    const glm::dvec3 normal = collider.start().rotation * atStart.normal;
    glm::dvec3 carried = surfaceMotion(collider, path.start);
    if (collider.isSphere())
      carried += normal * glm::dot(normal, collider.end().centre - collider.start().centre - carried);
    contact.normal = toFloat4(normal);
    contact.gap = static_cast<float>(atStart.distance - contact.reach);
    contact.surfaceVelocity = toFloat4(carried) / search.seconds;

    // The plane serves if the solid agrees with it at the place where it would leave the particle.
    const double foreseen = atStart.distance + glm::dot(normal, path.moved - carried);
    const double stopped = std::max(foreseen, std::min<double>(atStart.distance, contact.reach));
    const glm::dvec3 end = collider.end().toLocal(path.start + path.moved + normal * (stopped - foreseen));
    const bool isSteady = std::abs(shape.nearest(end).distance - stopped) <= kSteadyCurve * contact.reach;
    found.push_back(
        {contact, isSteady ? SolidFind::Kind::Steady : SolidFind::Kind::Sliding, static_cast<float>(least)});
  });
}

std::optional<Contact> slidingContact(const Search& search, const Collider& solid, int particle) {
  const LocalPath path(search.paths[particle], solid);
  const double skin = search.cloth.clearancesAt(particle).skin();
  const auto meet = [&](const auto& shape) -> std::optional<Contact> {
    const Nearest atStart = shape.nearest(path.from);
    if (atStart.distance > 2 * skin &&
        atStart.distance + glm::dot(atStart.normal, path.to - path.from) > 2 * skin)
      return std::nullopt;
    // The nearest plane at the end serves unless the path cuts deep, where it could come out on the far side.
    const auto cut = firstWithin(shape, path, atStart, std::clamp(atStart.distance, 0.0, skin) / 2);
    const Nearest plane = cut ? *cut : shape.nearest(path.to);
    if (!(plane.distance < (1 + kNearlyTouching) * skin)) return std::nullopt;
    return contactWithEnd(search, solid, particle, path, plane, atStart.distance);
  };
  return std::visit(meet, solid.solid());
}

void findSolidCrossings(const Search& search, NearSolid near, std::vector<Contact>& found) {
  const Collider& collider = search.obstacles[near.collider];
  const double lastGap = search.cloth.clearances(search.cloth.sheetOfCluster(near.cluster)).lastGap();
  forEachFreeParticle(search, near, [&](const auto& shape, int particle, int /*lane*/) {
    const LocalPath path(search.paths[particle], collider);
    const Nearest atStart = shape.nearest(path.from);
    if (!(atStart.distance > kCoincident * lastGap)) return;
    const auto plane = firstWithin(shape, path, atStart, leastAllowed(atStart.distance, lastGap));
    if (!plane) return;
    found.push_back(contactWithEnd(search, collider, particle, path, *plane, atStart.distance));
    found.back().keepOnly(kReachOfFailSafe);
  });
}

}  // namespace cloth
