// The one model that all integrators simulate: a scene's parameters as the kernels want them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/parallel.hpp"
#include "physics/model/state.hpp"

namespace cloth {

/// The things that store energy. Each belongs to the slot at its lowest u and v.
enum Element : std::uint8_t {
  kNearU,
  kNearV,
  kFarU,  ///< a far spring, or the hinge between its two links
  kFarV,
  kRising,   ///< from (u, v) to (u + 1, v + 1)
  kFalling,  ///< from (u + 1, v) to (u, v + 1)
  kCell,     ///< all four of its links are whole
};
inline constexpr int kSpringKinds = 6;

constexpr int bitOf(int element) { return 1 << element; }

/// The two ends of each kind of spring, from its slot.
struct SpringEnds {
  int fromU, fromV, toU, toV;
};
inline constexpr std::array<SpringEnds, kSpringKinds> kSpringEnds{
    {{0, 0, 1, 0}, {0, 0, 0, 1}, {0, 0, 2, 0}, {0, 0, 0, 2}, {0, 0, 1, 1}, {1, 0, 0, 1}}};

struct SpringModel {
  float stiffness = 0;
  float damping = 0;
  float rest = 0;
  bool halvedOnBorder = false;  ///< it stands for its share of the sheet's width

  bool acts() const { return stiffness > 0 || damping > 0; }
};

/// A sheet's constants of stiffness. `fast` hands the force kernel a softened copy.
struct Elasticity {
  std::array<SpringModel, kSpringKinds> springs;
  std::array<float, 2> bend{};  ///< a hinge stores half of this times its squared second difference
  float twist = 0;              ///< likewise for a cell's mixed difference
  float shear = 0;
  float dampingTime = 0;  ///< of bend, twist and shear
};

struct Membrane;
struct MeshModel;

struct SheetModel {
  Grid grid;
  /// Null for a grid. A mesh has no springs, shares or breakingLength.
  std::shared_ptr<const MeshModel> mesh;
  glm::vec2 spacing{1};
  float finestSpacing = 1;
  float diameter = 1;    ///< the longest line across it at rest, or a bound on that
  float restCosine = 0;  ///< of the angle between the yarns
  Elasticity elasticity;
  float limit = 0;
  float pressure = 0;
  glm::vec3 flatNormal{0};                ///< zero unless it starts flat
  std::array<float, 2> breakingLength{};  ///< 0 for never

  /// Along each axis, a particle's share of the spacing: 1, or a half on the border. Padded like the grid.
  std::array<Field, 2> shares;
  float innerMass = 1;
  bool massByArea = false;

  float cellArea() const { return spacing.x * spacing.y; }
  float share(int axis, int index) const { return shares[axis][index + kShareMargin]; }
  const float* sharesFrom(int axis, int index) const { return &shares[axis][index + kShareMargin]; }
  float mass(int u, int v) const;

  static constexpr int kShareMargin = 16;
};

/// Sheet::breakingRatio, or 0 for never if its `Limit` keeps it from getting there.
inline double reachableBreakingRatio(const Sheet& sheet, int axis) {
  const double ratio = sheet.breakingRatio(axis);
  return sheet.mechanics.limit > 0 && 1 + sheet.mechanics.limit <= ratio ? 0 : ratio;
}

/// Bounds on the fastest vibration that a sheet can have.
struct Vibration {
  double squaredFrequency = 0;  ///< 1/s²
  double dampingRate = 0;       ///< 1/s
};
Vibration fastestVibrationOf(const SheetModel& sheet);

/// The part of the cloth's shape that its stresses account for. A solver that does not converge in a substep
/// leaves error on top of it, which stores no energy and tears nothing.
struct ElasticStrain {
  std::array<Field, 2> length;  ///< of each link
  Field shear;                  ///< of each cell: the cosine between its yarns, less that at rest
};

/// Some whole rows, or whole columns, of one sheet: one thread's piece of work.
struct Block {
  static constexpr int kYarns = 16;  // a cache line of columns
  int sheet = 0;
  int begin = 0;
  int end = 0;
};

struct Model {
  std::vector<SheetModel> sheets;
  std::array<std::vector<Block>, 2> blocks;  ///< of the grids' rows, and of their columns
  std::vector<Block> allRows;                ///< those of meshes too
  bool hasMeshes = false;
  int particles = 0;
  Field inverseMass;                   ///< 0 for pins and for slots that hold no particle
  std::vector<std::uint8_t> elements;  ///< bitOf each Element that exists

  /// Brings all of it up to date, redoing only what a change invalidated.
  void update(const Scene& scene, const State& state);
  /// The same after links or edges alone have changed.
  void updateElements(const State& state);

  bool hasGrids() const { return !blocks[kAxisU].empty(); }
  const SheetModel& sheetAt(int slot) const;
  int sheetOf(int slot) const { return static_cast<int>(&sheetAt(slot) - sheets.data()); }

  /// Calls body(block, sheet) for each block, in parallel.
  template <typename Body>
  void forEach(const std::vector<Block>& some, const Body& body) const {
    parallelFor(static_cast<int>(some.size()), particles,
                [&](int index) { body(some[index], sheets[some[index].sheet]); });
  }

  /// The same for all blocks of yarns along `axis`.
  template <typename Body>
  void forEachBlock(int axis, const Body& body) const {
    forEach(blocks[axis], body);
  }

  /// The same for bands of any sheet's rows that are as tall as the threads allow. It is for work that has to
  /// look at the rows before its own, and whose result does not depend on where a band begins.
  template <typename Body>
  void forEachBand(const Body& body) const {
    const int threads = threadsFor(particles);
    parallelFor(threads * static_cast<int>(sheets.size()), particles, [&](int index) {
      const int sheet = index % static_cast<int>(sheets.size());
      const int band = index / static_cast<int>(sheets.size());
      const auto edge = [&](std::int64_t count) {
        return static_cast<int>(count * sheets[sheet].grid.sizeV / threads);
      };
      if (edge(band) < edge(band + 1)) body(Block{sheet, edge(band), edge(band + 1)}, sheets[sheet]);
    });
  }

  /// The results of body(block, sheet) for each block, in their fixed order.
  template <typename Body>
  auto map(const std::vector<Block>& some, const Body& body) const {
    std::vector<decltype(body(Block{}, sheets.front()))> results(some.size());
    forEach(some, [&](const Block& block, const SheetModel& sheet) {
      results[&block - some.data()] = body(block, sheet);
    });
    return results;
  }

  /// The same for all blocks of the grids' rows.
  template <typename Body>
  auto mapRows(const Body& body) const {
    return map(blocks[kAxisU], body);
  }

 private:
  void updateMesh(const Membrane& membrane, const State& state, int sheet);
  void updateMasses(const State& state);

  std::vector<Mechanics> builtMechanics_;
  std::uint64_t builtTopology_ = 0;
  std::uint64_t builtPinning_ = 0;
  /// By sheet, the hash of the pins and tears for which its mesh stands.
  std::vector<std::uint64_t> builtMeshes_;
};

}  // namespace cloth
