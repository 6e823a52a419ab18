#include <gmock/gmock.h>

#include <chrono>
#include <ctime>
#include <mutex>
#include <set>
#include <thread>

#include "core/parallel.hpp"
#include "core/thread_own.hpp"
#include "running.hpp"

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace cloth::testing {
namespace {

using ::testing::Each;

constexpr std::int64_t kMuchWork = 1'000'000;
const std::string kHangingFabric = "Fabric cotton\nSize 40 40\nSelfCollision off\nSubsteps 2\nStuck 0 0";

/// How many threads run a job whose blocks each wait, for some seconds at most, until `wanted` have come.
std::size_t threadsThatCome(std::size_t wanted) {
  std::mutex mutex;
  std::set<std::thread::id> seen;
  const auto countWithThis = [&] {
    const std::lock_guard lock(mutex);
    seen.insert(std::this_thread::get_id());
    return seen.size();
  };
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  parallelFor(16, kMuchWork, [&](int) {
    while (countWithThis() < wanted && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
  });
  return seen.size();
}

TEST(Threads, RunEveryBlockOnce) {
  for (const int threads : {1, 2, 5}) {
    ThreadPool pool(eagerThreads(threads));
    const ThreadPool::Scope scope(pool);
    for (int blocks = 0; blocks < 100; ++blocks) {
      std::vector<int> runs(blocks);
      parallelFor(blocks, 1 + blocks % 7, [&](int block) { ++runs[block]; });
      ASSERT_THAT(runs, Each(1)) << threads;
    }
  }
}

TEST(Threads, AreThoseOfTheInnermostScope) {
  EXPECT_EQ(threadsThatCome(1), 1);
  ThreadPool three({.threads = 3});
  const ThreadPool::Scope outer(three);
  EXPECT_EQ(threadsFor(2 * kLeastWorkOfThread), 2);
  {
    ThreadPool two({.threads = 2});
    const ThreadPool::Scope inner(two);
    EXPECT_EQ(threadsThatCome(2), 2);
  }
  EXPECT_EQ(threadsThatCome(3), 3);
}

TEST(Threads, SleepWhenIdleAndWakeForTheNextJob) {
  ThreadPool pool({.threads = 3});
  const ThreadPool::Scope scope(pool);
  ASSERT_EQ(threadsThatCome(3), 3);
#ifdef _WIN32
  GTEST_SKIP() << "std::clock counts idle time too here";
#endif
  std::this_thread::sleep_for(std::chrono::milliseconds(30));  // lets the system book the job's own time
  const std::clock_t before = std::clock();
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  EXPECT_LT(std::clock() - before, CLOCKS_PER_SEC / 100);
  EXPECT_EQ(threadsThatCome(3), 3);
}

TEST(Threads, EachHasItsOwnValueWhichEndsWithIt) {
  const auto token = std::make_shared<int>();
  for (int round = 0; round < 200; ++round) {
    std::thread([&] { threadOwn<std::shared_ptr<int>>() = token; }).join();
    ASSERT_EQ(token.use_count(), 1);
  }
  EXPECT_EQ(threadOwn<std::shared_ptr<int>>(), nullptr);
}

TEST(Threads, PassAnExceptionToTheCaller) {
  ThreadPool pool({.threads = 3});
  const ThreadPool::Scope scope(pool);
  EXPECT_THROW(parallelFor(9, kMuchWork, [](int) { throw std::bad_alloc(); }), std::bad_alloc);
  EXPECT_EQ(threadsThatCome(3), 3);
}

TEST(Threads, StepWholeSimulationsOneToABlock) {
  const Engine alone = afterSteps(kHangingFabric, 2, eagerThreads(1));
  std::vector<Engine> engines;
  while (engines.size() < 4) engines.push_back(engineOf(kHangingFabric, eagerThreads(2)));
  ThreadPool pool({.threads = 2});
  const ThreadPool::Scope scope(pool);
  parallelFor(4, kMuchWork, [&](int index) {
    const ThreadPool::Scope again(pool);
    EXPECT_EQ(threadsFor(kMuchWork), 1);
    runSteps(engines[index], 2);
  });
  for (const Engine& engine : engines) EXPECT_TRUE(sameBits(alone, engine));
}

TEST(Threads, ServeEnginesThatStepAtOnce) {
  const auto pool = std::make_shared<ThreadPool>(eagerThreads(3));
  Engine first(parseScene(kHangingFabric), pool);
  Engine second(parseScene(kHangingFabric), pool);
  std::thread other([&] { runSteps(second, 5); });
  runSteps(first, 5);
  other.join();
  EXPECT_TRUE(sameBits(first, second));
  EXPECT_TRUE(sameBits(first, afterSteps(kHangingFabric, 5, eagerThreads(1))));
}

#ifndef _WIN32
/// Whether `check` returns true in a forked child, within some seconds.
template <typename Check>
bool holdsInAChild(const Check& check) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(20);
    _exit(check() ? 0 : 1);
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0;
}

TEST(Fork, AChildStepsOnWithWorkersOfItsOwn) {
  const Engine expected = afterSteps(kHangingFabric, 3, eagerThreads(1));
  auto pool = std::make_shared<ThreadPool>(eagerThreads(3));
  std::optional<Engine> engine(std::in_place, parseScene(kHangingFabric), pool);
  runSteps(*engine, 2);
  std::this_thread::sleep_for(std::chrono::milliseconds(20));  // a sleeper holds nothing of the allocator's
  const auto stepsOn = [&] {
    runSteps(*engine, 1);
    const ThreadPool::Scope scope(*pool);
    return sameBits(*engine, expected) && threadsThatCome(3) == 3;
  };
  const auto destroys = [&] {
    engine.reset();
    const bool last = pool.use_count() == 1;
    pool.reset();
    return last;
  };
  EXPECT_TRUE(holdsInAChild([&] { return stepsOn() && destroys(); }));
  EXPECT_TRUE(holdsInAChild(destroys));
  EXPECT_TRUE(stepsOn());
}
#endif

}  // namespace
}  // namespace cloth::testing
