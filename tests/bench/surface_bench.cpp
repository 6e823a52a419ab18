// What it costs to turn a 256x256 frame into a surface in the graphics card's memory.
#include <benchmark/benchmark.h>

#include "engine/engine.hpp"
#include "formats/parser.hpp"
#include "render/gl/headless_context.hpp"
#include "render/renderer.hpp"

namespace cloth {
namespace {

void buildAndUpload(benchmark::State& state, const std::string& lines, bool tearing) {
  Engine engine(
      parseScene("Fabric cotton\nSize 256 256\nSelfCollision off\nSubsteps 2\nStuck * 0\n" + lines));
  for (int step = 0; step < 10; ++step) engine.step();
  Frame frame = engine.frame();
  if (tearing) engine.apply(parseEdit(engine.parameters(), "Cut 40 220 90 210"));
  Frame other = engine.frame();

  const HeadlessContext context;
  Renderer renderer;
  renderer.setFrame(frame);
  while (state.KeepRunning()) {
    std::swap(frame.topology, other.topology);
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
BENCHMARK_CAPTURE(buildAndUpload, discAsLinksBreak, "Outline disc\nCut 20 30 230 200", true)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace cloth

BENCHMARK_MAIN();
