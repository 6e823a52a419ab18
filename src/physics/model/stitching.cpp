#include "physics/model/stitching.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "scene/selection/seams.hpp"

namespace cloth {

std::vector<Stitch> stitchesOf(const Scene& scene, const State& state) {
  std::vector<Stitch> stitches;
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    for (const Seam& seam : scene.sheets[sheet].seams) {
      for (const SeamMatch& match : matchSeam(scene, sheet, seam)) {
        const int particle = state.slotOf(match.sheet, match.particle);
        const int from = state.slotOf(match.otherSheet, match.from);
        const int to = state.slotOf(match.otherSheet, match.to);
        const glm::dvec3 target = glm::mix(state.worldPosition(from), state.worldPosition(to), match.share);
        stitches.push_back({particle, from, to, static_cast<float>(match.share),
                            static_cast<float>(glm::distance(state.worldPosition(particle), target))});
      }
    }
  }
  return stitches;
}

}  // namespace cloth
