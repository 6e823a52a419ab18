// What it costs to turn a 256x256 frame into a surface in the graphics card's memory.
#include <benchmark/benchmark.h>

#include "engine/engine.hpp"
#include "engine/topologies.hpp"
#include "formats/parser.hpp"
#include "render/gl/headless_context.hpp"
#include "render/renderer.hpp"

namespace cloth {
namespace {

void buildAndUpload(benchmark::State& state, const std::string& lines, bool tearing) {
  const std::string text = "Fabric cotton\nSize 256 256\nSelfCollision off\nSubsteps 2\nStuck * 0\n" + lines;
  const Scene scene = parseScene(text);
  Engine engine(scene);
  for (int step = 0; step < 10; ++step) engine.step();
  Frame frame = engine.frame();
  // Going to and fro between these two has each frame derive its topology anew.
  const std::array links{startState(scene), startState(parseScene(text + "\nCut 40 220 90 210"))};
  Topologies topologies(scene, links[0]);
  frame.topology = topologies.of(links[0]);

  const HeadlessContext context;
  Renderer renderer;
  renderer.setFrame(frame);
  for (int turn = 1; state.KeepRunning(); ++turn) {
    if (tearing) frame.topology = topologies.of(links[turn % 2]);
    renderer.setFrame(frame);
    glFinish();
  }
}

BENCHMARK_CAPTURE(buildAndUpload, phong, "Shading phong", false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(buildAndUpload, fabric, "", false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(buildAndUpload, strain, "Shading strain", false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(buildAndUpload, fabricCut, "Cut 20 30 230 200", false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(buildAndUpload, fabricAsLinksBreak, "Cut 20 30 230 200", true)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(buildAndUpload, strainAsLinksBreak, "Shading strain\nCut 20 30 230 200", true)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(buildAndUpload, discAsLinksBreak, "Outline disc\nCut 20 30 230 200", true)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace cloth

BENCHMARK_MAIN();
