#include "viewer/run/history.hpp"

#include <gtest/gtest.h>

#include "running.hpp"

namespace cloth {
namespace {

TEST(History, KeepsTheLatestFramesThatFitItsBudget) {
  Engine engine = testing::engineOf("");
  const std::size_t one = engine.checkpoint().bytes();
  History history(10 * one + one / 2);
  for (int step = 0; step < 40; ++step) {
    engine.step();
    history.keep(engine, PinDragger(engine.frame()));
    ASSERT_LE(history.bytes(), 10 * one + one / 2);
  }
  EXPECT_EQ(history.first(), 31);
  EXPECT_EQ(history.find(35)->checkpoint.step(), 35);
  EXPECT_EQ(history.find(30), nullptr);

  History tiny(one / 2);
  tiny.keep(engine, PinDragger(engine.frame()));
  EXPECT_TRUE(tiny.empty());
  static_assert(History::kBudget <= 512'000'000);
}

TEST(History, CountsTheCopiesOfAPoseThatASliderLeavesBehind) {
  Scene scene = parseScene("Movement null");
  scene.sheets[0].setup.assign(2000, std::get<ParticleEdit>(parseEdit(scene, "Pos 1 1 0 1 0").change));
  const std::size_t pose = 2000 * sizeof(ParticleEdit);
  Engine engine(scene);
  History history(10 * pose);
  const auto framesKept = [&](bool sliding) {
    for (int step = 0; step < 20; ++step) {
      if (sliding) testing::applyLine(engine, "G " + std::to_string(step));
      engine.step();
      history.keep(engine, PinDragger(engine.frame()));
    }
    return history.last() - history.first() + 1;
  };
  EXPECT_EQ(framesKept(false), 20);
  EXPECT_LT(framesKept(true), 10);
}

}  // namespace
}  // namespace cloth
