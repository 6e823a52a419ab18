// A cape on a walking figure, beside Bullet's HANG frame. The arguments are the mannequin with 5,000
// triangles, and with 50,000.
#include <fmt/format.h>

#include <algorithm>

#include "engine/engine.hpp"
#include "formats/parser.hpp"
#include "hang.hpp"

namespace cloth::bench {
namespace {

/// The middle of three runs, by the clock and on two threads.
double frameTimeOn(const std::string& figure) {
  constexpr int kFrames = 300;
  const Scene scene = parseScene(
      "Fabric wool\nSize 64 64\nDimensions 0.6 1.1\nDirection x -y\nBase -0.3 1.44 -0.15\nAttach 30%..70% 0 "
      "to 0\nFloor 0\n" +
      fmt::format("Mesh \"{}\" play walk from 0.5 loop\n", figure));
  std::array<double, 3> times{};
  for (double& time : times) {
    Engine engine(scene, ThreadLimits{2});
    const double first = millisecondsOf([&] { engine.step(); });
    time = millisecondsOf([&] {
             for (int frame = 0; frame < kFrames; ++frame) engine.step();
           }) /
           kFrames;
    fmt::print("{}: {:.0f} ms to prepare, then {:.1f} ms a frame\n", figure, first, time);
  }
  std::ranges::sort(times);
  return times[1];
}

}  // namespace
}  // namespace cloth::bench

int main(int count, char** arguments) {
  using namespace cloth::bench;
  if (count != 3) {
    fmt::print(stderr, "usage: figure_bench COARSE.glb DENSE.glb\n");
    return 2;
  }
  const double coarse = frameTimeOn(arguments[1]);
  const double dense = frameTimeOn(arguments[2]);
  fmt::print("Ten times the triangles cost {:.2f} times as much (target 3)\n", dense / coarse);
  fmt::print("Bullet's HANG frame takes {:.1f} times as long as the dense figure's (target 15)\n",
             runBulletYardstick().milliseconds / dense);
}
