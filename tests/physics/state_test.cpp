#include "physics/model/state.hpp"

#include "running.hpp"

namespace cloth::testing {
namespace {

TEST(State, StampsAreEqualJustWhenTheContentIs) {
  const State start = startState(parseScene("Size 6 5"));
  const Grid& grid = start.grids.front();
  State first = start;
  State second = start;
  first.breakLink(grid, grid.at(1, 1), Side::Right);
  second.breakLink(grid, grid.at(1, 1), Side::Up);
  first.pin(grid.at(0, 0));
  second.pin(grid.at(1, 0));
  EXPECT_NE(first.topology, start.topology);
  EXPECT_NE(first.topology, second.topology);
  EXPECT_NE(first.pinning, second.pinning);

  first.breakLink(grid, grid.at(1, 2), Side::Down);
  second.breakLink(grid, grid.at(2, 1), Side::Left);
  second.unpin(grid.at(1, 0));
  second.pin(grid.at(0, 0));
  EXPECT_EQ(first.topology, second.topology);
  EXPECT_EQ(first.pinning, second.pinning);
  EXPECT_NE(startState(parseScene("Size 5 6")).topology, start.topology);
  EXPECT_NE(startState(parseScene("Size 6 5\nHole 2 2")).topology, start.topology);
}

struct Counted {
  int count = 0;
  std::size_t bytes() const { return 1000; }
};

TEST(State, ACopyHasItsOwnSolverMemory) {
  State state;
  const std::size_t bare = state.bytes();
  state.memory.get<Counted>().count = 1;
  const State copy = state;
  state.memory.get<Counted>().count = 2;
  EXPECT_EQ(copy.memory.find<Counted>()->count, 1);
  EXPECT_GE(copy.bytes(), bare + 1000);
  state.forgetSolverMemory();
  EXPECT_EQ(state.memory.find<Counted>(), nullptr);
}

}  // namespace
}  // namespace cloth::testing
