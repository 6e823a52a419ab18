#include "core/thread_pool.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "core/processor.hpp"

namespace cloth {
namespace {

#ifdef CLOTH_EXPOSE_RACES
// For the thread sanitizer: neighbouring blocks, which are the ones that could race, always go to different
// threads.
constexpr bool kExposeRaces = true;
#else
constexpr bool kExposeRaces = false;
#endif

constexpr std::size_t kCacheLinePair = 128;  // processors fetch lines two at a time

thread_local ThreadPool* currentPool = nullptr;
thread_local bool insideSharedJob = false;

}  // namespace

/// Lets one thread wait for a condition, made of atomics, that others bring about.
class Waiter {
 public:
  template <typename Ready>
  void waitUntil(const Ready& ready) {
    while (!pollUntil(ready)) {
      std::unique_lock lock(mutex_);
      asleep_ = true;
      woken_.wait(lock, [&] { return !asleep_ || ready(); });
      asleep_ = false;
    }
  }

  /// Call it after making the condition true. It costs one load unless the thread is asleep.
  void notify() {
    if (!asleep_) return;
    {
      const std::lock_guard lock(mutex_);
      asleep_ = false;
    }
    woken_.notify_one();
  }

 private:
  /// Waking a thread takes as long as a small job, so the gaps within a step are spent awake. Yielding gives
  /// the core to any other thread that wants it.
  template <typename Ready>
  static bool pollUntil(const Ready& ready) {
    constexpr std::chrono::microseconds kPatience{200};
    constexpr int kPollsPerYield = 32;
    for (const auto start = std::chrono::steady_clock::now();
         std::chrono::steady_clock::now() - start < kPatience; std::this_thread::yield()) {
      for (int poll = 0; poll < kPollsPerYield; ++poll) {
        if (ready()) return true;
        pauseProcessor();
      }
    }
    return false;
  }

  std::atomic<bool> asleep_ = false;
  std::mutex mutex_;
  std::condition_variable woken_;
};

struct alignas(8) BlockRange {
  int begin = 0;
  int end = 0;
  bool empty() const { return begin == end; }
};

/// The blocks of one thread that nobody has begun. It takes them from the front, and others from the back.
struct alignas(kCacheLinePair) Share {
  enum class End { Front, Back };

  std::optional<BlockRange> take(End end) {
    BlockRange left = blocks.load(std::memory_order_relaxed);
    while (!left.empty()) {
      const int count = std::max((left.end - left.begin) / 4, 1);
      const int cut = end == End::Front ? left.begin + count : left.end - count;
      const BlockRange front{left.begin, cut};
      const BlockRange back{cut, left.end};
      if (blocks.compare_exchange_weak(left, end == End::Front ? back : front, std::memory_order_acquire))
        return end == End::Front ? front : back;
    }
    return std::nullopt;
  }

  std::atomic<BlockRange> blocks;
  Waiter waiter;
};

/// Each thread starts on the same share of every job, whose data is then in its cache, and goes on to steal
/// from the others. So a job never waits for a thread that is asleep or has no core.
class ThreadPool::Workers {
 public:
  explicit Workers(int threads) : shares_(threads), usable_(threads) {}

  ~Workers() {
    stopping_ = true;
    for (Share& share : shares_) share.waiter.notify();
    for (std::thread& thread : threads_) thread.join();
  }

  /// Threads do not come along through fork(), and their locks may be held for ever.
  bool areThisProcesses() const { return process_ == processId(); }

  bool tryRun(const ParallelJob& job, int threads) {
    const std::unique_lock taken(taken_, std::try_to_lock);
    if (!taken) return false;
    job_ = job;
    sharing_ = startThreads(threads);
    unfinished_.store(job.blocks, std::memory_order_relaxed);
    const auto edge = [&](std::int64_t thread) { return static_cast<int>(job.blocks * thread / sharing_); };
    for (int thread = 0; thread < sharing_; ++thread) {
      shares_[thread].blocks = {edge(thread), edge(thread + 1)};
      shares_[thread].waiter.notify();
    }
    ThreadPool* const pool = std::exchange(currentPool, nullptr);
    insideSharedJob = true;
    work(0);
    insideSharedJob = false;
    currentPool = pool;
    shares_[0].waiter.waitUntil([this] { return unfinished_ == 0; });
    if (!failed_) return true;
    failed_ = false;
    std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  /// Returns how many of those wanted there are, since the system may refuse some.
  int startThreads(int wanted) {
    try {
      for (int next = static_cast<int>(threads_.size()) + 1; next < std::min(wanted, usable_); ++next)
        threads_.emplace_back([this, next] { serve(next); });
    } catch (const std::system_error&) {
      usable_ = static_cast<int>(threads_.size()) + 1;
    }
    return std::min(wanted, usable_);
  }

  void serve(int thread) {
    const FlushDenormals flush;
    insideSharedJob = true;
    Share& share = shares_[thread];
    while (!stopping_) {
      work(thread);
      share.waiter.waitUntil([&] { return !share.blocks.load().empty() || stopping_; });
    }
  }

  void work(int thread) {
    int done = 0;
    while (const auto blocks = shares_[thread].take(Share::End::Front)) done += run(*blocks);
    // Only blocks that are taken and not yet counted keep the job from ending, and its members from changing.
    if (done == 0 && thread != 0) return;
    for (int other = 1; other < sharing_ && !kExposeRaces; ++other) {
      while (const auto blocks = shares_[(thread + other) % sharing_].take(Share::End::Back))
        done += run(*blocks);
    }
    if (unfinished_.fetch_sub(done) == done) shares_[0].waiter.notify();
  }

  int run(BlockRange blocks) {
    try {
      for (int block = blocks.begin; block < blocks.end; ++block)
        job_.run(job_.body, kExposeRaces ? evensThenOdds(block) : block);
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
    return blocks.end - blocks.begin;
  }

  int evensThenOdds(int block) const {
    const int evens = (job_.blocks + 1) / 2;
    return block < evens ? 2 * block : 2 * (block - evens) + 1;
  }

  std::vector<Share> shares_;  ///< the first is the caller's
  std::atomic<bool> stopping_ = false;
  const long process_ = processId();

  alignas(kCacheLinePair) ParallelJob job_;
  int sharing_ = 0;  ///< how many threads have a share of the job
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;

  alignas(kCacheLinePair) std::atomic<int> unfinished_ = 0;

  alignas(kCacheLinePair) std::mutex taken_;
  std::vector<std::thread> threads_;
  int usable_;
};

ThreadPool::ThreadPool(ThreadLimits limits) : limits_(limits) {
  if (limits_.threads <= 0) limits_.threads = usableCores();
}

ThreadPool::~ThreadPool() {
  const Workers* workers = workers_;
  if (workers != nullptr && workers->areThisProcesses()) delete workers;
}

ThreadPool::Scope::Scope(ThreadPool& pool) : outer_(currentPool) {
  if (insideSharedJob) return;
  Workers* workers = pool.workers_;
  if (pool.limits_.threads > 1 && (workers == nullptr || !workers->areThisProcesses())) {
    auto* fresh = new Workers(pool.limits_.threads);
    if (!pool.workers_.compare_exchange_strong(workers, fresh)) delete fresh;
  }
  currentPool = &pool;
}

ThreadPool::Scope::~Scope() { currentPool = outer_; }

ThreadPool* ThreadPool::current() { return currentPool; }

int ThreadPool::threadsFor(std::int64_t work) const {
  return static_cast<int>(std::clamp<std::int64_t>(work / limits_.leastWork, 1, limits_.threads));
}

bool ThreadPool::tryRun(const ParallelJob& job, int threads) { return workers_.load()->tryRun(job, threads); }

}  // namespace cloth
