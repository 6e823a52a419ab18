// Puts each pattern of a folder on a body, and says whether it is worn at frame 300 and how long that took.
// With no arguments, it times a T-shirt of 5,000 vertices on the walking mannequin.
#include <fmt/format.h>

#include <algorithm>

#include "../contact/wearing.hpp"
#include "cloth/error.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/export/posed_scene.hpp"
#include "formats/parser.hpp"
#include "hang.hpp"

namespace cloth::bench {
namespace {

constexpr int kWornByFrame = 300;
constexpr ThreadLimits kTwoCores{2};

struct Trial {
  bool isWorn = false;
  double seconds = 0;
};

/// The time runs from reading the files to the last frame. The pose is saved, so that it can be looked at.
Trial tryOn(const std::filesystem::path& pattern, const std::filesystem::path& body,
            const std::filesystem::path& poses) {
  std::optional<Engine> engine;
  std::vector<std::string> warnings;
  std::string faults;
  const double milliseconds = millisecondsOf([&] {
    const std::string text = fmt::format("Fabric cotton\nPattern \"{}\"\nMesh \"{}\"\n",
                                         absolute(pattern).string(), absolute(body).string());
    engine.emplace(parseScene(text), kTwoCores);
    while (faults.empty() && engine->stepCount() < kWornByFrame) {
      const StepReport report = engine->step();
      if (report.blewUp) faults = "it blew up";
      if (!report.warnings.empty()) warnings = report.warnings;
    }
  });
  if (faults.empty()) faults = wearingOf(*engine).faults();
  fmt::print("{:<46} {:>6} vertices {:5.1f} s  {}{}\n", pattern.filename().string(),
             engine->positions().size(), milliseconds / 1000, faults.empty() ? "worn" : "NOT WORN: ", faults);
  for (const std::string& warning : warnings) fmt::print("    warning: {}\n", warning);
  saveScene(posedScene(engine->frame(), {}), poses / pattern.filename().replace_extension(".cloth"));
  return {faults.empty(), milliseconds / 1000};
}

void tryAllOn(const std::filesystem::path& folder, const std::filesystem::path& body,
              const std::filesystem::path& poses) {
  std::vector<std::filesystem::path> patterns;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
    if (file.extension() == ".json") patterns.push_back(file);
  }
  std::ranges::sort(patterns);
  std::vector<Trial> trials;
  for (const std::filesystem::path& pattern : patterns) {
    try {
      trials.push_back(tryOn(pattern, body, poses));
    } catch (const InputError& error) {
      fmt::print("{:<46} NOT WORN: {}\n", pattern.filename().string(), error.what());
    }
    std::fflush(stdout);
  }
  fmt::print("{} of {} are worn\n", std::ranges::count(trials, true, &Trial::isWorn), patterns.size());
  if (trials.empty()) return;
  std::ranges::sort(trials, {}, &Trial::seconds);
  const double median = trials[trials.size() / 2].seconds;
  fmt::print("The median takes {:.1f} s, which is {:.1f} of Bullet's HANG frames (target 45)\n", median,
             1000 * median / runBulletYardstick().milliseconds);
}

void timeWalkingShirt() {
  Engine engine(
      parseScene(
          "Fabric cotton\nPattern t-shirt.json\nDistance 0.0113\nMesh mannequin.glb play walk from 3.5 loop"),
      kTwoCores);
  while (engine.time() < 3.5) engine.step();
  const double frame = millisecondsOf([&] {
                         for (int count = 0; count < kWornByFrame; ++count) engine.step();
                       }) /
                       kWornByFrame;
  const Wearing wearing = wearingOf(engine);
  fmt::print(
      "A walking T-shirt of {} vertices takes {:.1f} ms a frame (target 16.7), and ends with {} crossings of "
      "itself\n",
      engine.positions().size(), frame, wearing.selfCrossings);
  fmt::print("Bullet's HANG frame takes {:.1f} times as long\n", runBulletYardstick().milliseconds / frame);
}

}  // namespace
}  // namespace cloth::bench

int main(int count, char** arguments) try {
  if (count == 1) {
    cloth::bench::timeWalkingShirt();
  } else if (count == 4) {
    cloth::bench::tryAllOn(arguments[1], arguments[2], arguments[3]);
  } else {
    fmt::print(stderr, "usage: garment_bench [PATTERNS BODY POSES]\n");
    return 2;
  }
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
