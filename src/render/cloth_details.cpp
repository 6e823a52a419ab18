#include "cloth_details.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <tuple>

#include "scatter.hpp"

namespace cloth {
namespace {

/// Folds are measured over this fraction of a sheet, so that they look the same at any resolution.
constexpr int kFoldsAcross = 28;
constexpr int kThreadsPerEdge = 3;
/// A sheet has burst when one link in so many is so many times its length.
constexpr int kBurstRatio = 30;
constexpr int kBurstSamples = 1000;
/// Within a slice of depth, triangles go sheet by sheet, which bounds the number of draw calls.
constexpr float kDepthSlices = 1024;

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

void appendFraying(const Surface& surface, int sheet, float length, std::span<const float> details,
                   std::vector<ThreadVertex>& lines) {
  const std::span<const glm::vec3> at = surface.positions();
  const std::vector<glm::vec2>& uvs = surface.tessellation().uvs;
  for (const auto& [from, to, inner] : surface.tessellation().sheets[sheet].tornEdges) {
    const glm::vec3 normal = surface.normals()[from];
    const glm::vec3 along = glm::normalize(at[to] - at[from]);
    const glm::vec3 away = at[from] - at[inner];
    const glm::vec3 out = glm::normalize(away - along * glm::dot(away, along));
    if (!std::isfinite(out.x)) continue;  // the triangle has no area
    for (int thread = 0; thread < kThreadsPerEdge; ++thread) {
      const std::uint32_t edge = from * 31 + to;
      const auto chance = [&](int draw) { return scatter(edge, thread, draw); };
      const float place = (static_cast<float>(thread) + chance(0)) / kThreadsPerEdge;
      const float half = length * (0.1F + 0.45F * chance(1) * chance(1));
      const glm::vec3 curl = (chance(2) - 0.5F) * along + (chance(3) - 0.5F) * normal;
      ThreadVertex vertex{glm::mix(at[from], at[to], place), normal, glm::mix(uvs[from], uvs[to], place),
                          details[from]};
      for (const float bend : {0.5F, 1.6F}) {
        lines.push_back(vertex);
        vertex.position += half * (out + bend * curl);
        lines.push_back(vertex);
      }
    }
  }
}

bool hasBurst(const Frame& frame, std::size_t sheet) {
  const Grid& grid = frame.topology->grids[sheet];
  const double longest = kBurstRatio * frame.scene->sheets[sheet].spacing().x;
  const int stride = (grid.count() / kBurstSamples) | 1;
  int overlong = 0;
  for (int i = grid.first; i < grid.first + grid.count(); i += stride) {
    const bool linked = frame.topology->links[i].has(Side::Right);
    if (linked && glm::distance(frame.positions[i], frame.positions[i + 1]) > longest) ++overlong;
  }
  return overlong > std::max(grid.count() / stride / kBurstRatio, 10);
}

std::vector<TriangleRun> sortByDepth(const Surface& surface, glm::vec3 back, std::vector<Triangle>& sorted) {
  struct Entry {
    int slice;
    int sheet;
    double depth;
    const Triangle* triangle;
  };
  std::vector<Entry> entries;
  const std::vector<SheetTessellation>& sheets = surface.tessellation().sheets;
  for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
    for (const Triangle& corners : sheets[sheet].triangles) {
      double depth = 0;
      for (const std::uint32_t corner : corners) {
        depth += glm::dot(glm::dvec3(surface.positions()[corner]), glm::dvec3(back));
      }
      entries.push_back({0, static_cast<int>(sheet), std::isfinite(depth) ? depth : 0, &corners});
    }
  }
  sorted.clear();
  if (entries.empty()) return {};
  const auto [farthest, nearest] = std::ranges::minmax(entries, {}, &Entry::depth);
  const double range = nearest.depth - farthest.depth;
  for (Entry& entry : entries) {
    entry.slice = range > 0 ? static_cast<int>((entry.depth - farthest.depth) / range * kDepthSlices) : 0;
  }
  std::ranges::sort(entries, {}, [](const Entry& e) { return std::tuple(e.slice, e.sheet, e.depth); });

  std::vector<TriangleRun> runs;
  for (const Entry& entry : entries) {
    if (runs.empty() || runs.back().sheet != entry.sheet) runs.push_back({entry.sheet, 0});
    ++runs.back().count;
    sorted.push_back(*entry.triangle);
  }
  return runs;
}

}  // namespace cloth
