#include "physics/collision/patch_tree.hpp"

namespace cloth {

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
