#include "physics/model/model.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/geometric.hpp>

#include "core/random.hpp"
#include "physics/model/mesh_model.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

SpringModel springOf(Spring spring, bool on, double rest) {
  if (!on) spring = {};
  return {static_cast<float>(spring.stiffness), static_cast<float>(spring.damping), static_cast<float>(rest)};
}

Elasticity elasticityOf(const Sheet& sheet, double restCosine) {
  const Mechanics& mechanics = sheet.mechanics;
  const glm::dvec2 spacing = sheet.spacing();
  const double area = spacing.x * spacing.y;
  Elasticity result;
  for (const int axis : {kAxisU, kAxisV}) {
    const double length = spacing[axis];
    const double width = spacing[1 - axis];
    Spring near = mechanics.nearSprings[axis];
    if (const std::optional<double> stretch = mechanics.stretch[axis]) {
      near = {*stretch * width / length, *stretch * width / length * mechanics.damping};
    }
    result.springs[kNearU + axis] = springOf(near, mechanics.nearOn, length);
    result.springs[kNearU + axis].halvedOnBorder = mechanics.stretch[axis].has_value();
    result.springs[kFarU + axis] = springOf(mechanics.farSprings[axis], mechanics.farOn, 2 * length);
    result.bend[axis] = static_cast<float>(mechanics.bend[axis] * width / (length * length * length));
  }
  for (const int falling : {0, 1}) {
    const double diagonal =
        std::sqrt(glm::dot(spacing, spacing) + (falling != 0 ? -2 : 2) * area * restCosine);
    result.springs[kRising + falling] =
        springOf(mechanics.crossSprings[falling], mechanics.crossOn && !mechanics.shear, diagonal);
  }
  result.twist = static_cast<float>(2 * std::sqrt(mechanics.bend[kAxisU] * mechanics.bend[kAxisV]) / area);
  result.shear = static_cast<float>(mechanics.crossOn ? mechanics.shear.value_or(0) : 0);
  result.dampingTime = static_cast<float>(mechanics.damping);
  return result;
}

SheetModel sheetModelOf(const Sheet& sheet, const Grid& grid) {
  const double restCosine = glm::dot(glm::normalize(sheet.axisU), glm::normalize(sheet.axisV));
  SheetModel model;
  model.grid = grid;
  model.spacing = sheet.spacing();
  model.finestSpacing = static_cast<float>(sheet.finestSpacing());
  const glm::vec2 sides = model.spacing * glm::vec2(glm::max(sheet.size - 1, 1));
  model.diameter =
      sheet.outline.shape == Outline::Shape::Disc ? std::max(sides.x, sides.y) : glm::length(sides);
  model.restCosine = static_cast<float>(restCosine);
  model.elasticity = elasticityOf(sheet, restCosine);
  model.limit = static_cast<float>(sheet.mechanics.limit);
  model.pressure = static_cast<float>(sheet.mechanics.pressure);
  model.flatNormal = glm::normalize(glm::cross(sheet.axisV, sheet.axisU));
  for (const int axis : {kAxisU, kAxisV}) {
    model.breakingLength[axis] =
        static_cast<float>(reachableBreakingRatio(sheet, axis) * sheet.spacing()[axis]);
    const int size = grid.size()[axis];
    Field& shares = model.shares[axis];
    shares.assign(size + 2 * SheetModel::kShareMargin, 1.0F);
    if (size > 1) shares[SheetModel::kShareMargin] = shares[SheetModel::kShareMargin + size - 1] = 0.5F;
  }
  const std::optional<double> density = sheet.mechanics.density;
  model.massByArea = density.has_value();
  model.innerMass = static_cast<float>(density ? *density * model.cellArea() : sheet.mechanics.mass);
  return model;
}

glm::vec3 flatNormalOf(const ClothMesh& mesh, double diameter) {
  const Triangle& first = mesh.triangles.front();
  const glm::dvec3 origin = mesh.places[first[0]];
  const glm::dvec3 normal =
      glm::normalize(glm::cross(mesh.places[first[1]] - origin, mesh.places[first[2]] - origin));
  const auto isInPlane = [&](glm::dvec3 place) {
    return std::abs(glm::dot(place - origin, normal)) < 1e-3 * diameter;
  };
  return std::ranges::all_of(mesh.places, isInPlane) ? normal : glm::dvec3(0);
}

/// All but the elements themselves.
SheetModel sheetModelOf(const Sheet& sheet, const Grid& grid, const ClothMesh& mesh) {
  SheetModel model;
  model.grid = grid;
  model.finestSpacing = static_cast<float>(mesh.spacing);
  model.spacing = glm::vec2(model.finestSpacing);
  model.diameter = static_cast<float>(
      std::max(glm::distance(sheet.mesh->low, sheet.mesh->high), std::sqrt(2 * mesh.area)));
  model.limit = static_cast<float>(sheet.mechanics.limit);
  model.pressure = static_cast<float>(sheet.mechanics.pressure);
  model.flatNormal = flatNormalOf(mesh, model.diameter);
  model.innerMass = static_cast<float>(membraneOf(sheet, mesh).density * model.cellArea());
  return model;
}

void appendBlocks(int sheet, int yarns, std::vector<Block>& blocks) {
  for (int begin = 0; begin < yarns; begin += Block::kYarns)
    blocks.push_back({sheet, begin, std::min(begin + Block::kYarns, yarns)});
}

/// Changes with the sheet's own pins, tears and letting out alone.
std::uint64_t hashOfPinsAndTears(const State& state, int sheet) {
  const Grid& grid = state.grids[sheet];
  std::uint64_t hash = 0;
  const auto end = state.pins.lower_bound(grid.endSlot());
  for (auto pin = state.pins.lower_bound(grid.first); pin != end; ++pin) hash = mixBits(hash + pin->first);
  const std::vector<std::uint8_t>& isBroken = state.meshes[sheet].isBroken;
  for (std::size_t edge = 0; edge < isBroken.size(); ++edge) {
    if (isBroken[edge] != 0) hash = mixBits(hash + ~edge);
  }
  for (const glm::vec2 factors : state.meshes[sheet].letOut)
    hash = mixBits(hash + std::bit_cast<std::uint64_t>(factors));
  return hash;
}

/// A triangle with a third of its mass at each corner vibrates no slower than the mesh.
Vibration fastestVibrationOf(const MeshModel& mesh) {
  const Membrane& membrane = mesh.membrane;
  const double stiffness =
      std::max(membrane.stretch.x, membrane.stretch.y) + (membrane.isWoven ? membrane.shear : 0);
  const double squaredFrequency =
      3 * stiffness * mesh.sharpness.softened / membrane.density + mesh.squaredFrequency.softened;
  return {squaredFrequency, squaredFrequency * membrane.dampingTime};
}

std::uint8_t elementsAt(const Links* links, int stride) {
  const auto has = [&](int offset, Side side) { return int(links[offset].has(side)); };
  const int bottom = has(0, Side::Right);
  const int left = has(0, Side::Up);
  const int top = has(stride, Side::Right);
  const int right = has(1, Side::Up);
  return static_cast<std::uint8_t>(
      bottom << kNearU | left << kNearV | (bottom & has(1, Side::Right)) << kFarU |
      (left & has(stride, Side::Up)) << kFarV | ((bottom & right) | (left & top)) << kRising |
      ((bottom & left) | (right & top)) << kFalling | (bottom & left & top & right) << kCell);
}

}  // namespace

float SheetModel::mass(int u, int v) const {
  if (mesh) return mesh->masses[v * grid.stride + u];
  return massByArea ? innerMass * share(kAxisU, u) * share(kAxisV, v) : innerMass;
}

Vibration fastestVibrationOf(const SheetModel& sheet) {
  if (sheet.mesh) return fastestVibrationOf(*sheet.mesh);
  const Elasticity& elasticity = sheet.elasticity;
  // Rows and columns pull at right angles, so the stiffer counts; so it is with the two diagonals.
  const auto ofSprings = [&](float SpringModel::*constant) {
    double total = 0;
    for (int kind = 0; kind < kSpringKinds; kind += 2) {
      const auto seen = [&](const SpringModel& spring) {
        const double lightestShare = !sheet.massByArea || spring.halvedOnBorder ? 1 : 0.5;
        return spring.*constant / lightestShare;
      };
      total += 4 * std::max(seen(elasticity.springs[kind]), seen(elasticity.springs[kind + 1]));
    }
    return total;
  };
  const double aspect = std::max(sheet.spacing.x / sheet.spacing.y, sheet.spacing.y / sheet.spacing.x);
  const double ofCells = 16.0 * (elasticity.bend[kAxisU] + elasticity.bend[kAxisV] + elasticity.twist) +
                         8 * aspect * elasticity.shear;
  return {(ofSprings(&SpringModel::stiffness) + ofCells) / sheet.innerMass,
          (ofSprings(&SpringModel::damping) + ofCells * elasticity.dampingTime) / sheet.innerMass};
}

const SheetModel& Model::sheetAt(int slot) const {
  return *--std::ranges::upper_bound(sheets, slot, {},
                                     [](const SheetModel& sheet) { return sheet.grid.first; });
}

void Model::update(const Scene& scene, const State& state) {
  const bool sameMechanics = std::ranges::equal(builtMechanics_, scene.sheets, {}, {}, &Sheet::mechanics);
  if (!sameMechanics) {
    sheets.resize(scene.sheets.size());
    builtMeshes_.resize(sheets.size());
    builtMechanics_.clear();
    blocks = {};
    allRows.clear();
    for (int index = 0; index < std::ssize(sheets); ++index) {
      const Sheet& sheet = scene.sheets[index];
      const Grid& grid = state.grids[index];
      builtMechanics_.push_back(sheet.mechanics);
      appendBlocks(index, grid.sizeV, allRows);
      if (const ClothMesh* mesh = state.meshes[index].mesh.get()) {
        sheets[index].mesh = std::exchange(sheets[index], sheetModelOf(sheet, grid, *mesh)).mesh;
        updateMesh(membraneOf(sheet, *mesh), state, index);
        hasMeshes = true;
      } else {
        sheets[index] = sheetModelOf(sheet, grid);
        for (const int axis : {kAxisU, kAxisV}) appendBlocks(index, grid.size()[1 - axis], blocks[axis]);
      }
    }
    particles = state.particles();
  }
  if (!sameMechanics || builtPinning_ != state.pinning) updateMasses(state);
  updateElements(state);
}

void Model::updateMesh(const Membrane& membrane, const State& state, int sheet) {
  std::shared_ptr<const MeshModel>& mesh = sheets[sheet].mesh;
  const std::uint64_t hash = hashOfPinsAndTears(state, sheet);
  if (mesh && mesh->membrane == membrane && builtMeshes_[sheet] == hash) return;
  mesh = std::make_shared<MeshModel>(meshModelOf(membrane, state, sheet));
  builtMeshes_[sheet] = hash;
}

void Model::updateMasses(const State& state) {
  inverseMass.assign(state.links.size(), 0.0F);
  for (int index = 0; index < std::ssize(sheets); ++index) {
    const SheetModel& sheet = sheets[index];
    if (sheet.mesh) updateMesh(sheet.mesh->membrane, state, index);
    Selection{}.forEach(sheet.grid.size(), [&](int u, int v) {
      const int slot = sheet.grid.at(u, v);
      if (state.links[slot].exists()) inverseMass[slot] = 1 / sheet.mass(u, v);
    });
  }
  for (const auto& [slot, pin] : state.pins) inverseMass[slot] = 0;
  builtPinning_ = state.pinning;
}

void Model::updateElements(const State& state) {
  if (builtTopology_ == state.topology) return;
  for (int index = 0; index < std::ssize(sheets); ++index) {
    if (sheets[index].mesh) updateMesh(sheets[index].mesh->membrane, state, index);
  }
  elements.resize(state.links.size());
  forEachBlock(kAxisU, [&](const Block& block, const SheetModel& sheet) {
    const int stride = sheet.grid.stride;
    const int end = sheet.grid.at(0, block.end);
    const Links* links = state.links.data();
    std::uint8_t* out = elements.data();
    for (int slot = sheet.grid.at(0, block.begin); slot < end; ++slot)
      out[slot] = elementsAt(links + slot, stride);
  });
  builtTopology_ = state.topology;
}

}  // namespace cloth
