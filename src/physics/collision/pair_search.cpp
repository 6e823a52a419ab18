#include "physics/collision/pair_search.hpp"

#include <cmath>

#include "core/parallel.hpp"

namespace cloth {
namespace {

// Bounds the memory for cells, however much of the cloth is folded.
constexpr std::size_t kListsPerBatch = 512;
// Work, in particles of a light kernel.
constexpr int kWorkOfTileCells = 256;
constexpr int kWorkOfFilling = 512;
constexpr int kWorkOfPair = 4;

// A proposed motion is often undone by contact, so a list may serve for it well beyond its guarantee.
constexpr float kLeniencyForProposals = 2.5F;

float relativeMotion(const PairList& list, const Tiles& tiles) {
  const Bounds& own = tiles[list.tile].displacements;
  if (list.collider == nullptr) return farthestApart(own, tiles[list.otherTile].displacements);
  return farthestApart(own, list.collider->shapeMotion(tiles.patch(list.tile).bounds.start));
}

float relativeDrift(const PairList& list, const Tiles& tiles) {
  return tiles.drift(list.tile) + (list.collider == nullptr ? tiles.drift(list.otherTile) : 0);
}

/// The pairs of sheets that may touch, each with itself too, in order. A sweep along the axis over which the
/// sheets are spread most spares trying them all.
std::vector<std::pair<int, int>> nearSheets(std::span<const TiledSheet> sheets) {
  std::vector<std::pair<int, int>> pairs;
  std::vector<std::pair<Bounds, int>> boxes;
  Bounds centres;
  for (int index = 0; index < std::ssize(sheets); ++index) {
    pairs.emplace_back(index, index);
    const TiledSheet& sheet = sheets[index];
    const MovingBounds& moving = sheet.tree[sheet.tree.root()].bounds;
    Bounds swept = moving.start;
    swept.add(moving.end);
    if (swept.empty() || std::isnan(dot3(swept.low, splat(1)))) continue;
    boxes.emplace_back(swept.grown(sheet.spacings.thickness + sheet.spacings.margin()), index);
    centres.add(toFloat4(swept.centre()));
  }
  const int axis = centres.longestAxis();
  std::ranges::sort(boxes, {}, [&](const auto& box) { return box.first.low[axis]; });
  for (auto box = boxes.begin(); box != boxes.end(); ++box) {
    for (auto next = box + 1; next != boxes.end() && next->first.low[axis] <= box->first.high[axis]; ++next) {
      if (box->first.overlaps(next->first)) pairs.emplace_back(std::minmax(box->second, next->second));
    }
  }
  std::ranges::sort(pairs);
  return pairs;
}

template <typename Visit>
void forEachList(std::span<PairList* const> lists, const Visit& visit) {
  std::size_t pairs = 0;
  for (const PairList* list : lists) pairs += list->size();
  const int work = kWorkOfPair * static_cast<int>(std::min<std::size_t>(pairs, 1U << 20U));
  parallelFor(static_cast<int>(lists.size()), work, [&](int k) { visit(*lists[k]); });
}

}  // namespace

void PairSearch::restart(const World& world) {
  selfCollision_ = world.selfCollision;
  friction_ = static_cast<float>(world.friction);
  // Those just used keep their memory, since most will be wanted again.
  std::erase_if(lists_, [](const auto& entry) { return !entry.second.isFilled; });
  for (PairList* list : known_) list->isFilled = false;
  known_.clear();
}

PairList& PairSearch::want(int tile, int other) {
  PairList& list =
      lists_[std::uint64_t{static_cast<std::uint32_t>(tile)} << 32U | static_cast<std::uint32_t>(other)];
  if (!list.isFilled) known_.push_back(&list);
  list.tile = tile;
  list.otherTile = other < 0 ? tile : other;
  wanted_.push_back(&list);
  return list;
}

void PairSearch::wantSelfLists(const Tiles& tiles) {
  const std::span<const TiledSheet> sheets = tiles.sheets();
  for (const auto& [a, b] : nearSheets(sheets)) {
    const TiledSheet& one = sheets[a];
    const TiledSheet& other = sheets[b];
    const Spacings spacings = Spacings::between(one.spacings, other.spacings);
    const auto visit = [&](int firstLeaf, int secondLeaf) {
      const int first = one.firstTile + firstLeaf;
      const int second = other.firstTile + secondLeaf;
      if (!tiles[first].linked && !tiles[second].linked) return;
      PairList& list = want(first, second);
      list.spacings = spacings;
      list.friction = friction_;
    };
    const float range = spacings.thickness + spacings.margin();
    ClosePatches{one.tree, other.tree, range, spacings.clearance(), visit}.run();
  }
}

void PairSearch::wantObstacleLists(const Tiles& tiles, std::span<const Collider> colliders) {
  for (int index = 0; index < std::ssize(colliders); ++index) {
    const Collider& collider = colliders[index];
    if (collider.hull() == nullptr) continue;
    tiles.forEachNear(collider, [&](int tile) {
      PairList& list = want(tile, ~index);
      list.collider = &collider;
      list.spacings = tiles.sheetOf(tile).spacings;
      list.friction = collider.friction();
    });
  }
}

void PairSearch::fill(const ClothMotion& cloth, Tiles& tiles, std::span<PairList* const> lists) {
  detailed_.clear();
  for (const PairList* list : lists) detailed_.insert(detailed_.end(), {list->tile, list->otherTile});
  tiles.tidy(detailed_);
  copyPaths(cloth, tiles, lists);
  if (cells_.size() < detailed_.size()) cells_.resize(detailed_.size());
  const int tileCount = static_cast<int>(detailed_.size());
  parallelFor(tileCount, tileCount * kWorkOfTileCells, [&](int k) {
    tiles.listParts(cloth.links, detailed_[k]);
    cells_[k].tile = &tiles[detailed_[k]];
    cells_[k].sheet = &tiles.sheetOf(detailed_[k]);
    measureCells(cloth, cells_[k]);
  });

  const auto cellsOf = [&](int tile) -> const TileCells& {
    return cells_[std::ranges::lower_bound(detailed_, tile) - detailed_.begin()];
  };
  const int listCount = static_cast<int>(lists.size());
  parallelFor(listCount, listCount * kWorkOfFilling,
              [&](int k) { lists[k]->fill(cloth, cellsOf(lists[k]->tile), cellsOf(lists[k]->otherTile)); });
}

void PairSearch::addTravel(Cause cause, const Tiles& tiles) {
  for (PairList* list : known_) {
    const float motion = relativeMotion(*list, tiles);
    const float drift = cause == Cause::Corrections ? relativeDrift(*list, tiles) : 0;
    for (Travel* travel : {&list->travel, &list->sinceMeasured}) {
      if (cause == Cause::Substep) travel->beginSubstep(motion);
      if (cause == Cause::Corrections) travel->correct(drift, motion);
    }
  }
}

void PairSearch::update(Cause cause, const ClothMotion& cloth, Tiles& tiles,
                        std::span<const Collider> colliders) {
  addTravel(cause, tiles);
  wanted_.clear();
  if (selfCollision_) wantSelfLists(tiles);
  wantObstacleLists(tiles, colliders);

  stale_.clear();
  const float leniency = cause == Cause::Substep ? kLeniencyForProposals : 1;

  for (PairList* list : wanted_) {
    if (!list->isFilled || !(list->travel.total() <= leniency * list->spacings.mostTravel()))
      stale_.push_back(list);
  }
  for (std::size_t first = 0; first < stale_.size(); first += kListsPerBatch) {
    fill(cloth, tiles, std::span(stale_).subspan(first, std::min(kListsPerBatch, stale_.size() - first)));
  }

  filled_.clear();
  complete_ = true;
  for (PairList* list : wanted_) {
    complete_ &= list->travel.total() <= list->spacings.mostTravel();
    if (list->size() > 0 || !list->escapes.empty()) filled_.push_back(list);
  }
}

void PairSearch::copyPaths(const ClothMotion& cloth, Tiles& tiles, std::span<PairList* const> lists) {
  if (lists.empty()) return;
  owners_.clear();
  for (const PairList* list : lists) owners_.insert(owners_.end(), {list->tile, list->otherTile});
  tiles.replaceByOwners(owners_);
  tiles.copyPaths(cloth, owners_);
}

std::span<const TouchGroup> PairSearch::touching(const ClothMotion& cloth, Tiles& tiles) {
  copyPaths(cloth, tiles, filled_);
  forEachList(filled_, [&](PairList& list) { findTouches(cloth, list); });
  found_.clear();
  for (PairList* list : filled_) {
    if (!list->touches.empty()) found_.push_back({list->tile, list->otherTile, list->touches});
  }
  return found_;
}

std::span<const TouchGroup> PairSearch::crossing(const ClothMotion& cloth, Tiles& tiles) {
  suspect_.clear();
  std::ranges::copy_if(filled_, std::back_inserter(suspect_), [&](const PairList* list) {
    return list->clear - list->sinceMeasured.total() - relativeDrift(*list, tiles) <= list->lastGap();
  });
  copyPaths(cloth, tiles, suspect_);
  forEachList(suspect_, [&](PairList& list) { findCrossings(cloth, list); });
  found_.clear();
  for (PairList* list : suspect_) {
    if (!list->crossings.empty()) found_.push_back({list->tile, list->otherTile, list->crossings});
  }
  return found_;
}

}  // namespace cloth
