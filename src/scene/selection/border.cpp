#include "scene/selection/border.hpp"

#include <algorithm>

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

std::vector<BorderEdge> borderOfMesh(const ClothMesh& mesh) {
  std::vector<int> sidesOnEdge(mesh.edges.size());
  for (const int edge : mesh.edgeOfSide) ++sidesOnEdge[edge];
  std::vector<BorderEdge> border;
  for (std::size_t side = 0; side < mesh.edgeOfSide.size(); ++side) {
    if (sidesOnEdge[mesh.edgeOfSide[side]] > 1) continue;
    const Triangle& corners = mesh.triangles[side / 3];
    border.push_back({static_cast<int>(corners[side % 3]), static_cast<int>(corners[(side + 1) % 3])});
  }
  return border;
}

/// A cell is a quad, or a triangle where the outline has taken one corner.
class GridBorder {
 public:
  explicit GridBorder(const Sheet& sheet) : size_(sheet.size) {
    Selection{}.forEach(size_, [&](int u, int v) { exists_.push_back(sheet.contains(u, v)); });
  }

  std::vector<BorderEdge> find() && {
    if (size_.x > 1 && size_.y > 1) {
      Selection{{0, -2}, {0, -2}}.forEach(size_, [&](int u, int v) { addOpenSides({u, v}); });
    } else {
      for (int particle = 1; particle < std::ssize(exists_); ++particle) {
        if (exists_[particle - 1] && exists_[particle]) border_.push_back({particle - 1, particle});
      }
    }
    return std::move(border_);
  }

 private:
  static constexpr std::array<glm::ivec2, 4> kCorners{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
  /// The cell beyond the side that starts at each corner.
  static constexpr std::array<glm::ivec2, 4> kBeyond{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

  int particleAt(glm::ivec2 at) const { return at.y * size_.x + at.x; }

  bool isFace(glm::ivec2 cell) const {
    if (cell.x < 0 || cell.y < 0 || cell.x + 1 >= size_.x || cell.y + 1 >= size_.y) return false;
    return std::ranges::count_if(kCorners,
                                 [&](glm::ivec2 corner) { return exists_[particleAt(cell + corner)]; }) >= 3;
  }

  void addOpenSides(glm::ivec2 cell) {
    if (!isFace(cell)) return;
    const auto corner = [&](int k) { return particleAt(cell + kCorners[k % 4]); };
    for (int k = 0; k < 4; ++k) {
      if (!exists_[corner(k)]) continue;
      if (!exists_[corner(k + 1)]) {
        border_.push_back({corner(k), corner(k + 2)});
      } else if (!isFace(cell + kBeyond[k])) {
        border_.push_back({corner(k), corner(k + 1)});
      }
    }
  }

  glm::ivec2 size_;
  std::vector<bool> exists_;
  std::vector<BorderEdge> border_;
};

}  // namespace

std::vector<BorderEdge> borderOf(const Sheet& sheet) {
  return sheet.isMesh() ? borderOfMesh(sheet.mesh->cloth) : GridBorder(sheet).find();
}

}  // namespace cloth
