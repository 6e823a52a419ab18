#include "geometry/voxels.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <tuple>
#include <utility>

#include "geometry/planar_triangulation.hpp"

namespace cloth {
namespace {

/// Where a row of voxels passes through a face.
struct RowHit {
  int row;  ///< the index of its first voxel
  float x;
  int winding;
};

void appendRowHits(const std::array<glm::dvec3, 3>& corners, const SolidVoxels& solid,
                   std::vector<RowHit>& hits) {
  // Rows lie a little off the whole numbers, so that none runs along an edge of a regular mesh.
  const glm::dvec2 nudge(1.3e-4, 0.7e-4);
  const auto seen = [&](int k) { return glm::dvec2(corners[k].y, corners[k].z) - nudge; };
  const double area = crossOf(seen(1) - seen(0), seen(2) - seen(0));
  if (area == 0) return;
  const glm::dvec2 rows(solid.size.y, solid.size.z);
  const glm::ivec2 low = glm::ceil(glm::clamp(glm::min(seen(0), glm::min(seen(1), seen(2))), {0, 0}, rows));
  const glm::ivec2 end = glm::ceil(glm::clamp(glm::max(seen(0), glm::max(seen(1), seen(2))), {0, 0}, rows));
  for (int z = low.y; z < end.y; ++z) {
    for (int y = low.x; y < end.x; ++y) {
      const auto weight = [&](int a, int b) {
        return crossOf(seen(a) - glm::dvec2(y, z), seen(b) - glm::dvec2(y, z)) / area;
      };
      const glm::dvec3 weights(weight(1, 2), weight(2, 0), weight(0, 1));
      if (std::min({weights.x, weights.y, weights.z}) < 0) continue;
      const double x = weights.x * corners[0].x + weights.y * corners[1].x + weights.z * corners[2].x;
      hits.push_back({solid.indexOf({0, y, z}), static_cast<float>(x), area > 0 ? 1 : -1});
    }
  }
}

/// Replaces each line of voxels along each axis in turn by what change(line) leaves of it.
template <typename Change>
void changeLines(Voxels<float>& voxels, Change change) {
  std::vector<float> line;
  for (int axis = 0; axis < 3; ++axis) {
    glm::ivec3 starts = voxels.size;
    glm::ivec3 step(0);
    line.resize(std::exchange(starts[axis], 1));
    step[axis] = 1;
    const std::size_t stride = voxels.indexOf(step);
    for (int index = 0; index < starts.x * starts.y * starts.z; ++index) {
      float* first = &voxels[{index % starts.x, index / starts.x % starts.y, index / (starts.x * starts.y)}];
      for (std::size_t k = 0; k < line.size(); ++k) line[k] = first[k * stride];
      change(line);
      for (std::size_t k = 0; k < line.size(); ++k) first[k * stride] = line[k];
    }
  }
}

/// The squared distance to the nearest voxel that is full, or empty. Each line takes the lower envelope of
/// its parabolas (Felzenszwalb and Huttenlocher 2012).
Voxels<float> squaredDistances(const SolidVoxels& solid, bool toFull) {
  constexpr float kNoneNear = 1e7F;
  struct Parabola {
    float apex;
    float height;
    float start;  ///< from where it is the lowest
  };
  Voxels<float> squares(solid.size);
  std::ranges::transform(solid.values, squares.values.begin(),
                         [&](std::uint8_t isFull) { return (isFull != 0) == toFull ? 0 : kNoneNear; });
  std::vector<Parabola> envelope;
  changeLines(squares, [&](std::vector<float>& line) {
    if (std::ranges::all_of(line, [&](float square) { return square == line.front(); })) return;
    envelope.clear();
    for (std::size_t k = 0; k < line.size(); ++k) {
      if (line[k] == kNoneNear) continue;
      Parabola next{static_cast<float>(k), line[k], -kNoneNear};
      for (; !envelope.empty(); envelope.pop_back()) {
        const Parabola& last = envelope.back();
        next.start = ((next.height - last.height) / (next.apex - last.apex) + next.apex + last.apex) / 2;
        if (next.start > last.start) break;
      }
      envelope.push_back(next);
    }
    for (std::size_t k = line.size(); k-- > 0;) {
      const auto x = static_cast<float>(k);
      while (envelope.back().start > x) envelope.pop_back();
      line[k] = envelope.back().height + (x - envelope.back().apex) * (x - envelope.back().apex);
    }
  });
  return squares;
}

}  // namespace

void fillMesh(const TriangleMesh& mesh, SolidVoxels& solid) {
  std::vector<RowHit> hits;
  for (const auto [a, b, c] : mesh.triangles)
    appendRowHits({mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]}, solid, hits);
  std::ranges::sort(hits, {}, [](const RowHit& hit) { return std::tuple(hit.row, hit.x, hit.winding); });
  const auto voxelAfter = [&](const RowHit& hit) {
    return solid.values.begin() + hit.row +
           std::lround(std::ceil(std::clamp(hit.x, 0.0F, float(solid.size.x))));
  };
  int winding = 0;
  for (std::size_t hit = 0; hit + 1 < hits.size(); ++hit) {
    winding = hits[hit].row == hits[hit + 1].row ? winding + hits[hit].winding : 0;
    if (winding != 0) std::fill(voxelAfter(hits[hit]), voxelAfter(hits[hit + 1]), 1);
  }
}

Voxels<float> signedDistances(const SolidVoxels& solid) {
  Voxels<float> distances = squaredDistances(solid, true);
  const Voxels<float> depths = squaredDistances(solid, false);
  // The surface lies between a full voxel and an empty one.
  std::ranges::transform(distances.values, depths.values, distances.values.begin(), [](float out, float in) {
    return out > 0 ? std::sqrt(out) - 0.5F : 0.5F - std::sqrt(in);
  });
  changeLines(distances, [](std::vector<float>& line) {
    float before = line.front();
    for (std::size_t k = 1; k + 1 < line.size(); ++k)
      before = std::exchange(line[k], (before + 2 * line[k] + line[k + 1]) / 4);
  });
  return distances;
}

}  // namespace cloth
