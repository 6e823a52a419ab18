// What it costs to turn a 256x256 frame into a surface in the graphics card's memory.
#include <benchmark/benchmark.h>

#include "engine.hpp"
#include "headless_context.hpp"
#include "parser.hpp"
#include "renderer.hpp"

namespace cloth {
namespace {

Frame hangingFrame(const std::string& lines) {
  Engine engine(
      parseScene("Fabric cotton\nSize 256 256\nSelfCollision off\nSubsteps 2\nStuck * 0\n" + lines));
  for (int step = 0; step < 10; ++step) engine.step();
  return engine.frame();
}

void buildAndUpload(benchmark::State& state, const std::string& lines, bool tearing) {
  Frame frame = hangingFrame(lines);
  const HeadlessContext context;
  Renderer renderer;
  renderer.setFrame(frame);
  while (state.KeepRunning()) {
    if (tearing) frame.topology = std::make_shared<Topology>(*frame.topology);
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

}  // namespace
}  // namespace cloth

BENCHMARK_MAIN();
