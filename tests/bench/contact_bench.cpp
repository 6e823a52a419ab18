// What contact costs, and the figures of docs/contact.md. Arguments choose among the parts; none runs them
// all.
#include <fmt/core.h>

#include <algorithm>

#include "../contact/crossings.hpp"
#include "drape_meter.hpp"
#include "formats/examples.hpp"
#include "hang.hpp"
#include "torus_mesh.hpp"
#include "wrung_strip.hpp"

namespace cloth::bench {
namespace {

/// Milliseconds a frame. Runs repeat exactly, so each frame counts with its fastest time.
double frameTime(const Scene& scene, int frames, int threads, int repeats = 3) {
  std::vector<double> fastest(frames, HUGE_VAL);
  while (repeats-- > 0) {
    Engine engine(scene, ThreadLimits{threads});
    for (double& time : fastest) time = std::min(time, millisecondsOf([&] { engine.step(); }));
  }
  double sum = 0;
  for (const double time : fastest) sum += time;
  return sum / frames;
}

void unfoldedSheets() {
  const std::string cotton = "Fabric cotton\nSize 128 128\n";
  for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
           {"swinging from an edge", cotton + "Stuck * 0\n"},
           {"held by four corners", cotton + "Stuck 0..-1:127 0..-1:127\n"},
           {"a sail in gusts", cotton + "Direction x y\nStuck * 0\nStuck * -1\nWind 0.3 0 1 4\nGust 2 0.5\n"},
           {"HANG, which crumples", hangScene(128)}}) {
    const double without = frameTime(parseScene(text + "\nSelfCollision off"), 60, 1);
    const double with = frameTime(parseScene(text + "\nSelfCollision on"), 60, 1);
    fmt::print(
        "128x128, {}: {:.2f} ms, and {:.2f} with self collision: {:.0f}% more (target 30% if not folded)\n",
        name, without, with, 100 * (with / without - 1));
  }
}

double foldTime(int threads) { return frameTime(parseScene(findExample("fold")->text), 300, threads, 2); }

void fold() { fmt::print("fold: {:.1f} ms on one thread, {:.1f} on two\n", foldTime(1), foldTime(2)); }

void foldAgainstBullet() {
  const double bullet = runBulletYardstick().milliseconds;
  fmt::print("Bullet's HANG frame, {:.0f} ms, is {:.1f} times fold's on two threads (target 15)\n", bullet,
             bullet / foldTime(2));
}

void meshes() {
  Scene scene = parseScene("Fabric cotton\nBase -.5 .1 -.5\nSelfCollision off\nSphere 0 0 0 1");
  double before = 0;
  for (const std::uint32_t sides : {13, 41, 130, 411}) {
    const TriangleMesh ring = torusMesh(0.25, 0.08, sides);
    scene.obstacles[0].shape = Mesh{"ring.obj", std::make_shared<TriangleMesh>(ring)};
    Engine engine(scene, ThreadLimits{1});
    const double preparing = millisecondsOf([&] { engine.step(); });
    const Checkpoint start = engine.checkpoint();
    double time = HUGE_VAL;
    for (int repeat = 0; repeat < 3; ++repeat) {
      engine.restore(start);
      time = std::min(time, millisecondsOf([&] {
                              while (engine.stepCount() <= 60) engine.step();
                            }) / 60);
    }
    fmt::print("64x64 on {} triangles: {:.1f} ms, after {:.0f} ms to prepare", ring.triangles.size(), time,
               preparing);
    fmt::print("{}\n", before > 0 ? fmt::format("; {:.2f} times the last (target 2)", time / before) : "");
    before = time;
  }
}

void manyObstacles() {
  for (const int side : {3, 10, 32, 100}) {
    std::string text = "Fabric cotton\nBase -.5 .02 -.5\n";
    for (int k = 0; k < side * side; ++k) {
      const glm::dvec2 at = (glm::dvec2(k % side, k / side) + 0.5) / static_cast<double>(side) - 0.5;
      text += fmt::format("Sphere {} {} {} {}\n", at.x, -0.4 / side, at.y, 0.4 / side);
    }
    fmt::print("64x64 on {} spheres: {:.1f} ms\n", side * side, frameTime(parseScene(text), 15, 1, 2));
  }
}

void wring() {
  Engine engine(parseScene(testing::wrungStrip(24, 96)));
  int worst = 0;
  while (engine.time() < 5 && !engine.step().blewUp)
    worst = std::max(worst, countCrossings(surfaceOf(engine.frame())));
  fmt::print("A 24x96 strip wrung twice: at most {} crossings in {} frames; mean stretch {:.1f}%\n", worst,
             engine.stepCount(), 100 * engine.measure().stretchMean);
}

void drapes() {
  for (const std::string fabric : {"silk", "cotton", "knit", "tissue", "wool", "denim", "canvas"}) {
    fmt::print("{} drapes to {:.0f}%\n", fabric, 100 * testing::drapeCoefficient("Fabric " + fabric));
  }
}

}  // namespace
}  // namespace cloth::bench

int main(int count, char** words) {
  namespace bench = cloth::bench;
  const std::vector<std::string_view> chosen(words + 1, words + count);
  for (const auto& [name, run] :
       std::vector<std::pair<std::string_view, void (*)()>>{{"unfolded", bench::unfoldedSheets},
                                                            {"fold", bench::fold},
                                                            {"bullet", bench::foldAgainstBullet},
                                                            {"meshes", bench::meshes},
                                                            {"obstacles", bench::manyObstacles},
                                                            {"wring", bench::wring},
                                                            {"drape", bench::drapes}}) {
    if (chosen.empty() || std::ranges::count(chosen, name) > 0) run();
  }
}
