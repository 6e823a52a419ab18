#include "physics/forces/surroundings.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <unordered_map>
#include <utility>

#include "core/random.hpp"
#include "physics/constants.hpp"
#include "physics/forces/pressure.hpp"

namespace cloth {
namespace {

/// Perlin noise costs as much as ten substeps, so it is sampled on a coarser grid and interpolated.
void addGusts(const World& world, const State& state, const Block& rows, const SheetModel& sheet,
              Field3& wind) {
  const Grid& grid = sheet.grid;
  const glm::dvec2 fitting = world.gustSize / kSamplesPerEddy / glm::dvec2(sheet.spacing);
  const glm::ivec2 pitch(glm::clamp(fitting, 1.0, double(Block::kYarns)));
  const auto sampleRow = [&](int v) {
    std::vector<glm::vec3> samples;
    for (int u = 0; u < grid.sizeU + pitch.x; u += pitch.x) {
      const int slot = grid.at(std::min(u, grid.sizeU - 1), std::min(v, grid.sizeV - 1));
      const glm::dvec3 place = state.worldPosition(slot) - state.gustDrift;
      samples.push_back(gustAt(world, place, state.time) * static_cast<float>(world.gustPower));
    }
    return samples;
  };
  const auto shareOfGap = [](int index, int gap, int size) {
    const int low = index / gap * gap;
    return static_cast<float>(index - low) / static_cast<float>(std::clamp(size - 1 - low, 1, gap));
  };

  std::vector<glm::vec3> below;
  std::vector<glm::vec3> above = sampleRow(rows.begin / pitch.y * pitch.y);
  for (int v = rows.begin; v < rows.end; ++v) {
    if (v == rows.begin || v % pitch.y == 0)
      below = std::exchange(above, sampleRow((v / pitch.y + 1) * pitch.y));
    const float up = shareOfGap(v, pitch.y, grid.sizeV);
    for (int column = 0, first = 0; first < grid.sizeU; ++column, first += pitch.x) {
      const glm::vec3 left = glm::mix(below[column], above[column], up);
      const glm::vec3 right = glm::mix(below[column + 1], above[column + 1], up);
      const glm::vec3 slope = (right - left) * shareOfGap(first + pitch.x - 1, pitch.x, grid.sizeU) /
                              static_cast<float>(std::max(pitch.x - 1, 1));
      for (int u = first; u < std::min(first + pitch.x, grid.sizeU); ++u) {
        wind.add(grid.at(u, v), left + slope * static_cast<float>(u - first));
      }
    }
  }
}

/// The same for a mesh, whose particles lie in no order: the samples are at the corners of cubes in space.
void addGustsToMesh(const World& world, const State& state, const Block& rows, const SheetModel& sheet,
                    Field3& wind) {
  const double pitch = 2 * world.gustSize / kSamplesPerEddy;
  const bool cubesSaveWork = pitch > 3 * sheet.finestSpacing;
  std::unordered_map<std::uint64_t, glm::vec3> samples;
  const auto sampleAt = [&](glm::dvec3 corner) {
    const auto key =
        mixBits(mixBits(mixBits(std::llround(corner.x)) + std::llround(corner.y)) + std::llround(corner.z));
    const auto [sample, isNew] = samples.try_emplace(key);
    if (isNew) sample->second = gustAt(world, corner * pitch, state.time);
    return sample->second;
  };
  glm::dvec3 cube(NAN);
  std::array<glm::vec3, 8> corners{};
  const auto interpolate = [&](glm::dvec3 place) {
    if (const glm::dvec3 own = glm::floor(place); own != cube) {
      cube = own;
      for (int k = 0; k < 8; ++k) corners[k] = sampleAt(cube + glm::dvec3(k & 1, k >> 1 & 1, k >> 2));
    }
    const glm::vec3 share = place - cube;
    const auto face = [&](int k) {
      return glm::mix(glm::mix(corners[k], corners[k + 1], share.x),
                      glm::mix(corners[k + 2], corners[k + 3], share.x), share.y);
    };
    return glm::mix(face(0), face(4), share.z);
  };
  for (int slot = sheet.grid.at(0, rows.begin); slot < sheet.grid.at(0, rows.end); ++slot) {
    if (!state.links[slot].exists()) continue;
    const glm::dvec3 place = state.worldPosition(slot) - state.gustDrift;
    const glm::vec3 gust = cubesSaveWork ? interpolate(place / pitch) : gustAt(world, place, state.time);
    wind.add(slot, gust * static_cast<float>(world.gustPower));
  }
}

}  // namespace

glm::dvec3 gustVelocity(const World& world) {
  // Without air, the wind is a force and has no speed.
  return world.air > 0 ? world.windDirection * world.windPower * kEddyDrift : glm::dvec3(0);
}

void Surroundings::update(const World& world, const Model& model, const State& state) {
  gravity = world.gravity;
  viscosity = static_cast<float>(world.viscosity);
  dragRate = static_cast<float>(world.drag / world.timeStep);
  air = static_cast<float>(world.air);
  pressures.clear();
  for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet)
    pressures.push_back(pressureIn(model, state, sheet));
  windy = world.windPower != 0 || world.gustPower != 0;
  if (!windy) return;

  wind.fit(state.slots());
  const glm::vec3 steady = world.windDirection * world.windPower;
  const auto noiseLevel = static_cast<float>(kWindNoise * world.windPower);
  model.forEach(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    const RandomStream noise(world.seed + rows.sheet, state.step);
    const Grid& grid = sheet.grid;
    for (int v = rows.begin; v < rows.end; ++v) {
      for (int u = 0; u < grid.sizeU; ++u)
        wind.set(grid.at(u, v), steady + noise(v * grid.sizeU + u) * noiseLevel);
    }
    if (world.gustPower != 0) (sheet.mesh ? addGustsToMesh : addGusts)(world, state, rows, sheet, wind);
  });
}

}  // namespace cloth
