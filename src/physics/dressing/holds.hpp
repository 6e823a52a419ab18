// The hands that keep a garment in place while it is fitted.
#pragma once

#include "physics/dressing/figure.hpp"
#include "physics/dressing/toile.hpp"

namespace cloth {

/// A point whose particle must stay at least so far along a direction.
struct Hold {
  int point = 0;
  Float4 direction{};
  float least = 0;
};

std::vector<Hold> holdsOf(const Scene& scene, const State& state, const Toile& toile, const Figure& figure);

}  // namespace cloth
