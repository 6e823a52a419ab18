// The public header is a promise: these must go on compiling and passing, unchanged.
#include "cloth/simulation.hpp"

#include <gmock/gmock.h>

namespace cloth {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

void run(Simulation& simulation, int steps) {
  for (int step = 0; step < steps; ++step) ASSERT_TRUE(simulation.step());
}

TEST(Library, StepsAndReadsAFreeFall) {
  Simulation::setThreads(1);
  Simulation simulation = Simulation::parse("Size 3 2\nDrag 0\nG 10\nTime 0.1");
  run(simulation, 10);
  EXPECT_EQ(simulation.stepCount(), 10);
  EXPECT_NEAR(simulation.time(), 1, 1e-12);
  EXPECT_THAT(simulation.positions().at(5),
              ::testing::Pointwise(::testing::FloatNear(1e-4F), {2.0F, -5.0F, 1.0F}));
  EXPECT_NEAR(simulation.velocities().at(0)[1], -10, 1e-4);
  simulation.reset();
  EXPECT_EQ(simulation.positions().at(5)[1], 0);
}

TEST(Library, EditsActOnOneSheetOrAll) {
  Simulation simulation = Simulation::parse("Size 3 3\nCloth\nCloth\nBase 0 5 0");
  EXPECT_EQ(simulation.triangles().size(), 16);
  simulation.apply("Cut 0.5 -1 0.5 3", 1);
  EXPECT_EQ(simulation.triangles().size(), 12);
  simulation.apply("Cut 1.5 -1 1.5 3");
  EXPECT_EQ(simulation.triangles().size(), 4);
}

TEST(Library, CheckpointsAndRecordingsRepeat) {
  Simulation simulation = Simulation::load("hanging.cloth");
  run(simulation, 3);
  simulation.apply("Wind 0 0 1 9");
  const Simulation::Checkpoint third = simulation.checkpoint();
  run(simulation, 3);
  Simulation replay = Simulation::parse(simulation.recording());
  run(replay, 6);
  EXPECT_EQ(replay.positions(), simulation.positions());
  simulation.restore(third);
  run(simulation, 3);
  EXPECT_EQ(replay.positions(), simulation.positions());
}

TEST(Library, RecordingCanBeTurnedOff) {
  Simulation simulation = Simulation::parse("Size 3 3\nStuck 0 0");
  simulation.setRecordingLimit(0);
  simulation.apply("Move 0 0 0 1 0");
  run(simulation, 1);
  EXPECT_EQ(simulation.positions().at(0)[1], 1);
  EXPECT_THAT([&] { simulation.recording(); }, ThrowsMessage<InputError>(HasSubstr("limit (now 0 bytes)")));
}

TEST(Library, ReportsFaults) {
  EXPECT_THAT([] { Simulation::parse("G 1\nStuk 0 0"); },
              ThrowsMessage<InputError>(HasSubstr(":2:1: error")));
  EXPECT_EQ(Simulation::parse("Distance 0.1\nBreaking 0.5").warnings().size(), 1);

  Simulation simulation = Simulation::parse("Stuck 0 0\nKS 1e6");
  EXPECT_THROW(simulation.apply("Stuck 20 0"), InputError);
  EXPECT_THROW(simulation.apply("Stuck 0 0", 1), InputError);
  EXPECT_THROW(simulation.restore({}), InputError);
  while (simulation.step()) ASSERT_LT(simulation.stepCount(), 1000);
}

}  // namespace
}  // namespace cloth
