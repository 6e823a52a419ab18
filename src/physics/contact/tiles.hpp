// The sheets, cut into squares of cells. Contact looks closely only at the tiles that are near something.
#pragma once

#include <span>
#include <vector>

#include "contact.hpp"
#include "patch_tree.hpp"

namespace cloth {

/// The cloth over one substep.
struct ClothMotion {
  std::span<const Links> links;
  const Field& inverseMass;
  const Field3& position;
  Field3& displacement;
  Field3& velocity;
  float seconds;

  /// Changes a particle's displacement, and its velocity to match.
  void redirect(int particle, glm::vec3 to) const {
    velocity.add(particle, (to - displacement[particle]) / seconds);
    displacement.set(particle, to);
  }
};

/// Cell (u, v) has particle (u, v) as its lowest corner, so a tile also reads the first particles of the
/// next.
inline constexpr int kTileCells = 8;

struct Tile {
  int sheet = 0;
  glm::ivec2 corner{0};     ///< grid coordinates of its first particle
  glm::ivec2 particles{0};  ///< how many it reads along each axis
  bool full = false;        ///< all of the particles that a tile can read exist
  bool torn = false;        ///< some neighbours in it are not linked
  bool linked = false;      ///< some are
  Bounds displacements;
};

struct TiledSheet {
  Grid grid;
  int firstTile = 0;
  int tilesAcross = 0;
  PatchTree tree;  ///< its leaves are the tiles
  glm::vec2 spacing{1};
  float finestSpacing = 1;
  float thickness = 0;
  float escapeSpeed = 0;  ///< at which it leaves whatever it starts inside
  bool ragged = false;    ///< its outline may have bays, across which no edges tell how the cloth lies
};

/// Measures one tile: a vector kernel.
void measureTile(const ClothMotion& cloth, const Grid& grid, Tile& tile, Patch& patch);

class Tiles {
 public:
  /// Takes the sheets' sizes and links.
  void lay(const Scene& scene, const ContactCloth& cloth);
  void measureAll(const ClothMotion& cloth);
  void measure(const ClothMotion& cloth, std::span<const int> changed);

  int count() const { return static_cast<int>(tiles_.size()); }
  const Tile& operator[](int tile) const { return tiles_[tile]; }
  std::span<const TiledSheet> sheets() const { return sheets_; }
  const TiledSheet& sheetOf(int tile) const { return sheets_[tiles_[tile].sheet]; }
  const Patch& patch(int tile) const;

  /// Calls visit(tile) for the one to four tiles that read a particle, the one that owns it first.
  template <typename Visit>
  void forEachReader(int particle, const Visit& visit) const {
    const TiledSheet& sheet = sheetHolding(particle);
    const glm::ivec2 at = sheet.grid.coordinates(particle);
    for (int v = at.y / kTileCells; v >= std::max(at.y - 1, 0) / kTileCells; --v) {
      for (int u = at.x / kTileCells; u >= std::max(at.x - 1, 0) / kTileCells; --u) {
        visit(sheet.firstTile + v * sheet.tilesAcross + u);
      }
    }
  }

 private:
  const TiledSheet& sheetHolding(int particle) const;
  void cut(const ContactCloth& cloth);
  void measureOne(const ClothMotion& cloth, int index);

  std::vector<TiledSheet> sheets_;
  std::vector<Tile> tiles_;
  std::optional<std::uint64_t> topology_;
};

}  // namespace cloth
