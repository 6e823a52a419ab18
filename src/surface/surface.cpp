#include "surface/surface.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace cloth {
namespace {

/// From the neighbour on side `low` to that on side `high`; the particle stands in for a missing one.
inline glm::vec3 spanAcross(const glm::vec3* position, Links links, Side low, Side high, int offset) {
  return position[links.has(high) ? offset : 0] - position[links.has(low) ? -offset : 0];
}

/// For a cloth that flies apart, or a tiny one, where a float cannot hold the square of the area.
glm::vec3 normalInDouble(glm::dvec3 alongU, glm::dvec3 alongV) {
  const glm::dvec3 normal = glm::cross(alongV, alongU);
  const double length = glm::length(normal);
  return length > 0 ? glm::vec3(normal / length) : glm::vec3(0);
}

void computeNormals(const Frame& frame, const Grid& grid, std::span<glm::vec3> normals) {
  const Links* links = frame.topology->links.data();
  for (int i = grid.first; i < grid.first + grid.count(); ++i) {
    const glm::vec3* position = &frame.positions[i];
    const glm::vec3 alongU = spanAcross(position, links[i], Side::Left, Side::Right, 1);
    const glm::vec3 alongV = spanAcross(position, links[i], Side::Down, Side::Up, grid.stride);
    const glm::vec3 normal = glm::cross(alongV, alongU);
    const float square = glm::dot(normal, normal);
    normals[i] = std::isnormal(square) ? normal * (1 / std::sqrt(square)) : normalInDouble(alongU, alongV);
  }
}

/// The change of position per unit of grid coordinate.
glm::vec3 tangentAt(const glm::vec3* position, Links links, Side low, Side high, int offset) {
  return spanAcross(position, links, low, high, offset) * (links.has(low) && links.has(high) ? 0.5F : 1.0F);
}

void smoothRim(const Frame& frame, const Grid& grid, std::span<const RimShift> rim,
               std::span<glm::vec3> out) {
  for (const auto& [particle, shift] : rim) {
    const glm::vec3* position = &frame.positions[particle];
    const Links links = frame.topology->links[particle];
    out[particle] += shift.x * tangentAt(position, links, Side::Left, Side::Right, 1) +
                     shift.y * tangentAt(position, links, Side::Down, Side::Up, grid.stride);
  }
}

/// By content, since an image may have been saved anew under its old name.
bool sameOutline(const Sheet& one, const Sheet& other) {
  return one.outline.shape == other.outline.shape && one.outline.image.content == other.outline.image.content;
}

}  // namespace

Surface::Rebuilt Surface::updateTessellation(const Frame& frame) {
  if (frame.topology == topology_) return Rebuilt::Nothing;
  const bool sameSheets = topology_ && topology_->grids == frame.topology->grids &&
                          std::ranges::equal(scene_->sheets, frame.scene->sheets, sameOutline);
  if (!sameSheets) {
    tessellation_ = tessellate(frame);
    return Rebuilt::Everything;
  }
  followLinks(tessellation_, *frame.topology);
  return Rebuilt::Pieces;
}

Surface::Rebuilt Surface::update(const Frame& frame) {
  const Rebuilt rebuilt = updateTessellation(frame);
  scene_ = frame.scene;
  topology_ = frame.topology;
  positions_ = frame.positions;
  normals_.resize(positions_.size());
  for (std::size_t sheet = 0; sheet < topology_->grids.size(); ++sheet) {
    computeNormals(frame, topology_->grids[sheet], normals_);
    smoothRim(frame, topology_->grids[sheet], tessellation_.sheets[sheet].rim, positions_);
  }
  return rebuilt;
}

void computeStrain(const Frame& frame, std::vector<float>& strain) {
  strain.resize(frame.positions.size());
  for (std::size_t sheet = 0; sheet < frame.topology->grids.size(); ++sheet) {
    const Grid& grid = frame.topology->grids[sheet];
    const glm::vec2 perRest = 1.0 / frame.scene->sheets[sheet].spacing();
    for (int i = grid.first; i < grid.first + grid.count(); ++i) {
      const Links links = frame.topology->links[i];
      const glm::vec3* position = &frame.positions[i];
      const auto squared = [&](Side side, int offset, float scale) {
        const glm::vec3 link = (position[links.has(side) ? offset : 0] - *position) * scale;
        return glm::dot(link, link);
      };
      const float alongU = std::max(squared(Side::Left, -1, perRest.x), squared(Side::Right, 1, perRest.x));
      const float alongV =
          std::max(squared(Side::Down, -grid.stride, perRest.y), squared(Side::Up, grid.stride, perRest.y));
      strain[i] = std::sqrt(std::max({alongU, alongV, 1.0F})) - 1;
    }
  }
}

}  // namespace cloth
