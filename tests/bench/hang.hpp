// HANG, the scene on which solvers are compared: a 1 m² sheet of 0.2 kg starts horizontal, pinned at two
// adjacent corners, and swings for 180 frames of 1/60 s.
#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <glm/vec3.hpp>
#include <span>
#include <string>
#include <vector>

namespace cloth::bench {

inline constexpr int kHangFrames = 180;

struct HangEdge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  double rest = 0;
};
/// The links of a square grid.
std::vector<HangEdge> linksOfGrid(int size);

/// A solver's speed counts only if its cloth is good: barely stretched in any frame, and swinging freely.
struct HangQuality {
  double worstMeanStretch = 0;
  double worstPercentile99 = 0;
  double worstStretch = 0;
  double lowestEarly = 0;  ///< the least y by frame 32

  void observe(int frame, std::span<const HangEdge> edges, std::span<const glm::vec3> positions);
  bool passes() const {
    return worstMeanStretch <= 0.01 && worstPercentile99 <= 0.05 && worstStretch <= 0.5 &&
           lowestEarly < -0.95;
  }
};

struct HangResult {
  double milliseconds = 0;  ///< a frame, on average: CPU time on one thread, and the clock's on more
  double substeps = 0;
  HangQuality quality;
  double clockMilliseconds = 0;
};

/// As .cloth text.
std::string hangScene(int size);

/// Our solver, on hangScene(size) followed by `moreLines`.
HangResult runHang(int size, const std::string& moreLines, int threads);

/// The same on a Delaunay mesh of as many jittered vertices, with no weave. All of its edges are judged.
HangResult runMeshHang(int size, const std::string& moreLines, int threads);

/// Bullet's soft body, set up to be as fast as we could make it, with two passes a substep.
HangResult runBulletHang(int size, int substeps);

/// Bullet at 128×128, with substeps that only just pass.
HangResult runBulletYardstick();

template <typename Work>
double millisecondsOf(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Other programs on the machine do not add to this.
template <typename Work>
double cpuMillisecondsOf(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace cloth::bench
