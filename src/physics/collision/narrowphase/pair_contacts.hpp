// Turns near pairs into contacts.
#pragma once

#include "physics/collision/narrowphase/contact.hpp"
#include "physics/collision/narrowphase/pairs.hpp"

namespace cloth {

/// The collider that a pair belongs to, or null for cloth on cloth.
const Collider* colliderOf(const Search& search, const Pair& pair);
bool hasFreePoint(const Paths& paths, const Pair& pair);

/// Fills in the reach, the use and the suspicion of a pair that was measured at the start.
void classify(const Search& search, NearPair& near);

/// The distance that contact keeps between the pair's parts. A round obstacle's is measured from its core.
/// Parts that keep none do not collide.
float reachOf(const Search& search, PairKind kind, const Pair& pair);

// These take a pair that knows its reach.

/// For a pair that slides so little that one plane serves all the way.
std::optional<Contact> steadyContact(const Search& search, const NearPair& near);
/// For a pair that was measured at the end of one substep.
std::optional<Contact> slidingContact(const Search& search, const NearPair& near);
/// One that stops the pair from all but crossing, if it would.
std::optional<Contact> crossingContact(const Search& search, const NearPair& near);

}  // namespace cloth
