#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "physics/model/grid.hpp"

namespace cloth {

/// What a cell owns: its lowest particle, the links from that, and its triangles with their diagonal. So
/// nothing belongs to two cells. Corners are numbered u + 2 v.
struct CellParts {
  using Edge = std::array<int, 2>;
  using Face = std::array<int, 3>;
  static constexpr int kPoint = 1;
  static constexpr int kEdgeU = 2;
  static constexpr int kEdgeV = 4;
  /// The four bits from this one on are for the triangle that lacks corner 0, 1, 2 or 3.
  static constexpr int kFirstFace = 8;
  static constexpr int kRising = 0b0110 * kFirstFace;  ///< the faces on the diagonal from corner 0 to 3
  static constexpr int kFalling = 0b1001 * kFirstFace;
  static constexpr int kFaces = kRising | kFalling;
  /// The parts that use each corner.
  static constexpr std::array<int, 4> kAtCorner{kPoint | kEdgeU | kEdgeV | 0b1110 * kFirstFace,
                                                kEdgeU | 0b1101 * kFirstFace, kEdgeV | 0b1011 * kFirstFace,
                                                0b0111 * kFirstFace};
  static constexpr std::array<int, 3> kEdges{kEdgeU, kEdgeV, kFaces};

  std::uint8_t bits = 0;

  static CellParts of(std::span<const Links> links, const Grid& grid, int u, int v);

  bool has(int parts) const { return (bits & parts) != 0; }
  /// In the order of kEdges.
  Edge edge(int index) const {
    return index < 2 ? Edge{0, index + 1} : has(kFalling) ? Edge{1, 2} : Edge{0, 3};
  }

  template <typename Visit>
  void forEachFace(const Visit& visit) const {
    constexpr std::array<Face, 4> kWithout{{{1, 2, 3}, {0, 2, 3}, {0, 3, 1}, {0, 2, 1}}};
    for (unsigned left = bits / kFirstFace; left != 0; left &= left - 1)
      visit(kWithout[std::countr_zero(left)]);
  }
};

}  // namespace cloth
