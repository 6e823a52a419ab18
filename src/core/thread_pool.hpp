// The threads that parallelFor shares its jobs among.
#pragma once

#include <atomic>
#include <cstdint>

namespace cloth {

/// Work is counted in particles of a light kernel. A thread that gets less than this costs more than it
/// saves.
inline constexpr int kLeastWorkOfThread = 6000;

struct ThreadLimits {
  int threads = 0;                     ///< the caller's included; 0 is all cores
  int leastWork = kLeastWorkOfThread;  ///< tests lower it, to share out small scenes
};

/// Calls run(body, block) for each block in [0, blocks).
struct ParallelJob {
  int blocks = 0;
  void (*run)(const void* body, int block) = nullptr;
  const void* body = nullptr;
};

/// Its threads start when a job first needs them, and sleep when none has come for a moment. Any number of
/// threads may use one pool: a job that finds it taken runs on its caller alone. It survives fork().
class ThreadPool {
 public:
  explicit ThreadPool(ThreadLimits limits);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  /// While one lives, parallelFor on this thread uses the pool. Inside a job that is already shared out it
  /// has no effect, so whole simulations can be the blocks of a job, one to a core.
  class Scope {
   public:
    explicit Scope(ThreadPool& pool);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    ThreadPool* outer_;
  };

  /// That of this thread's innermost Scope, or null.
  static ThreadPool* current();

  /// How many threads a job of this size gets.
  int threadsFor(std::int64_t work) const;
  /// Runs the job on at most `threads` threads, of which this is one, and passes on the first exception.
  /// Returns false, having done nothing, if another job has the pool. It needs a Scope.
  bool tryRun(const ParallelJob& job, int threads);

 private:
  class Workers;

  ThreadLimits limits_;
  std::atomic<Workers*> workers_ = nullptr;  ///< owned, unless they are a parent process's
};

}  // namespace cloth
