// A figure sinks into itself at the armpits and between the legs. Cloth there has no room, and contact would
// squeeze it out at great speed. So it is found beforehand, and the figure passes through it.
#pragma once

#include "physics/collision/narrowphase/narrowphase.hpp"

namespace cloth {

struct Pinch {
  int particle = 0;
  int collider = 0;
};

/// The particles that two faces of one deforming obstacle close in on from opposite sides.
std::vector<Pinch> findPinches(const Search& search, const RunResults<NearPair>& pairs);

}  // namespace cloth
