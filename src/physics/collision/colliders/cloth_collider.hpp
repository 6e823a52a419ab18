// The cloth as something to collide with: its clusters, and the distances that each sheet keeps.
#pragma once

#include "geometry/cluster_tree.hpp"
#include "physics/collision/colliders/seam_zones.hpp"
#include "physics/constants.hpp"

namespace cloth {

/// The distances that contact works with for one sheet, or between two.
struct Clearances {
  float thickness = 0;
  float spacing = 1;
  float escapeSpeed = 0;

  static Clearances between(const Clearances& a, const Clearances& b) {
    return {(a.thickness + b.thickness) / 2, std::min(a.spacing, b.spacing),
            std::min(a.escapeSpeed, b.escapeSpeed)};
  }

  /// Between a particle and an obstacle.
  float skin() const { return thickness / 2; }
  /// Particles that end this near to where they were foreseen have come as foreseen.
  float foresight() const {
    return std::min(kForeseenInThicknesses * thickness, kForeseenInSpacings * spacing);
  }
  /// Nearer than this, the fail-safe steps in.
  float lastGap() const { return std::min(kLastGapInThicknesses * thickness, kLastGapInSpacings * spacing); }
};

/// A sheet's thickness, or the least that contact can work with.
double contactThickness(const Sheet& sheet);

/// Whether parts of a sheet lie so near each other at rest that they must keep less than `reach`.
inline bool isTooFineFor(const SheetOutline& outline, float reach) {
  return reach > kShareOfRestDistance * outline.leastAltitude;
}

/// Like all scratch, it serves one layout of sheets.
class ClothCollider {
 public:
  /// Follows the sheets' thickness.
  void update(const Scene& scene, const State& state);
  /// Follows tears.
  void updateCells(const State& state);

  const ClusterTree& tree() const { return tree_; }
  std::uint64_t topology() const { return topology_.value_or(0); }
  /// The least thickness and spacing of any sheet.
  const Clearances& finest() const { return finest_; }
  /// The first slots of the blocks of paths that hold particles.
  std::span<const int> blocks() const { return blocks_; }
  /// Whether a particle is at or beside a place where its mesh was modelled passing through itself.
  bool isAtModelledCrossing(int slot) const { return !atCrossings_.empty() && atCrossings_[slot]; }
  /// Only of such a mesh, or of a sheet that is too fine for its thickness.
  glm::vec3 restPlace(int slot) const { return restPlaces_[slot]; }

  /// Of a garment's particle, the least altitude of its triangles at rest; otherwise 0.
  float sewnAltitude(int slot) const { return sewnAltitudes_.empty() ? 0 : sewnAltitudes_[slot]; }

  const SeamZones& seams() const { return seams_; }

  int sheetOf(int slot) const { return sheetOfBlock_[slot / kWidestVector]; }
  int sheetOfCluster(int cluster) const { return sheetOf(tree_.clusters()[cluster].corners[0][0]); }
  const SheetOutline& outline(int sheet) const { return cells_.outlines()[sheet]; }
  std::span<const Clearances> clearances() const { return clearances_; }
  const Clearances& clearances(int sheet) const { return clearances_[sheet]; }
  const Clearances& clearancesAt(int slot) const { return clearances_[sheetOf(slot)]; }

 private:
  void build(const Scene& scene, const State& state);
  void findModelledCrossings(const Scene& scene, const State& state);
  void findSewnAltitudes(const State& state);
  void updateSeams(const Scene& scene, const State& state);

  ClothCells cells_;
  ClusterTree tree_;
  bool knowsNeighbours_ = false;
  std::optional<std::uint64_t> topology_;
  std::vector<Clearances> clearances_;
  Clearances finest_;
  std::vector<glm::vec3> restPlaces_;
  std::vector<bool> atCrossings_;     ///< by slot; empty if there are none
  std::vector<float> sewnAltitudes_;  ///< by slot; empty if there is no garment
  SeamZones seams_;
  std::shared_ptr<const std::vector<Stitch>> stitches_;  ///< for which those were found
  std::vector<SeamZones::Extent> seamExtents_;           ///< likewise
  std::vector<int> blocks_;
  std::vector<int> sheetOfBlock_;
};

}  // namespace cloth
