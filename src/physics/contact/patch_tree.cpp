#include "patch_tree.hpp"

#include <cmath>

namespace cloth {
namespace {

struct Spread {
  Float4 centre;
  Float4 half;

  Spread(Bounds a, const Bounds& b) {
    a.add(b);
    centre = (a.low + a.high) * 0.5F;
    half = (a.high - a.low) * 0.5F;
  }
  bool empty() const { return half[0] < 0; }
  float along(Float4 direction) const { return dot3(greater(direction, -direction), half); }
};

bool isStraight(const Spread& yarn, float clearance) {
  const float squared = dot3(yarn.centre, yarn.centre);
  return squared - yarn.along(yarn.centre) > clearance * std::sqrt(squared);
}

}  // namespace

// Two points of the patch lie du * a + dv * b apart, where a and b are means of its edges along u and v, and
// so lie in those edges' boxes. Parts that share no particle have |du| or |dv| of at least 1/2. Measuring
// along p, square to the middle b, and q, square to the middle a, bounds the distance from below. Unlike a
// cone of normals, this needs no test of the patch's outline.
bool isUnfolded(const Patch& a, const Patch& b, float clearance) {
  const Spread u(a.alongU, b.alongU);
  const Spread v(a.alongV, b.alongV);
  if (u.empty() || v.empty()) return u.empty() != v.empty() && isStraight(u.empty() ? v : u, clearance);

  const float uu = dot3(u.centre, u.centre);
  const float uv = dot3(u.centre, v.centre);
  const float vv = dot3(v.centre, v.centre);
  const Float4 p = u.centre - v.centre * (uv / vv);
  const Float4 q = v.centre - u.centre * (uv / uu);
  const float pLength = std::sqrt(dot3(p, p));
  const float qLength = std::sqrt(dot3(q, q));
  const float leastU = pLength - u.along(p) / pLength;
  const float leastV = qLength - v.along(q) / qLength;
  const float strayU = u.along(q) / qLength;
  const float strayV = v.along(p) / pLength;
  return leastU > 0 && leastV > 0 &&
         leastU * leastV - strayU * strayV > 2 * clearance * std::max(leastU + strayU, leastV + strayV);
}

void PatchTree::resize(glm::ivec2 leaves) {
  levels_.clear();
  int count = 0;
  for (glm::ivec2 size = leaves;; size = (size + 1) / 2) {
    levels_.push_back({size, count});
    count += size.x * size.y;
    if (size == glm::ivec2(1)) break;
  }
  patches_.resize(count);
}

void PatchTree::refit() {
  for (int level = 1; level <= root().level; ++level) {
    for (int v = 0; v < levels_[level].size.y; ++v) {
      for (int u = 0; u < levels_[level].size.x; ++u) {
        Patch merged;
        forEachChild({level, u, v}, [&](Node child) { merged.add((*this)[child]); });
        patches_[indexOf({level, u, v})] = merged;
      }
    }
  }
}

}  // namespace cloth
