// What a scene may ask for. More is refused before anything is allocated for it.
#pragma once

#include <cstdint>

namespace cloth {

inline constexpr std::int64_t kMaxParticles = 4'194'304;
inline constexpr std::uintmax_t kMaxSceneBytes = std::uintmax_t{256} << 20;
inline constexpr int kMaxSheets = 10'000;
inline constexpr int kMaxObstacles = 10'000;
inline constexpr std::int64_t kMaxObstacleTriangles = 5'000'000;
inline constexpr std::int64_t kMaxShapeTriangles = kMaxObstacleTriangles;
inline constexpr int kMaxSubdivisions = 11;  ///< which make one triangle nearly as many as that
inline constexpr int kMaxSubsteps = 100'000;
inline constexpr int kMaxTextureSide = 16'384;

}  // namespace cloth
