#include "physics/constraints/tethers.hpp"

#include <algorithm>
#include <cmath>

#include "physics/constants.hpp"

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
  return {state.pins.lower_bound(grid.first), state.pins.lower_bound(grid.endSlot())};
}

glm::ivec2 stepTowards(Side side) {
  return {int(side == Side::Right) - int(side == Side::Left),
          int(side == Side::Up) - int(side == Side::Down)};
}

float straightLength(const SheetModel& sheet, glm::ivec2 steps) {
  const glm::vec2 along = glm::vec2(steps) * sheet.spacing;
  return std::sqrt(along.x * along.x + along.y * along.y + 2 * sheet.restCosine * along.x * along.y);
}

/// A path from a pin that runs straight from its last corner.
struct TetherPath {
  float length;
  int pin;
  glm::ivec2 end;
  glm::ivec2 corner;
  float lengthToCorner;
};

/// Paths by their length, in buckets (Dial 1969), which is several times quicker than a heap. A near tie may
/// go to the longer path, and that only makes a tether a hair slacker.
class PathQueue {
 public:
  explicit PathQueue(float longestLink) : perLength_(kBucketsPerLink / longestLink) {}

  /// It must be at most a link longer than the one being visited.
  void push(const TetherPath& path) {
    const auto bucket = static_cast<std::int64_t>(path.length * perLength_);
    buckets_[std::clamp(bucket, current_, current_ + kBuckets - 1) % kBuckets].push_back(path);
    ++waiting_;
  }

  /// Calls visit(path), shortest first, until none is left. It may push more.
  template <typename Visit>
  void drain(const Visit& visit) {
    for (; waiting_ > 0; ++current_) {
      std::vector<TetherPath>& bucket = buckets_[current_ % kBuckets];
      for (std::size_t next = 0; next < bucket.size(); ++next, --waiting_) visit(TetherPath(bucket[next]));
      bucket.clear();
    }
  }

 private:
  static constexpr int kBucketsPerLink = 16;
  static constexpr int kBuckets = 2 * kBucketsPerLink;

  float perLength_;
  std::array<std::vector<TetherPath>, kBuckets> buckets_;
  std::int64_t current_ = 0;
  std::size_t waiting_ = 0;
};

/// Dijkstra's search, with paths that stay straight while the cloth around them is whole. On a whole sheet
/// lengths are exact. Around damage they are a little long, so a tether never holds tighter than the cloth.
void searchTethers(const SheetModel& sheet, const State& state, const DamageTable& damage, Tethers& tethers) {
  const Grid& grid = sheet.grid;
  const auto freeRank = [&](int slot, int pin) -> std::optional<int> {
    for (int rank = 0; rank < Tethers::kPerParticle; ++rank) {
      if (tethers.length[rank][slot] == kUntethered) return rank;
      if (tethers.pin[rank][slot] == pin) break;
    }
    return std::nullopt;
  };

  PathQueue paths(std::max(sheet.spacing.x, sheet.spacing.y));
  for (const auto& [slot, place] : pinsOf(grid, state))
    paths.push({0, slot, grid.coordinates(slot), grid.coordinates(slot), 0});
  paths.drain([&](const TetherPath& path) {
    const int slot = grid.at(path.end.x, path.end.y);
    const std::optional<int> rank = freeRank(slot, path.pin);
    if (!rank) return;
    tethers.pin[*rank][slot] = path.pin;
    tethers.length[*rank][slot] = path.length;

    for (const Side side : kSides) {
      const std::optional<int> neighbour = grid.neighbour(state.links, slot, side);
      if (!neighbour || !freeRank(*neighbour, path.pin)) continue;
      TetherPath next = path;
      next.end += stepTowards(side);
      if (!damage.isWhole(path.corner, next.end)) {
        next.corner = path.end;
        next.lengthToCorner = path.length;
      }
      next.length = next.lengthToCorner + straightLength(sheet, next.end - next.corner);
      paths.push(next);
    }
  });
}

/// On a whole sheet every path is straight, and with few pins it is quicker to try them all.
void measureTethers(const SheetModel& sheet, const State& state, Tethers& tethers) {
  const Grid& grid = sheet.grid;
  const DamageTable damage(grid, state.links);
  const auto pins = pinsOf(grid, state);
  if (pins.size() > kFewPins || !damage.isWhole({0, 0}, grid.size() - 1)) {
    searchTethers(sheet, state, damage, tethers);
    return;
  }
  parallelFor(grid.sizeV, grid.count() * std::ssize(pins), [&](int v) {
    for (const auto& [pinSlot, place] : pins) {
      const glm::ivec2 from = grid.coordinates(pinSlot);
      for (int u = 0; u < grid.sizeU; ++u) {
        float length = straightLength(sheet, glm::ivec2(u, v) - from);
        int pin = pinSlot;
        for (int rank = 0, slot = grid.at(u, v); rank < Tethers::kPerParticle; ++rank) {
          if (length >= tethers.length[rank][slot]) continue;
          std::swap(length, tethers.length[rank][slot]);
          std::swap(pin, tethers.pin[rank][slot]);
        }
      }
    }
  });
}

}  // namespace

void Tethers::update(const Model& model, const State& state) {
  built_.resize(model.sheets.size());
  pinPairs.resize(model.sheets.size());
  const Stamp now{state.topology, state.pinning};
  for (std::size_t index = 0; index < model.sheets.size(); ++index) {
    const SheetModel& sheet = model.sheets[index];
    if (sheet.limit == 0 || sheet.mesh || built_[index] == now) continue;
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
