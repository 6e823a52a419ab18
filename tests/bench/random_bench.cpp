// Runs a thousand random contact scenes, and fails if any crosses or blows up. With a seed, prints that
// scene.
#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "../contact/random_scenes.hpp"
#include "../contact/soundness.hpp"
#include "formats/parser.hpp"

int main(int count, char** words) {
  using namespace cloth;
  using namespace cloth::testing;
  if (count > 1) {
    fmt::print("{}", randomContactScene(static_cast<unsigned>(std::strtoul(words[1], nullptr, 10))));
    return 0;
  }
  constexpr unsigned kScenes = 1000;
  std::atomic<unsigned> next = 0;
  std::atomic<int> faults = 0;
  const auto work = [&] {
    for (unsigned seed = next++; seed < kScenes; seed = next++) {
      Engine engine(parseScene(randomContactScene(seed)), ThreadLimits{1});
      if (const auto fault = firstFault(engine, kRandomSceneFrames)) {
        fmt::print("scene {}: {}\n", seed, *fault);
        ++faults;
      }
    }
  };
  std::vector<std::thread> threads(std::max(std::thread::hardware_concurrency(), 1U));
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();
  fmt::print("{} of {} random scenes cross or blow up (target 0)\n", faults.load(), kScenes);
  return faults > 0 ? 1 : 0;
}
