#include "physics/model/grid.hpp"

namespace cloth {
namespace {

Side opposite(Side side) {
  return side == Side::Left    ? Side::Right
         : side == Side::Right ? Side::Left
         : side == Side::Down  ? Side::Up
                               : Side::Down;
}

void clearLink(Links& links, Side side) { links.bits &= static_cast<std::uint8_t>(~static_cast<int>(side)); }

}  // namespace

bool breakLink(std::span<Links> links, const Grid& grid, int particle, Side side) {
  const std::optional<int> other = grid.neighbour(links, particle, side);
  if (!other) return false;
  clearLink(links[particle], side);
  clearLink(links[*other], opposite(side));
  return true;
}

int cellTriangles(std::span<const Links> links, const Grid& grid, int u, int v, std::span<Triangle, 2> out) {
  const auto p00 = static_cast<std::uint32_t>(grid.at(u, v));
  const auto p01 = static_cast<std::uint32_t>(grid.at(u, v + 1));
  const std::uint32_t p10 = p00 + 1;
  const std::uint32_t p11 = p01 + 1;
  const bool bottom = links[p00].has(Side::Right);
  const bool left = links[p00].has(Side::Up);
  const bool top = links[p11].has(Side::Left);
  const bool right = links[p11].has(Side::Down);

  // Both pairs tile the cell, so with three links left only one triangle may be kept.
  const bool whole = bottom && left && top && right;
  int count = 0;
  if (left && top) out[count++] = {p00, p01, p11};
  if (bottom && right && (whole || count == 0)) out[count++] = {p00, p11, p10};
  if ((links[p00].bits & Links::kFrayed) != 0) return count;
  if (count == 0 && bottom && left) out[count++] = {p00, p01, p10};
  if (count == 0 && top && right) out[count++] = {p10, p01, p11};
  return count;
}

}  // namespace cloth
