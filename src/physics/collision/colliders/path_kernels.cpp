// Between the solver's arrays, one for each component, and paths.
#include "core/parallel_runs.hpp"
#include "physics/collision/colliders/paths.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/collision/colliders/path_kernels.cpp"
#include <hwy/foreach_target.h>

#include "physics/collision/colliders/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

template <typename Body>
HWY_INLINE void forEachVectorOf(std::span<const int> blocks, const Body& body) {
  for (const int first : blocks) {
    for (int slot = first; slot < first + kPathBlock; slot += kLanes) body(slot);
  }
}

HWY_INLINE Vec3 partOf(const Path* paths, Float4 Path::*part) {
  return gatherRecords([&](int lane) CLOTH_INLINE { return paths[lane].*part; }).xyz;
}

void loadPathBlocks(const ClothMotion& cloth, const Forecast* forecast, std::span<const int> blocks,
                    Path* paths) {
  const Reader position = reader(cloth.position);
  const Reader displacement = reader(cloth.displacement);
  const float* inverseMass = cloth.inverseMass.data();
  forEachVectorOf(blocks, [&](int slot) CLOTH_INLINE {
    storeRecords(position[slot], load(inverseMass + slot), &paths[slot].start, 2);
    Vec3 moved = displacement[slot];
    if (forecast != nullptr) {
      const Vec3 velocity = reader(forecast->velocity)[slot];
      const Vec3 swerve = subScaled(moved, velocity, splat(cloth.seconds));
      const Vec share = hn::Max(splat(1) - splat(forecast->slack) / length(swerve), zero());
      moved = addScaled(velocity * splat(forecast->seconds), swerve, share);
    }
    storeRecords(moved, zero(), &paths[slot].moved, 2);
  });
}

void endPathBlocks(const ClothMotion& cloth, std::span<const int> blocks, Path* paths, float tolerance,
                   std::uint8_t* strayed) {
  const Reader position = reader(cloth.position);
  const Reader displacement = reader(cloth.displacement);
  forEachVectorOf(blocks, [&](int slot) CLOTH_INLINE {
    const Vec3 moved = (position[slot] - partOf(paths + slot, &Path::start)) + displacement[slot];
    const Mask isNear = square(moved - partOf(paths + slot, &Path::moved)) <= splat(tolerance * tolerance);
    forEachLane(hn::Not(isNear), [&](int lane) { strayed[slot + lane] = 1; });
    storeRecords(moved, zero(), &paths[slot].moved, 2);
  });
}

void storePathBlocks(const ClothMotion& cloth, std::span<const int> blocks, bool stops, const Path* paths) {
  const Writer displacement = writer(cloth.displacement);
  const Writer velocity = writer(cloth.velocity);
  const Vec perSecond = splat(1 / cloth.seconds);
  forEachVectorOf(blocks, [&](int slot) CLOTH_INLINE {
    const Vec3 moved = partOf(paths + slot, &Path::moved);
    const Vec3 correction = moved - displacement[slot];
    Vec3 speed = addScaled(velocity[slot], correction, perSecond);
    if (stops) {
      const Vec missing = dot(moved * perSecond - speed, correction) / square(correction);
      speed = addScaled(speed, correction, hn::Min(hn::Max(missing, zero()), perSecond));
    }
    if (cloth.gained != nullptr) writer(*cloth.gained).add(slot, speed - velocity[slot]);
    velocity.set(slot, speed);
    displacement.set(slot, moved);
  });
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(loadPathBlocks);
HWY_EXPORT(endPathBlocks);
HWY_EXPORT(storePathBlocks);

namespace {

template <typename Body>
void forEachRun(std::span<const int> blocks, const Body& body) {
  parallelForRuns(blocks.size(), 256, kPathBlock / 4,
                  [&](int first, int end) { body(blocks.subspan(first, end - first)); });
}

}  // namespace

void loadPaths(const ClothMotion& cloth, std::span<const int> blocks, Paths& paths) {
  forEachRun(blocks, [&](auto run) {
    HWY_DYNAMIC_DISPATCH(loadPathBlocks)(cloth, nullptr, run, paths.data());
  });
}

void foreseePaths(const ClothMotion& cloth, const Forecast& forecast, std::span<const int> blocks,
                  Paths& paths) {
  forEachRun(blocks, [&](auto run) {
    HWY_DYNAMIC_DISPATCH(loadPathBlocks)(cloth, &forecast, run, paths.data());
  });
}

void endPaths(const ClothMotion& cloth, std::span<const int> blocks, Paths& paths, float tolerance,
              std::span<std::uint8_t> strayed) {
  forEachRun(blocks, [&](auto run) {
    HWY_DYNAMIC_DISPATCH(endPathBlocks)(cloth, run, paths.data(), tolerance, strayed.data());
  });
}

void storePaths(const ClothMotion& cloth, std::span<const int> blocks, bool stops, Paths& paths) {
  forEachRun(blocks, [&](auto run) {
    HWY_DYNAMIC_DISPATCH(storePathBlocks)(cloth, run, stops, paths.data());
  });
}

}  // namespace cloth
#endif
