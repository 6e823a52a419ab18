#include "physics/collision/tiles.hpp"

#include <utility>

#include "core/parallel.hpp"

namespace cloth {
namespace {

constexpr int kTileParticles = kTileCells * kTileCells;
constexpr int kTilesPerBlock = 16;

constexpr double kLeastThicknessInSpacings = 1e-3;
constexpr double kEscapeSheetsPerSecond = 0.25;
// Cloth stretched so far has blown up. All of it overlaps, and testing that would take for ever.
constexpr float kBurstStretch = 100;

Tile surveyTile(std::span<const Links> links, const Grid& grid, int sheet, glm::ivec2 corner) {
  Tile tile;
  tile.sheet = sheet;
  tile.corner = corner;
  tile.particles = glm::min(grid.size() - corner, kTileSide);
  tile.full = tile.particles == glm::ivec2(kTileSide);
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

double contactThickness(const Sheet& sheet) {
  return std::max(sheet.thickness(), kLeastThicknessInSpacings * sheet.finestSpacing());
}

void Tiles::tidy(std::vector<int>& tiles) {
  listed_.assign(tiles_.size(), 0);
  for (const int tile : tiles) listed_[tile] = 1;
  tiles.clear();
  for (int tile = 0; tile < count(); ++tile) {
    if (listed_[tile] != 0) tiles.push_back(tile);
  }
}

void Tiles::replaceByOwners(std::vector<int>& tiles) {
  tidy(tiles);
  for (std::size_t k = tiles.size(); k-- > 0;)
    forEachOwner(tiles[k], [&](int owner) { tiles.push_back(owner); });
  tidy(tiles);
}

void Tiles::copyPaths(const ClothMotion& cloth, std::span<const int> owners) {
  if (!owners.empty()) cloth.paths.resize(cloth.position.size());
  for (const int tile : owners) {
    if (std::exchange(tiles_[tile].hasPaths, true)) continue;
    forEachOwnParticle(tile, [&](int particle) {
      const glm::vec3 at = cloth.position[particle];
      cloth.paths[particle] = {Float4{at.x, at.y, at.z, cloth.inverseMass[particle]},
                               toFloat4(cloth.displacement[particle])};
    });
  }
}

void Tiles::lay(const Scene& scene, const ContactCloth& cloth) {
  if (topology_ != cloth.topology) cut(cloth);
  corrections_.assign(tiles_.size(), 0);
  corrected_.clear();
  for (std::size_t index = 0; index < sheets_.size(); ++index) {
    const Sheet& source = scene.sheets[index];
    TiledSheet& sheet = sheets_[index];
    const glm::dvec2 extent = source.spacing() * glm::dvec2(glm::max(source.size - 1, 1));
    sheet.spacing = source.spacing();
    sheet.spacings = {static_cast<float>(contactThickness(source)),
                      static_cast<float>(source.finestSpacing()),
                      static_cast<float>(kEscapeSheetsPerSecond * std::max(extent.x, extent.y))};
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
    const glm::ivec2 size = divideUp(sheet.grid.size(), kTileCells);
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
  tile.hasPaths = false;
  const float longest = largestOf3(greater(patch.alongU.magnitude(), patch.alongV.magnitude()));
  if (!tile.torn && !(longest < kBurstStretch * std::max(sheet.spacing.x, sheet.spacing.y)))
    patch.bounds = {};
  if (sheet.ragged && !tile.full) patch.alongU = patch.alongV = Bounds::around(splat(0));
}

void Tiles::measureAll(const ClothMotion& cloth) {
  unmeasured_.clear();
  parallelFor(divideUp(count(), kTilesPerBlock), count() * kTileParticles / 2, [&](int block) {
    const int end = std::min((block + 1) * kTilesPerBlock, count());
    for (int tile = block * kTilesPerBlock; tile < end; ++tile) measureOne(cloth, tile);
  });
  for (TiledSheet& sheet : sheets_) sheet.tree.refit();
}

void Tiles::measureCorrected(const ClothMotion& cloth) {
  if (unmeasured_.empty()) return;
  tidy(unmeasured_);
  const int size = static_cast<int>(unmeasured_.size());
  parallelFor(size, size * kTileParticles / 2, [&](int k) { measureOne(cloth, unmeasured_[k]); });
  unmeasured_.clear();
  for (TiledSheet& sheet : sheets_) sheet.tree.refit();
}

void Tiles::listParts(std::span<const Links> links, int index) {
  Tile& tile = tiles_[index];
  if (std::exchange(tile.hasParts, true)) return;
  for (int v = 0; v < std::min(tile.particles.y, kTileCells); ++v) {
    for (int u = 0; u < std::min(tile.particles.x, kTileCells); ++u) {
      tile.parts[v * kTileCells + u] =
          CellParts::of(links, sheetOf(index).grid, tile.corner.x + u, tile.corner.y + v);
    }
  }
}

int Tiles::ownerOf(int particle) const {
  const auto firstOf = [](const TiledSheet& sheet) { return sheet.grid.first; };
  const TiledSheet& sheet = *std::prev(std::ranges::upper_bound(sheets_, particle, {}, firstOf));
  const glm::ivec2 at = sheet.grid.coordinates(particle) / kTileCells;
  return sheet.firstTile + at.y * sheet.tilesAcross + at.x;
}

void Tiles::noteCorrection(int tile, float distance) {
  if (!(distance > 0)) return;
  if (corrections_[tile] == 0) corrected_.push_back(tile);
  corrections_[tile] += distance;
  tiles_[tile].hasPaths = false;
  const glm::ivec2 before = glm::min(tiles_[tile].corner, 1);
  for (int v = 0; v <= before.y; ++v) {
    for (int u = 0; u <= before.x; ++u) unmeasured_.push_back(tile - v * sheetOf(tile).tilesAcross - u);
  }
}

float Tiles::drift(int tile) const {
  float most = 0;
  forEachOwner(tile, [&](int owner) { most = std::max(most, corrections_[owner]); });
  return most;
}

bool Tiles::hasDriftedFar() const {
  float allowed = Bounds::kFar;
  for (const TiledSheet& sheet : sheets_) allowed = std::min(allowed, sheet.spacings.mostDrift());
  return std::ranges::any_of(corrected_, [&](int tile) { return corrections_[tile] > allowed; });
}

void Tiles::forgetCorrections() {
  for (const int tile : corrected_) corrections_[tile] = 0;
  corrected_.clear();
}

}  // namespace cloth
