// Memory per particle, and how time grows with the number of particles. Fails above 300 bytes a particle.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "engine/engine.hpp"
#include "formats/parser.hpp"
#include "hang.hpp"
#include "irregular_mesh.hpp"

namespace cloth::bench {
namespace {

constexpr double kMostBytesPerParticle = 300;

double peakBytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return double(usage.ru_maxrss);
#else
  return double(usage.ru_maxrss) * 1024;
#endif
}

/// The whole process's peak, with a frame taken out as an export would.
bool measureMemory(const char* name, const std::string& moreLines) {
  Engine engine(parseScene(hangScene(1024) + moreLines));
  for (int step = 0; step < 3; ++step) {
    engine.step();
    engine.frame();
  }
  const double bytes = peakBytes() / (1024 * 1024);
  fmt::print("1024x1024{}: {:.0f} bytes a particle (target: under {})\n", name, bytes, kMostBytesPerParticle);
  return bytes < kMostBytesPerParticle;
}

void measureTime(int size) {
  Engine engine(parseScene(hangScene(size) + "Limit 0.001\nSubsteps 4"), ThreadLimits{1});
  double fastest = HUGE_VAL;
  for (int step = 0; step < 6; ++step) fastest = std::min(fastest, engine.step().milliseconds);
  fmt::print("{0}x{0}, 1 thread: {1:.1f} ns a particle and substep\n", size,
             fastest * 1e6 / (4.0 * size * size));
}

/// So that it has a peak of its own.
template <typename Work>
void inAnotherProcess(const Work& work) {
  std::fflush(stdout);
  if (fork() == 0) {
    work();
    std::fflush(stdout);
    _exit(0);
  }
  wait(nullptr);
}

/// From reading the file to the end of the first step.
void measureMesh(int size) {
  const ScratchFolder folder;
  inAnotherProcess([&] {
    folder.write("scene.cloth", testing::irregularSheet({size, size}, {1, 1}).shapeLine(folder));
  });
  inAnotherProcess([&] {
    const std::string scene = folder.read("scene.cloth") + "Stuck vertex 0\nSelfCollision off\nSubsteps 1";
    const double before = peakBytes();
    const double milliseconds = cpuMillisecondsOf([&] { Engine(parseScene(scene), ThreadLimits{1}).step(); });
    fmt::print(
        "a mesh of {} vertices: {:.0f} ms and {:.0f} MB to set up (target: 12 times for 10 times as many)\n",
        size * size, milliseconds, (peakBytes() - before) / 1e6);
  });
}

}  // namespace
}  // namespace cloth::bench

int main() {
  using namespace cloth::bench;
  for (const int size : {64, 202, 640}) measureMesh(size);
  // A peak only ever rises, so the lighter scene comes first.
  const bool plainFits = measureMemory("", "");
  const bool fullFits = measureMemory(" with Limit, wind and SelfCollision",
                                      "Limit 0.001\nAir 1.2\nWind 1 0 0 1\nSelfCollision on");
  // Each pair differs tenfold in particles. The first fits in the cache, and the second does not.
  for (const int size : {100, 316, 632, 2000}) measureTime(size);
  return plainFits && fullFits ? 0 : 1;
}
