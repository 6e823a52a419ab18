#include "render/passes/folds.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace cloth {
namespace {

/// Folds are measured over this fraction of a sheet, so that they look the same at any resolution.
constexpr int kFoldsAcross = 28;

void computeSheetFolds(const Frame& frame, const Grid& grid, float spacing,
                       std::span<const glm::vec3> normals, std::span<float> folds) {
  const int reach = std::max(1, std::max(grid.sizeU, grid.sizeV) / kFoldsAcross);
  const float length = static_cast<float>(reach) * spacing;
  const glm::vec3* positions = frame.positions.data();
  const Links* links = frame.topology->links.data();
  for (int v = 0; v < grid.sizeV; ++v) {
    const int below = std::min(reach, v) * grid.stride;
    const int above = std::min(reach, grid.sizeV - 1 - v) * grid.stride;
    for (int u = 0; u < grid.sizeU; ++u) {
      const int i = grid.at(u, v);
      const auto rise = [&](int before, int after) {
        const glm::vec3 bend = positions[before] + positions[after] - 2.0F * positions[i];
        // Otherwise a tear has taken one of them elsewhere.
        const bool joined =
            !links[before].loose() && !links[after].loose() && glm::dot(bend, bend) < 4 * length * length;
        return joined ? glm::dot(bend, normals[i]) : 0.0F;
      };
      const int left = std::min(reach, u);
      const int right = std::min(reach, grid.sizeU - 1 - u);
      folds[i] = (rise(i - left, i + right) + rise(i - below, i + above)) * (1 / length);
    }
  }
}

}  // namespace

void computeFolds(const Frame& frame, std::span<const glm::vec3> normals, std::vector<float>& folds) {
  folds.resize(frame.positions.size());
  for (std::size_t sheet = 0; sheet < frame.topology->grids.size(); ++sheet) {
    const glm::vec2 spacing = frame.scene->sheets[sheet].spacing();
    computeSheetFolds(frame, frame.topology->grids[sheet], std::max(spacing.x, spacing.y), normals, folds);
  }
}

}  // namespace cloth
