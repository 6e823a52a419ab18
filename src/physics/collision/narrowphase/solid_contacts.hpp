// Particles against the convex obstacles, by their signed distances.
#pragma once

#include "physics/collision/narrowphase/contact.hpp"

namespace cloth {

/// A particle that may touch a solid.
struct SolidFind {
  enum class Kind {
    Steady,   ///< the contact's plane serves all the way
    Sliding,  ///< it needs a new one in each substep
    Buried,   ///< it starts inside, and the contact leads it out
  };
  Contact contact;
  Kind kind;
  float least = 0;  ///< a lower bound on the distance all the way
};

void findSolidContacts(const Search& search, NearSolid near, std::vector<SolidFind>& found);
/// Over one substep.
std::optional<Contact> slidingContact(const Search& search, const Collider& solid, int particle);
/// Appends contacts that stop the particles which would all but enter the solid.
void findSolidCrossings(const Search& search, NearSolid near, std::vector<Contact>& found);

/// Leads a point of the cloth out of an obstacle. It lies `along` the edge between two particles, in a cell
/// whose normal is given.
Contact escapeContact(const Search& search, const Collider& collider, std::array<int, 2> edge, double along,
                      glm::dvec3 clothNormal);

/// Of unit length, or zero, where the paths start.
glm::dvec3 normalOfCell(const Paths& paths, const Cluster& cluster, int lane);

}  // namespace cloth
