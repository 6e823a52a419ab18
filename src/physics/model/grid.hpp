// The only record of a grid's topology: each particle's four links, and what derives from them.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// Right is u + 1 and up is v + 1. Each value is that link's bit in Links.
enum class Side : std::uint8_t { Left = 1, Right = 2, Down = 4, Up = 8 };
inline constexpr std::array kSides{Side::Left, Side::Right, Side::Down, Side::Up};

/// A particle's links, and whether it exists: those outside an outline, and padding, do not.
struct Links {
  static constexpr std::uint8_t kExists = 16;
  static constexpr std::uint8_t kWhole = 2 * kExists - 1;  ///< it exists, and has all four links
  /// Its cell, the one towards higher u and v, may have no triangle on the falling diagonal.
  static constexpr std::uint8_t kFrayed = 32;
  std::uint8_t bits = 0;

  bool has(Side side) const { return (bits & static_cast<std::uint8_t>(side)) != 0; }
  bool exists() const { return (bits & kExists) != 0; }
  bool whole() const { return (bits & kWhole) == kWhole; }
  bool loose() const { return (bits & (kExists - 1)) == 0; }
  bool operator==(const Links&) const = default;
};

/// Whether a cell has all four of its links, given those of its corners (u, v) and (u + 1, v + 1).
inline bool isWholeCell(Links low, Links high) {
  return low.has(Side::Right) && low.has(Side::Up) && high.has(Side::Left) && high.has(Side::Down);
}

/// Where one sheet lies in an array of particles. In a Frame rows are dense; in the solver they are padded.
struct Grid {
  int sizeU = 0;
  int sizeV = 0;
  int first = 0;   ///< index of particle (0, 0)
  int stride = 0;  ///< from one row to the next

  int at(int u, int v) const { return first + v * stride + u; }
  glm::ivec2 coordinates(int particle) const {
    return {(particle - first) % stride, (particle - first) / stride};
  }
  glm::ivec2 size() const { return {sizeU, sizeV}; }
  int count() const { return sizeU * sizeV; }
  int endSlot() const { return at(0, sizeV); }  ///< past the padding of its last row
  int offset(Side side) const {
    return side == Side::Left ? -1 : side == Side::Right ? 1 : side == Side::Down ? -stride : stride;
  }
  std::optional<int> neighbour(std::span<const Links> links, int particle, Side side) const {
    return links[particle].has(side) ? std::optional(particle + offset(side)) : std::nullopt;
  }
  bool operator==(const Grid&) const = default;
};

/// Removes a link from both of its ends. Returns whether it was there.
bool breakLink(std::span<Links> links, const Grid& grid, int particle, Side side);

/// Writes the triangles of the cell whose lowest corner is (u, v), and returns how many there are: two for
/// a whole cell, one where three corners are still joined, and none that spans a broken link.
int cellTriangles(std::span<const Links> links, const Grid& grid, int u, int v, std::span<Triangle, 2> out);

}  // namespace cloth
