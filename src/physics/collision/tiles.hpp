// The sheets, cut into squares of cells. Contact looks closely only at the tiles that are near something.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/collision/cell_parts.hpp"
#include "physics/collision/collider.hpp"
#include "physics/collision/contact.hpp"
#include "physics/collision/patch_tree.hpp"
#include "physics/collision/spacings.hpp"

namespace cloth {

/// A copy of one particle in one place, for the work that picks particles from all over the cloth.
struct alignas(32) ParticlePath {
  Float4 start;  ///< with the inverse mass in its fourth lane
  Float4 moved;

  float inverseMass() const { return start[3]; }
};

/// The cloth over one substep.
struct ClothMotion {
  std::span<const Links> links;
  const Field& inverseMass;
  const Field3& position;
  Field3& displacement;
  Field3& velocity;
  float seconds;
  std::vector<ParticlePath>& paths;  ///< good only where Tiles::copyPaths has been called

  bool isFree(int particle) const { return inverseMass[particle] > 0 && links[particle].exists(); }
  /// Sets a particle's displacement, and changes its velocity to match. Returns the square of the change.
  float redirect(int particle, glm::vec3 to) const {
    const glm::vec3 change = to - displacement[particle];
    const float squared = glm::dot(change, change);
    if (!(squared > 0)) return 0;
    velocity.add(particle, change * (1 / seconds));
    displacement.set(particle, to);
    return squared;
  }
};

/// A tile owns the lowest corner of each of its cells, and also reads the first particles of the next tiles.
inline constexpr int kTileCells = 8;
inline constexpr int kTileSide = kTileCells + 1;

struct Tile {
  int sheet = 0;
  glm::ivec2 corner{0};     ///< grid coordinates of its first particle
  glm::ivec2 particles{0};  ///< how many it reads along each axis
  bool full = false;        ///< all of the particles that a tile can read exist
  bool torn = false;        ///< some neighbours in it are not linked
  bool linked = false;      ///< some are
  Bounds displacements;
  bool hasPaths = false;
  bool hasParts = false;
  /// Row by row, once listParts is called.
  std::array<CellParts, static_cast<std::size_t>(kTileCells) * kTileCells> parts;
};

struct TiledSheet {
  Grid grid;
  int firstTile = 0;
  int tilesAcross = 0;
  PatchTree tree;  ///< its leaves are the tiles
  glm::vec2 spacing{1};
  Spacings spacings;
  bool ragged = false;  ///< its outline may have bays, across which no edges tell how the cloth lies
};

/// A sheet's thickness, but never so little that rounding would decide which side of it another lies on.
double contactThickness(const Sheet& sheet);

/// Measures one tile: a vector kernel.
void measureTile(const ClothMotion& cloth, const Grid& grid, Tile& tile, Patch& patch);

class Tiles {
 public:
  /// Takes the sheets' sizes and links.
  void lay(const Scene& scene, const ContactCloth& cloth);
  void measureAll(const ClothMotion& cloth);
  void listParts(std::span<const Links> links, int index);

  int count() const { return static_cast<int>(tiles_.size()); }
  const Tile& operator[](int tile) const { return tiles_[tile]; }
  std::span<const TiledSheet> sheets() const { return sheets_; }
  const TiledSheet& sheetOf(int tile) const { return sheets_[tiles_[tile].sheet]; }
  const Patch& patch(int tile) const { return sheetOf(tile).tree.leaf(tile - sheetOf(tile).firstTile); }
  int ownerOf(int particle) const;
  /// Puts a list of tiles in order, each once.
  void tidy(std::vector<int>& tiles);

  /// Turns a list of tiles into those that own the particles which they read, in order.
  void replaceByOwners(std::vector<int>& tiles);
  /// Brings the paths of the tiles' own particles up to date.
  void copyPaths(const ClothMotion& cloth, std::span<const int> owners);

  /// Records that contact has moved a tile's own particles by up to `distance`.
  void noteCorrection(int tile, float distance);
  /// Measures again the tiles that read particles which have been moved since they were last measured.
  void measureCorrected(const ClothMotion& cloth);
  /// The tiles whose own particles have been moved since forgetCorrections.
  std::span<const int> corrected() const { return corrected_; }
  float correction(int tile) const { return corrections_[tile]; }
  /// How far that may have taken the particles that a tile reads.
  float drift(int tile) const;
  bool hasDriftedFar() const;
  void forgetCorrections();

  /// Calls visit(owner) for the one to four tiles that own the particles which `tile` reads.
  template <typename Visit>
  void forEachOwner(int tile, const Visit& visit) const {
    for (int v = 0; v * kTileCells < tiles_[tile].particles.y; ++v) {
      for (int u = 0; u * kTileCells < tiles_[tile].particles.x; ++u)
        visit(tile + v * sheetOf(tile).tilesAcross + u);
    }
  }

  template <typename Visit>
  void forEachOwnParticle(int tile, const Visit& visit) const {
    const glm::ivec2 corner = tiles_[tile].corner;
    const glm::ivec2 own = glm::min(tiles_[tile].particles, kTileCells);
    for (int v = 0; v < own.y; ++v) {
      const int first = sheetOf(tile).grid.at(corner.x, corner.y + v);
      for (int particle = first; particle < first + own.x; ++particle) visit(particle);
    }
  }

  /// Calls visit(tile) for the tiles that may come within their skin and margin of an obstacle.
  template <typename Visit>
  void forEachNear(const Collider& collider, const Visit& visit) const {
    for (const TiledSheet& sheet : sheets_) {
      const float range = sheet.spacings.skin() + sheet.spacings.margin();
      sheet.tree.forEachLeaf(
          sheet.tree.root(), [&](const Patch& patch) { return collider.mayReach(patch.bounds, range); },
          [&](int leaf) { visit(sheet.firstTile + leaf); });
    }
  }

 private:
  void cut(const ContactCloth& cloth);
  void measureOne(const ClothMotion& cloth, int index);

  std::vector<TiledSheet> sheets_;
  std::vector<Tile> tiles_;
  std::optional<std::uint64_t> topology_;
  std::vector<float> corrections_;  ///< by tile
  std::vector<int> corrected_;
  std::vector<int> unmeasured_;
  std::vector<std::uint8_t> listed_;  ///< by tile, for tidy
};

}  // namespace cloth
