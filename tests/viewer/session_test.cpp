#include "viewer/run/session.hpp"

#include <gtest/gtest.h>

#include <cloth/error.hpp>
#include <future>

#include "formats/cloth/printer.hpp"
#include "running.hpp"
#include "viewer/run/runner.hpp"

namespace cloth {
namespace {

using testing::placeOf;
using testing::sameBits;

const std::string kHung =
    "Fabric cotton\nSize 10 10\nDirection x -y\nSelfCollision off\nStuck 0 0\nStuck -1 0\n";
constexpr int kHem = 95;

void advance(Session& session, int steps) {
  for (int i = 0; i < steps; ++i) session.step();
}
void hold(Session& session, int particle) {
  session.usePinDragger(
      [=](PinDragger& dragger, Engine& engine) { dragger.hold(engine, std::array{particle}); });
}
void lead(Session& session, glm::dvec3 shift) {
  session.usePinDragger([=](PinDragger& dragger, Engine&) { dragger.lead(shift); });
}
void letGo(Session& session) {
  session.usePinDragger([](PinDragger& dragger, Engine&) { dragger.letGo(); });
}
void applyLine(Session& session, const std::string& line) {
  session.apply(parseEdit(session.engine().parameters(), line));
}
std::size_t pinCount(const Session& session) { return session.engine().frame().pins.size(); }

Engine replayed(const Scene& take) { return testing::afterSteps(printScene(take), take.world.frames); }

TEST(Session, PinsThatAreReleasedAndSetAgainRideAsBefore) {
  Session session(parseScene(kHung + "Sphere 0 5 0 1\nAttach 4 0 to 0"));
  const std::vector<Pin> before = session.engine().frame().pins;
  ASSERT_EQ(before.at(1).obstacle, 0);
  for (int press = 0; press < 2; ++press) session.usePinDragger(&PinDragger::toggleAllPins);
  EXPECT_EQ(session.engine().frame().pins, before);
}

TEST(Session, AGrabFollowsAtOnceAndAFlickThrows) {
  Session session(parseScene(kHung));
  const glm::dvec3 start = placeOf(session.engine(), 5, 9);
  hold(session, kHem);
  lead(session, {0, 0.1, 0.1});
  advance(session, 5);
  EXPECT_LT(glm::distance(placeOf(session.engine(), 5, 9), start + glm::dvec3(0, 0.1, 0.1)), 0.005);

  for (int i = 1; i <= 6; ++i) {
    lead(session, {0, 0.1 + 0.02 * i, 0.1 + 0.05 * i});
    session.step();
  }
  letGo(session);
  advance(session, 2);
  EXPECT_EQ(pinCount(session), 2);
  const double released = placeOf(session.engine(), 5, 9).z;
  advance(session, 3);
  EXPECT_GT(placeOf(session.engine(), 5, 9).z, released + 0.01);
  EXPECT_TRUE(sameBits(replayed(session.engine().recording()), session.engine()));
}

TEST(Session, AGrabCannotStretchFabricLikeRubberButCanTearIt) {
  for (const bool tears : {false, true}) {
    Session session(parseScene(kHung + (tears ? "Breaking 1.2" : "")));
    hold(session, kHem);
    lead(session, {0, -5, 0});
    advance(session, 60);
    EXPECT_EQ(session.engine().measure().brokenLinks > 0, tears);
    EXPECT_EQ(placeOf(session.engine(), 5, 9).y < -1.3, tears);
  }
}

TEST(Session, ACornerGlidesBackAndStaysPinned) {
  Session session(parseScene(kHung));
  session.hold(std::array{9}, kHeldByNothing);
  advance(session, 60);
  ASSERT_LT(placeOf(session.engine(), 9, 0).y, -0.3);
  session.usePinDragger([](PinDragger& dragger, Engine& engine) { dragger.glide(engine, 9, {1, 0, 0}); });
  for (int i = 0; i < 200; ++i) {
    const glm::dvec3 before = placeOf(session.engine(), 9, 0);
    session.step();
    ASSERT_LT(glm::distance(before, placeOf(session.engine(), 9, 0)), 0.02);
  }
  EXPECT_LT(glm::distance(placeOf(session.engine(), 9, 0), {1, 0, 0}), 1e-6);
  EXPECT_TRUE(session.snapshot().dragger.pulls().empty());
  EXPECT_EQ(pinCount(session), 2);
}

TEST(Session, PlayingOnFromTheHistoryRepeatsWhatTheUserDid) {
  Session session(parseScene(kHung));
  advance(session, 5);
  hold(session, kHem);
  lead(session, {0.2, 0.2, 0});
  advance(session, 5);
  letGo(session);
  applyLine(session, "Wind 0 0 1 3");
  advance(session, 10);
  Engine unbroken = replayed(session.engine().recording());
  testing::runSteps(unbroken, 5);

  session.seek(2);
  EXPECT_EQ(session.engine().parameters().world.windPower, 0);
  advance(session, 23);
  EXPECT_TRUE(sameBits(session.engine(), unbroken));
}

TEST(Session, AChangeInTheMiddleOfAnOldGrabLetsGoAndDropsTheFramesAhead) {
  Session session(parseScene(kHung));
  hold(session, kHem);
  lead(session, {0.2, 0.2, 0});
  advance(session, 20);
  session.seek(4);
  EXPECT_EQ(session.snapshot().lastKept, 20);
  applyLine(session, "G 5");
  session.seek(3);
  session.seek(99);
  EXPECT_EQ(session.engine().stepCount(), 4);
  EXPECT_EQ(session.engine().parameters().world.gravity.y, -5);
  advance(session, 3);
  EXPECT_EQ(pinCount(session), 2);
  EXPECT_TRUE(sameBits(replayed(session.engine().recording()), session.engine()));
}

TEST(Session, AResetKeepsEditsAndTheTakeBeforeIt) {
  Session session(parseScene(kHung));
  advance(session, 3);
  applyLine(session, "G 5");
  applyLine(session, "Cut 0.5 0.5 8 7");
  advance(session, 4);
  const Engine before = replayed(session.engine().recording());
  session.reset();
  session.reset();
  EXPECT_EQ(session.engine().parameters().world.gravity.y, -5);
  EXPECT_EQ(session.engine().measure().brokenLinks, 0);
  EXPECT_TRUE(sameBits(replayed(session.earlierTake().value()), before));
}

TEST(Session, AReloadSetsEditsAsideAndPutsBackThoseThatFit) {
  Session session(parseScene(kHung + "Floor -5"));
  for (const char* line : {"G 3", "G 4", "Place 0 0 1 0", "Friction 0.9"}) applyLine(session, line);
  session.reload(parseScene(kHung));
  session.reload(parseScene(kHung + "Air 0"));
  EXPECT_EQ(session.snapshot().replacedEdits, 3);
  EXPECT_EQ(session.engine().parameters().world.gravity.y, -9.81);
  EXPECT_THROW(session.restoreEdits(), InputError);
  EXPECT_EQ(session.engine().parameters(),
            testing::engineOf(kHung + "Air 0\nG 4\nFriction 0.9").parameters());
}

TEST(Session, UndoGoesToTheMomentBeforeAnEditAndTheTakeStillReplays) {
  Session session(parseScene(kHung));
  advance(session, 3);
  const Frame whole = session.engine().frame();
  applyLine(session, "Cut 0.5 0.5 8 7");
  applyLine(session, "G 5");
  advance(session, 3);
  const Frame cut = session.engine().frame();
  EXPECT_EQ(session.undo(), "Cut 0.5 0.5 8 7");
  EXPECT_EQ(session.engine().positions(), whole.positions);
  EXPECT_FALSE(session.snapshot().unsaved || session.undo());
  EXPECT_EQ(session.snapshot().firstKept, 0) << "the history still leads here";
  advance(session, 5);
  EXPECT_EQ(session.engine().measure().brokenLinks, 0);

  session.redo();
  EXPECT_EQ(session.engine().positions(), cut.positions);
  EXPECT_EQ(session.snapshot().firstKept, cut.step) << "its frames were of another take";
  advance(session, 2);
  EXPECT_TRUE(sameBits(replayed(session.engine().recording()), session.engine()));

  applyLine(session, "Hole 3 3");
  session.reset();
  EXPECT_EQ(session.undo(), "Cut 0.5 0.5 8 7") << "the reset has undone the hole";
}

TEST(Session, APinThatARewindAndAResetHaveDroppedComesBackByUndo) {
  Session session(parseScene(kHung));
  advance(session, 3);
  session.hold(std::array{25}, kHeldInPlace);
  session.seek(2);
  session.seek(0);
  session.reset();
  EXPECT_EQ(findPin(session.engine().frame(), 25), nullptr);
  session.undo();
  session.reset();
  EXPECT_NE(findPin(session.engine().frame(), 25), nullptr);
}

TEST(Session, ARearrangementThatDoesNotFitChangesNothingAndOneThatDoesIsPutBack) {
  Session session(parseScene(kHung + "Sphere 0 -5 0 1"));
  const auto radius = [](double r) {
    return [r](Scene& scene) { std::get<Sphere>(scene.obstacles[0].shape).radius *= r; };
  };
  EXPECT_THROW(session.rearrange("Scale", radius(-1)), InputError);
  EXPECT_FALSE(session.snapshot().canUndo);
  for (const double factor : {2, 5, 3}) session.adjust("Scale", radius(factor));
  session.reload(parseScene(kHung + "Sphere 0 -9 0 1"));
  session.restoreEdits();
  EXPECT_EQ(session.engine().parameters().obstacles[0].shape, Shape(Sphere{{0, -9, 0}, 3}));
  session.markSaved(session.engine().editedScene());
  session.reload(*session.engine().editedScene());
  EXPECT_EQ(session.snapshot().replacedEdits, 0) << "the file has it";
}

TEST(Session, UndoCountsATextureOnceForEachTimeThatItIsRead) {
  const auto withTextureOf60Megabytes = [] {
    Scene scene = parseScene(kHung);
    scene.sheets[0].appearance.texture = {"large.png", std::make_shared<LazyImage>([] {
                                            return Image{5000, 3000, std::vector<std::uint8_t>(60'000'000)};
                                          })};
    scene.sheets[0].appearance.texture.content->get();
    return scene;
  };
  const auto undoAll = [](Session& session) {
    int steps = 0;
    while (session.undo()) ++steps;
    return steps;
  };
  Session session(withTextureOf60Megabytes());
  for (int edit = 0; edit < 210; ++edit) {
    applyLine(session, fmt::format("G {}", edit));
    session.closeUndoStep();
  }
  EXPECT_EQ(undoAll(session), 200);
  for (int reload = 0; reload < 6; ++reload) session.reload(withTextureOf60Megabytes());
  EXPECT_EQ(undoAll(session), 4) << "the latest, and as many as fit in 200 MB";
}

TEST(Session, ALongTurnOfAnObstacleIsPutBackAsTwoEdits) {
  const std::string text = kHung + "Box 0 -5 0 1 1 1";
  Session session(parseScene(text));
  for (int move = 1; move <= 50; ++move) {
    applyLine(session, fmt::format("Place 0 {} 0 0", move));
    applyLine(session, fmt::format("Turn 0 0 {} 0", move));
  }
  session.reload(parseScene(text));
  EXPECT_EQ(session.snapshot().replacedEdits, 2);
  session.restoreEdits();
  EXPECT_EQ(session.engine().parameters().obstacles[0].place.x, 50);
  EXPECT_EQ(session.engine().parameters().obstacles[0].turnDegrees.y, 50);
}

TEST(RunnerThreads, CommandsFallBetweenStepsAndNeverBlockTheCaller) {
  std::atomic<int> wakes = 0;
  Runner runner(Session(parseScene(kHung + "Step 0")), [&] { ++wakes; });
  std::promise<void> gate;
  runner.post([&](Session&) { gate.get_future().wait(); });
  for (int i = 0; i < 20; ++i)
    runner.post([i](Session& session) { applyLine(session, "G " + std::to_string(i)); });
  EXPECT_FALSE(runner.isCurrent(*runner.latest()));
  gate.set_value();

  for (int i = 0; i < 20; ++i) {
    const std::int64_t step = runner.latest()->frame.step;
    runner.post([i](Session& session) { applyLine(session, "Wind 0 0 1 " + std::to_string(i % 3)); });
    while (runner.latest()->frame.step == step) std::this_thread::yield();
  }
  std::promise<bool> same;
  runner.post([](Session& session) { session.apply({Remove{7}}); });
  runner.post([&](Session& session) {
    session.step();
    same.set_value(sameBits(replayed(session.engine().recording()), session.engine()));
  });
  EXPECT_TRUE(same.get_future().get());
  EXPECT_EQ(runner.takeMessages().size(), 1);
  EXPECT_GE(wakes, 20);
}

}  // namespace
}  // namespace cloth
