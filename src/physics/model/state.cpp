#include "physics/model/state.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"

namespace cloth {

int State::particles() const {
  int count = 0;
  for (std::size_t sheet = 0; sheet < grids.size(); ++sheet)
    count += meshes[sheet].mesh ? static_cast<int>(meshes[sheet].mesh->places.size()) : grids[sheet].count();
  return count;
}

void State::setWorldPosition(int slot, glm::dvec3 world) {
  const glm::dvec3 local = world - origin;
  position.set(slot, local);
  roundoff.set(slot, local - glm::dvec3(position[slot]));
}

void State::breakLink(const Grid& grid, int slot, Side side) {
  if (!cloth::breakLink(links, grid, slot, side)) return;
  ++brokenLinks;
  const int axis = side == Side::Left || side == Side::Right ? kAxisU : kAxisV;
  const int lower = std::min(slot, slot + grid.offset(side));
  topology ^= mixBits(2 * static_cast<std::uint64_t>(lower) + axis);
  if (!frays) return;
  const glm::ivec2 own = grid.coordinates(lower);
  for (const glm::ivec2 cell : {own, own - (axis == kAxisU ? glm::ivec2(0, 1) : glm::ivec2(1, 0))}) {
    if (cell.x < 0 || cell.y < 0 || cell.x + 1 >= grid.sizeU || cell.y + 1 >= grid.sizeV) continue;
    Links& corner = links[grid.at(cell.x, cell.y)];
    if ((corner.bits & Links::kFrayed) != 0 || !corner.exists()) continue;
    corner.bits |= Links::kFrayed;
    topology ^= mixBits(~static_cast<std::uint64_t>(grid.at(cell.x, cell.y)));
  }
}

void State::breakEdge(int sheet, int edge) {
  if (std::exchange(meshes[sheet].isBroken[edge], 1) != 0) return;
  ++brokenLinks;
  topology ^= mixBits(mixBits(sheet + 1) + edge);
}

void State::pin(int slot) {
  if (pins.try_emplace(slot, PinPlace{worldPosition(slot)}).second) pinning ^= mixBits(slot);
}

void State::unpin(int slot) {
  if (pins.erase(slot) > 0) pinning ^= mixBits(slot);
}

std::size_t State::bytes() const {
  constexpr std::size_t kMapNodeBytes = 48;
  const std::size_t floats = 9 * links.size();
  std::size_t edges = 0;
  for (const MeshState& sheet : meshes)
    edges += sheet.isBroken.size() + sheet.letOut.size() * sizeof(glm::vec2);
  return sizeof(State) + edges + floats * sizeof(float) + links.size() + grids.size() * sizeof(Grid) +
         pins.size() * (sizeof(PinPlace) + kMapNodeBytes) + obstacles.size() * sizeof(ObstaclePose) +
         memory.bytes();
}

}  // namespace cloth
