// A user's program, written against the first release. It makes every call of that release's headers, and
// must go on compiling and passing, unchanged.
#include <cloth/error.hpp>
#include <cloth/simulation.hpp>
#include <cmath>
#include <iostream>
#include <type_traits>
#include <utility>

static_assert(CLOTH_SOVERSION == 0, "the first release's programs look for libcloth.so.0");
static_assert(std::is_base_of_v<std::runtime_error, cloth::InputError>);
static_assert(std::is_base_of_v<std::runtime_error, cloth::SystemError>);
// A program holds these by value, so their sizes are compiled into it.
static_assert(sizeof(cloth::Simulation) == sizeof(std::unique_ptr<int>));
static_assert(sizeof(cloth::Simulation::Checkpoint) == sizeof(std::shared_ptr<int>));

namespace {

using cloth::Simulation;

int failures = 0;

void expect(bool holds, const char* claim) {
  if (holds) return;
  std::cerr << "failed: " << claim << '\n';
  ++failures;
}

template <typename Call>
bool isRefused(const Call& call, const char* words) {
  try {
    call();
  } catch (const cloth::InputError& error) {
    return std::string(error.what()).find(words) != std::string::npos;
  }
  return false;
}

void run(Simulation& simulation, int steps) {
  for (int step = 0; step < steps; ++step) expect(simulation.step(), "a sound cloth steps");
}

void fallFreely() {
  Simulation simulation = Simulation::parse("Size 3 2\nDrag 0\nG 10\nTime 0.1");
  run(simulation, 10);
  expect(simulation.stepCount() == 10 && std::abs(simulation.time() - 1) < 1e-12, "the clock runs");
  const std::array<float, 3> corner = simulation.positions().at(5);
  expect(std::hypot(corner[0] - 2, corner[1] + 5, corner[2] - 1) < 1e-4F, "the last particle falls 5 m");
  expect(std::abs(simulation.velocities().at(0)[1] + 10) < 1e-4F, "it gains 10 m/s");
  simulation.apply("G 0");
  simulation.reset();
  run(simulation, 1);
  expect(simulation.stepCount() == 1 && simulation.positions().at(5)[1] == 0, "a reset keeps the edits");
}

void cutAndResize() {
  Simulation simulation = Simulation::parse("Size 3 3\nCloth\nCloth\nBase 0 5 0");
  using Triangle = std::array<std::uint32_t, 3>;
  expect(simulation.triangles().at(0) == Triangle{0, 3, 4}, "triangles keep their order and winding");
  expect(simulation.triangles().at(15) == Triangle{13, 17, 14}, "sheets follow each other");
  simulation.apply("Cut 0.5 -1 0.5 3", 1);
  expect(simulation.triangles().size() == 12, "a line can act on one sheet");
  simulation.apply("Cut 1.5 -1 1.5 3");
  expect(simulation.triangles().size() == 4, "or on all");
  simulation.apply("Size 9 9");
  simulation.apply("Outline disc");
  expect(simulation.positions().size() == 162, "particles outside an outline keep their places");
}

void rewindAndReplay() {
  Simulation loaded = Simulation::load("hanging.cloth");
  run(loaded, 3);
  loaded.apply("Wind 0 0 1 9");
  loaded.apply("Move 0 0 0.1 0 0");
  Simulation::Checkpoint third;
  third = loaded.checkpoint();
  Simulation simulation(std::move(loaded));
  run(simulation, 3);
  loaded = Simulation::parse(simulation.recording());
  run(loaded, 6);
  expect(loaded.positions() == simulation.positions(), "a recording replays to the same bits");
  simulation.restore(third);
  run(simulation, 3);
  expect(loaded.positions() == simulation.positions(), "so does a checkpoint");
}

void changeThreads() {
  const char* text = "Size 128 100\nMovement euler\nTime 0.001\nStuck 0 0";
  Simulation alone = Simulation::parse(text);
  Simulation shared = Simulation::parse(text);
  Simulation::setThreads(1);
  run(alone, 2);
  Simulation::setThreads(2);
  run(shared, 1);
  Simulation::setThreads(0);
  run(shared, 1);
  expect(alone.positions() == shared.positions(), "threads change no result");
}

void meetFaults() {
  expect(isRefused([] { Simulation::parse("G 1\nStuk 0 0"); }, ":2:1: error"), "an error names its place");
  expect(isRefused([] { Simulation::load("no such file.cloth"); }, "no such file.cloth"), "or its file");
  expect(Simulation::parse("Distance 0.1\nBreaking 0.5").warnings().size() == 1, "an oddity is a warning");
  Simulation simulation = Simulation::parse("Stuck 0 0\nKS 1e6");
  expect(isRefused([&] { simulation.apply("At 1 G 3"); }, "At"), "At is refused");
  expect(isRefused([&] { simulation.apply("Stuck 0 0", 1); }, "no sheet 1"), "so is a missing sheet");
  expect(isRefused([&] { simulation.restore({}); }, "empty"), "and an empty checkpoint");
  while (simulation.step() && simulation.stepCount() < 1000) {
  }
  expect(simulation.stepCount() < 1000, "a blow-up makes step return false");
  expect(std::isfinite(simulation.positions().at(1)[1]), "and leaves the last good frame");
}

}  // namespace

int main() {
  try {
    for (const auto part : {fallFreely, cutAndResize, rewindAndReplay, changeThreads, meetFaults}) part();
  } catch (const std::exception& error) {
    expect(false, error.what());
  }
  return failures == 0 ? 0 : 1;
}
