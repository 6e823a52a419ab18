#include "tethers.hpp"

#include <cmath>
#include <queue>

namespace cloth {
namespace {

constexpr float kUntethered = std::numeric_limits<float>::infinity();

/// Tells in constant time whether a rectangle of the grid has all its links.
class DamageTable {
 public:
  DamageTable(const Grid& grid, std::span<const Links> links) : width_(grid.sizeU + 1) {
    for (const int axis : {kAxisU, kAxisV}) {
      std::vector<int>& sums = missing_[axis];
      sums.assign(static_cast<std::size_t>(width_) * (grid.sizeV + 1), 0);
      Selection{}.forEach(grid.size(), [&](int u, int v) {
        const int at = (v + 1) * width_ + u + 1;
        sums[at] = int(!links[grid.at(u, v)].has(forwardSide(axis))) + sums[at - 1] + sums[at - width_] -
                   sums[at - width_ - 1];
      });
    }
  }

  bool isWhole(glm::ivec2 a, glm::ivec2 b) const {
    const glm::ivec2 low = glm::min(a, b);
    const glm::ivec2 high = glm::max(a, b);
    return missing(kAxisU, low, {high.x, high.y + 1}) == 0 && missing(kAxisV, low, {high.x + 1, high.y}) == 0;
  }

 private:
  int missing(int axis, glm::ivec2 begin, glm::ivec2 end) const {
    const auto sum = [&](int u, int v) { return missing_[axis][v * width_ + u]; };
    return sum(end.x, end.y) - sum(begin.x, end.y) - sum(end.x, begin.y) + sum(begin.x, begin.y);
  }

  int width_;
  std::array<std::vector<int>, 2> missing_;
};

std::vector<std::pair<int, PinPlace>> pinsOf(const Grid& grid, const State& state) {
  return {state.pins.lower_bound(grid.first), state.pins.lower_bound(grid.at(0, grid.sizeV))};
}

/// A path from a pin that runs straight from its last corner.
struct TetherPath {
  float length;
  int pin;
  glm::ivec2 end;
  glm::ivec2 corner;
  float lengthToCorner;

  bool operator<(const TetherPath& other) const {
    return std::pair(length, pin) > std::pair(other.length, other.pin);
  }
};

/// Dijkstra's search, with paths that stay straight while the cloth around them is whole. On a whole sheet
/// lengths are exact. Around damage they are a little long, so a tether never holds tighter than the cloth.
void measureTethers(const SheetModel& sheet, const State& state, Tethers& tethers) {
  const Grid& grid = sheet.grid;
  const DamageTable damage(grid, state.links);
  const auto straight = [&](glm::ivec2 from, glm::ivec2 to) {
    const glm::vec2 along = glm::vec2(to - from) * sheet.spacing;
    return std::sqrt(along.x * along.x + along.y * along.y + 2 * sheet.restCosine * along.x * along.y);
  };
  const auto freeRank = [&](int slot, int pin) -> std::optional<int> {
    for (int rank = 0; rank < Tethers::kPerParticle; ++rank) {
      if (tethers.length[rank][slot] == kUntethered) return rank;
      if (tethers.pin[rank][slot] == pin) break;
    }
    return std::nullopt;
  };

  std::priority_queue<TetherPath> paths;
  for (const auto& [slot, place] : pinsOf(grid, state))
    paths.push({0, slot, grid.coordinates(slot), grid.coordinates(slot), 0});
  while (!paths.empty()) {
    const TetherPath path = paths.top();
    paths.pop();
    const int slot = grid.at(path.end.x, path.end.y);
    const std::optional<int> rank = freeRank(slot, path.pin);
    if (!rank) continue;
    tethers.pin[*rank][slot] = path.pin;
    tethers.length[*rank][slot] = path.length;

    for (const Side side : kSides) {
      const std::optional<int> neighbour = grid.neighbour(state.links, slot, side);
      if (!neighbour || !freeRank(*neighbour, path.pin)) continue;
      TetherPath next = path;
      next.end = grid.coordinates(*neighbour);
      if (!damage.isWhole(path.corner, next.end)) {
        next.corner = path.end;
        next.lengthToCorner = path.length;
      }
      next.length = next.lengthToCorner + straight(next.corner, next.end);
      paths.push(next);
    }
  }
}

}  // namespace

void Tethers::update(const Model& model, const State& state) {
  built_.resize(model.sheets.size());
  pinPairs.resize(model.sheets.size());
  const Stamp now{state.topology, state.pinning};
  for (std::size_t index = 0; index < model.sheets.size(); ++index) {
    const SheetModel& sheet = model.sheets[index];
    if (sheet.limit == 0 || built_[index] == now) continue;
    const int slots = sheet.grid.sizeV * sheet.grid.stride;
    for (int rank = 0; rank < kPerParticle; ++rank) {
      pin[rank].resize(state.links.size());
      length[rank].resize(state.links.size());
      std::fill_n(&pin[rank][sheet.grid.first], slots, 0);
      std::fill_n(&length[rank][sheet.grid.first], slots, kUntethered);
    }
    measureTethers(sheet, state, *this);
    pinPairs[index].clear();
    for (const auto& [slot, place] : pinsOf(sheet.grid, state)) {
      if (length[1][slot] != kUntethered) pinPairs[index].push_back({slot, pin[1][slot], length[1][slot]});
      for (Field& lengths : length) lengths[slot] = kUntethered;
    }
    built_[index] = now;
  }
}

}  // namespace cloth
