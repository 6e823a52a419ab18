// What a scene may ask for. More is refused before anything is allocated for it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cloth {

inline constexpr std::int64_t kMaxParticles = 4'194'304;
inline constexpr std::uintmax_t kMaxSceneBytes = std::uintmax_t{256} << 20;
inline constexpr int kMaxSheets = 10'000;
inline constexpr int kMaxObstacles = 10'000;
inline constexpr std::int64_t kMaxObstacleTriangles = 5'000'000;
inline constexpr std::int64_t kMaxShapeTriangles = kMaxObstacleTriangles;
inline constexpr int kMaxSubdivisions = 11;  ///< which make one triangle nearly as many as that
inline constexpr std::size_t kMaxPatternEdges = 10'000;
inline constexpr std::uintmax_t kMaxPatternBytes = std::uintmax_t{16} << 20;
inline constexpr int kMaxGarmentVertices = 250'000;
inline constexpr int kMaxOutlinePoints = 10'000;  ///< of one panel
inline constexpr int kMaxSubsteps = 100'000;
inline constexpr int kMaxTextureSide = 16'384;

}  // namespace cloth
