// What contact costs, and the figures of docs/contact.md. Arguments choose among the parts; none runs them
// all.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "../contact/crossings.hpp"
#include "drape_meter.hpp"
#include "formats/examples.hpp"
#include "hang.hpp"
#include "torus_mesh.hpp"
#include "wrung_strip.hpp"

namespace cloth::bench {
namespace {

/// Milliseconds by the clock. Runs repeat exactly, so each frame counts with its fastest time.
std::vector<double> frameTimes(const Scene& scene, int frames, int threads, int repeats) {
  std::vector<double> fastest(frames, HUGE_VAL);
  while (repeats-- > 0) {
    Engine engine(scene, ThreadLimits{threads});
    for (double& time : fastest) time = std::min(time, millisecondsOf([&] { engine.step(); }));
  }
  return fastest;
}

double meanOf(const std::vector<double>& times) {
  return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

double frameTime(const Scene& scene, int frames, int threads, int repeats = 3) {
  return meanOf(frameTimes(scene, frames, threads, repeats));
}

Scene example(const std::string& name) { return loadScene(findExample(name)->name).scene; }

void costOfSelfCollision(const char* name, const std::string& text, int frames, int target) {
  const double without = frameTime(parseScene(text + "\nSelfCollision off"), frames, 1, 5);
  const double with = frameTime(parseScene(text + "\nSelfCollision on"), frames, 1, 5);
  fmt::print("128x128, {}: {:.2f} ms, and {:.2f} with self collision: {:.0f}% more (target {}%)\n", name,
             without, with, 100 * (with / without - 1), target);
}

void selfCollision() {
  const std::string cotton = "Fabric cotton\nSize 128 128\n";
  costOfSelfCollision("swinging from an edge", cotton + "Stuck * 0", 60, 30);
  costOfSelfCollision("held by four corners", cotton + "Stuck 0..-1:127 0..-1:127", 60, 30);
  costOfSelfCollision("a sail in gusts",
                      cotton + "Direction x y\nStuck * 0\nStuck * -1\nWind 0.3 0 1 4\nGust 2 0.5", 60, 30);
  costOfSelfCollision("HANG, which crumples", hangScene(128), kHangFrames, 100);
}

void allExamples() {
  for (const Example& entry : examples()) {
    const std::string name(entry.name);
    const std::vector<double> times = frameTimes(example(name), 300, 2, 3);
    fmt::print("{} on two threads: {:.1f} ms a frame, and {:.1f} at most (targets 16.7 and 50)\n", name,
               meanOf(times), std::ranges::max(times));
  }
}

void foldAgainstBullet() {
  const double bullet = runBulletYardstick().milliseconds;
  fmt::print("Bullet's HANG frame, {:.0f} ms, is {:.1f} times fold's on two threads (target 15)\n", bullet,
             bullet / frameTime(example("fold"), 300, 2, 2));
}

void sleeping() {
  constexpr int kMostFrames = 3600;
  for (const char* name : {"fold", "pile", "statue", "tablecloth", "hammock"}) {
    Engine engine(example(name));
    while (engine.stepCount() < kMostFrames && !engine.step().slept) {
    }
    const double time = millisecondsOf([&] { engine.step(); });
    fmt::print("{} is {} after {:.1f} s, and a frame then takes {:.3f} ms\n", name,
               engine.stepCount() > kMostFrames ? "still awake" : "asleep", engine.time(), time);
  }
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

void distantObstacles() {
  std::string text = "Fabric cotton\nStuck * 0\n";
  const double alone = frameTime(parseScene(text), 30, 1);
  for (int k = 0; k < 10'000; ++k) text += fmt::format("Sphere {} 0 {} .2\n", 10 + k % 100, k / 100);
  fmt::print("64x64 alone: {:.1f} ms; with 10000 distant spheres: {:.1f} ms\n", alone,
             frameTime(parseScene(text), 30, 1));
}

void manySheets() {
  const auto timeOf = [](int count) {
    std::string text = "Fabric cotton\nSize 8 8\nDimensions .3 .3\nSubsteps 8\n";
    for (int k = 0; k < count; ++k)
      text += fmt::format("Sphere {0}.15 -.1 {1}.15 .09\nCloth\nBase {0} 0 {1}\n", k % 32, k / 32);
    return frameTime(parseScene(text), 15, 1);
  };
  const std::array times{timeOf(10), timeOf(100), timeOf(1000)};
  fmt::print(
      "10, 100 and 1000 small sheets, each on a ball: {:.1f} ms, then {:.1f} and {:.1f} times that before "
      "(target 12)\n",
      times[0], times[1] / times[0], times[2] / times[1]);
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
       std::vector<std::pair<std::string_view, void (*)()>>{{"self", bench::selfCollision},
                                                            {"examples", bench::allExamples},
                                                            {"sleep", bench::sleeping},
                                                            {"bullet", bench::foldAgainstBullet},
                                                            {"meshes", bench::meshes},
                                                            {"obstacles", bench::manyObstacles},
                                                            {"distant", bench::distantObstacles},
                                                            {"sheets", bench::manySheets},
                                                            {"wring", bench::wring},
                                                            {"drape", bench::drapes}}) {
    if (chosen.empty() || std::ranges::count(chosen, name) > 0) run();
  }
}
