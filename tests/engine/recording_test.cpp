#include "engine/recording.hpp"

#include <fmt/format.h>

#include <random>

#include "cloth/error.hpp"
#include "formats/cloth/printer.hpp"
#include "running.hpp"

namespace cloth::testing {
namespace {

const std::string kTwoSheets =
    "Size 3 3\nStuck * 0\nSphere 0 -9 0 1\nAt 0.1 Drag 0.3\nCloth\nCloth\nBase 0 5 0\n";

/// Of the kinds that are packed, and of those that are not.
Edit randomEdit(const Scene& scene, std::mt19937& random) {
  constexpr std::array kLines{"Move 0 0 0 {} 0",
                              "Move 0..2:2 0 {} 0 0",
                              "Move * 0 0 0 0 to 0 {} 0",
                              "Place 0 {} 0 0",
                              "Wind 0 0 1 {}",
                              "Damping {}",
                              "Substeps auto",
                              "Stuck 1 1",
                              "Free 1 1",
                              "Sphere 9 9 {} 1"};
  const double number = std::uniform_real_distribution(0.0, 0.01)(random);
  const std::string line = fmt::format(fmt::runtime(kLines[random() % kLines.size()]), number);
  return random() % 2 == 0 ? parseEdit(scene, line) : parseEdit(scene, line, 1);
}

TEST(Recording, GivesBackEveryEditAndCopiesGoTheirOwnWays) {
  const Scene scene = parseScene(kTwoSheets);
  std::mt19937 random(3);
  std::vector<std::pair<Recording, std::vector<Event>>> branches(1);
  for (int round = 0; round < 20; ++round) {
    auto [recording, expected] = branches[random() % branches.size()];
    for (int i = 0; i < 70; ++i) {
      const double time = (expected.empty() ? 0 : expected.back().time) + (random() % 3 == 0 ? 0.02 : 0);
      expected.push_back({time, std::nullopt, randomEdit(scene, random)});
      recording.add(time, expected.back().edit, kDefaultRecordingLimit);
    }
    branches.emplace_back(recording, expected);
  }
  for (const auto& [recording, expected] : branches) {
    std::vector<Event> events;
    recording.appendTo(events);
    EXPECT_TRUE(events == expected);
    EXPECT_LE(recording.unsharedBytes(), 4096);
  }
}

TEST(Recording, ReplaysManyEditsAStepToTheSameBits) {
  Engine engine = engineOf(kTwoSheets);
  std::mt19937 random(5);
  for (int step = 0; step < 20; ++step) {
    for (int i = 0; i < 10; ++i) engine.apply(randomEdit(engine.parameters(), random));
    runSteps(engine, 1);
  }
  EXPECT_TRUE(sameBits(engine, afterSteps(printScene(engine.recording()), 20)));
}

TEST(Recording, EndsAtItsLimitAndComesBackWithACheckpointOrAReset) {
  Engine engine = engineOf(kTwoSheets);
  Engine unlimited = engineOf(kTwoSheets);
  const auto moveTimes = [&](int count) {
    for (int i = 0; i < count; ++i) {
      for (Engine* each : {&engine, &unlimited}) {
        applyLine(*each, fmt::format("Move 0 0 0 {} 0", i * 1e-3));
        runSteps(*each, 1);
      }
    }
  };
  engine.setRecordingLimit(150 * 70);
  moveTimes(150);
  EXPECT_EQ(engine.recording(), unlimited.recording());
  const Checkpoint within = engine.checkpoint();
  moveTimes(50);
  EXPECT_THROW(engine.recording(), InputError);
  EXPECT_TRUE(sameBits(engine, unlimited));
  engine.reset();
  EXPECT_EQ(engine.recording().timeline.size(), 1);
  engine.restore(within);
  EXPECT_TRUE(engine.hasRecording());
}

TEST(Edits, ReachOnlyLaterFramesAndOutlastAReset) {
  Engine engine = engineOf(kTwoSheets);
  const std::shared_ptr<const Scene> loaded = engine.editedScene();
  applyLine(engine, "G 20");
  EXPECT_EQ(engine.editedScene(), loaded) << "that changed nothing";
  applyLine(engine, "G 3");
  const Frame between = engine.frame();
  const Checkpoint checkpoint = engine.checkpoint();
  applyLine(engine, "G 4");
  EXPECT_EQ(between.scene->world.gravity.y, -3);
  EXPECT_EQ(engine.frame().scene->world.gravity.y, -4);
  engine.restore(checkpoint);
  engine.reset();
  Scene expected = *loaded;
  expected.world.gravity.y = -3;
  EXPECT_EQ(*engine.editedScene(), expected);
}

}  // namespace
}  // namespace cloth::testing
