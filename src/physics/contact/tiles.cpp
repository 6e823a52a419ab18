#include "tiles.hpp"

#include "parallel.hpp"

namespace cloth {
namespace {

constexpr int kTileParticles = kTileCells * kTileCells;
constexpr int kTilesPerBlock = 16;
// With no thickness at all, rounding would decide which side of a layer another lies on.
constexpr double kLeastThicknessInSpacings = 1e-3;
constexpr double kEscapeSheetsPerSecond = 0.25;
// Cloth stretched so far has blown up. All of it overlaps, and testing that would take for ever.
constexpr float kBurstStretch = 100;

Tile surveyTile(std::span<const Links> links, const Grid& grid, int sheet, glm::ivec2 corner) {
  Tile tile;
  tile.sheet = sheet;
  tile.corner = corner;
  tile.particles = glm::min(grid.size() - corner, kTileCells + 1);
  tile.full = tile.particles == glm::ivec2(kTileCells + 1);
  for (int v = 0; v < tile.particles.y; ++v) {
    for (int u = 0; u < tile.particles.x; ++u) {
      const int particle = grid.at(corner.x + u, corner.y + v);
      const Links own = links[particle];
      tile.full &= own.exists();
      tile.linked |= !own.loose();
      if (!own.exists()) continue;
      tile.torn |= u + 1 < tile.particles.x && !own.has(Side::Right) && links[particle + 1].exists();
      tile.torn |= v + 1 < tile.particles.y && !own.has(Side::Up) && links[particle + grid.stride].exists();
    }
  }
  return tile;
}

}  // namespace

void Tiles::lay(const Scene& scene, const ContactCloth& cloth) {
  if (topology_ != cloth.topology) cut(cloth);
  for (std::size_t index = 0; index < sheets_.size(); ++index) {
    const Sheet& source = scene.sheets[index];
    TiledSheet& sheet = sheets_[index];
    const glm::dvec2 extent = source.spacing() * glm::dvec2(glm::max(source.size - 1, 1));
    sheet.spacing = source.spacing();
    sheet.finestSpacing = static_cast<float>(source.finestSpacing());
    sheet.thickness =
        static_cast<float>(std::max(source.thickness(), kLeastThicknessInSpacings * source.finestSpacing()));
    sheet.escapeSpeed = static_cast<float>(kEscapeSheetsPerSecond * std::max(extent.x, extent.y));
    sheet.ragged = source.outline.shape == Outline::Shape::Image;
  }
}

void Tiles::cut(const ContactCloth& cloth) {
  topology_ = cloth.topology;
  sheets_.resize(cloth.grids.size());
  tiles_.clear();
  for (int index = 0; index < std::ssize(sheets_); ++index) {
    TiledSheet& sheet = sheets_[index];
    sheet.grid = cloth.grids[index];
    const glm::ivec2 size = (sheet.grid.size() + kTileCells - 1) / kTileCells;
    sheet.firstTile = count();
    sheet.tilesAcross = size.x;
    sheet.tree.resize(size);
    for (int v = 0; v < size.y; ++v) {
      for (int u = 0; u < size.x; ++u) {
        tiles_.push_back(surveyTile(cloth.links, sheet.grid, index, glm::ivec2(u, v) * kTileCells));
      }
    }
  }
}

void Tiles::measureOne(const ClothMotion& cloth, int index) {
  Tile& tile = tiles_[index];
  TiledSheet& sheet = sheets_[tile.sheet];
  Patch& patch = sheet.tree.leaf(tile.corner.x / kTileCells, tile.corner.y / kTileCells);
  measureTile(cloth, sheet.grid, tile, patch);
  const float longest = largestOf3(greater(patch.alongU.magnitude(), patch.alongV.magnitude()));
  if (!tile.torn && !(longest < kBurstStretch * std::max(sheet.spacing.x, sheet.spacing.y)))
    patch.bounds = {};
  if (sheet.ragged && !tile.full) patch.alongU = patch.alongV = Bounds::around(splat(0));
}

void Tiles::measureAll(const ClothMotion& cloth) {
  parallelFor((count() + kTilesPerBlock - 1) / kTilesPerBlock, count() * kTileParticles / 2, [&](int block) {
    const int end = std::min((block + 1) * kTilesPerBlock, count());
    for (int tile = block * kTilesPerBlock; tile < end; ++tile) measureOne(cloth, tile);
  });
  for (TiledSheet& sheet : sheets_) sheet.tree.refit();
}

void Tiles::measure(const ClothMotion& cloth, std::span<const int> changed) {
  if (changed.empty()) return;
  const int size = static_cast<int>(changed.size());
  parallelFor(size, size * kTileParticles / 2, [&](int k) { measureOne(cloth, changed[k]); });
  for (TiledSheet& sheet : sheets_) sheet.tree.refit();
}

const Patch& Tiles::patch(int tile) const {
  const glm::ivec2 at = tiles_[tile].corner / kTileCells;
  return sheetOf(tile).tree[{0, at.x, at.y}];
}

const TiledSheet& Tiles::sheetHolding(int particle) const {
  const auto firstOf = [](const TiledSheet& sheet) { return sheet.grid.first; };
  return *std::prev(std::ranges::upper_bound(sheets_, particle, {}, firstOf));
}

}  // namespace cloth
