#include "core/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <memory>
#include <thread>

#include "core/field.hpp"

#if defined(__SSE__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace cloth {
namespace {

#if defined(__SSE__) || defined(_M_X64)
constexpr unsigned long long kFlushBits = 0x8040;
unsigned long long floatMode() { return _mm_getcsr(); }
void setFloatMode(unsigned long long mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
constexpr unsigned long long kFlushBits = 1U << 24U;
unsigned long long floatMode() {
  unsigned long long mode = 0;
  asm volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}
void setFloatMode(unsigned long long mode) { asm volatile("msr fpcr, %0" : : "r"(mode)); }
#else
constexpr unsigned long long kFlushBits = 0;
unsigned long long floatMode() { return 0; }
void setFloatMode(unsigned long long /*mode*/) {}
#endif

struct Workers {
  // An arena of its own lets a user ask for more threads than there are cores.
  Workers(int count, int leastWork)
      : threads(count > 0 ? count : tbb::this_task_arena::max_concurrency()),
        leastWork(leastWork),
        limit(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads)),
        arena(threads) {}
  int threads;
  int leastWork;
  tbb::global_control limit;
  tbb::task_arena arena;
};

std::unique_ptr<Workers>& workers() {
  static auto current = std::make_unique<Workers>(0, kLeastWorkOfThread);
  return current;
}

}  // namespace

void setThreadCount(int count, int leastWork) { workers() = std::make_unique<Workers>(count, leastWork); }

int threadsFor(std::int64_t work) {
  return static_cast<int>(std::clamp<std::int64_t>(work / workers()->leastWork, 1, workers()->threads));
}

FlushDenormals::FlushDenormals() : saved_(floatMode()) { setFloatMode(saved_ | kFlushBits); }
FlushDenormals::~FlushDenormals() { setFloatMode(saved_); }

float* threadScratch(std::size_t count) {
  thread_local Field scratch;
  if (scratch.size() < count) scratch = Field(count);
  return scratch.data();
}

void runBlocks(int blocks, std::int64_t work, [[maybe_unused]] Balance balance,
               void (*run)(const void* body, int block), const void* body) {
  const auto runRange = [&](const tbb::blocked_range<int>& range) {
    const FlushDenormals flush;
    for (int block = range.begin(); block < range.end(); ++block) run(body, block);
  };
  const tbb::blocked_range<int> all(0, blocks);
  const int threads = std::min(blocks, threadsFor(work));
  if (threads < 2) {
    runRange(all);
  } else {
#ifdef CLOTH_PLAIN_THREADS
    // The thread sanitizer cannot see how a prebuilt oneTBB synchronises. Neighbouring blocks, which are the
    // ones that could race, go to different threads.
    const auto runEveryOther = [&](int first) {
      for (int block = first; block < blocks; block += 2) runRange({block, block + 1});
    };
    std::thread odd(runEveryOther, 1);
    runEveryOther(0);
    odd.join();
#else
    // Threads that spin between jobs would save a few percent on an idle machine, and lose half on a busy
    // one.
    const auto runShare = [&](int thread) {
      runRange({blocks * thread / threads, blocks * (thread + 1) / threads});
    };
    workers()->arena.execute([&] {
      if (balance == Balance::Even) return tbb::parallel_for(0, threads, runShare, tbb::static_partitioner());
      tbb::parallel_for(all, runRange);
    });
#endif
  }
}

}  // namespace cloth
