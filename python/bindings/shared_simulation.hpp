// One thread at a time may use a Simulation, but Python's threads may all hold it. So each has a lock. No
// thread waits for one while it has the GIL, and none runs Python code while it has one.
#pragma once

#include <pybind11/pybind11.h>

#include <algorithm>
#include <exception>
#include <mutex>
#include <optional>
#include <vector>

#include "cloth/simulation.hpp"
#include "core/processor.hpp"

namespace cloth::python {

/// How many calls are under way without the GIL, which guards this.
inline int callsWithoutGil = 0;

/// An interpreter that is ending stops a daemon thread where it takes the GIL back, by unwinding its stack.
/// So that cannot be left to a destructor.
template <typename Work>
auto withoutGil(const Work& work) {
  if constexpr (std::is_void_v<decltype(work())>) {
    withoutGil([&] { return work(), true; });
  } else {
    std::optional<decltype(work())> result;
    std::exception_ptr failure;
    ++callsWithoutGil;
    PyThreadState* const thread = PyEval_SaveThread();
    try {
      result.emplace(work());
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    PyEval_RestoreThread(thread);
    --callsWithoutGil;
    if (!result) std::rethrow_exception(failure);
    return std::move(*result);
  }
}

class SharedSimulation {
 public:
  explicit SharedSimulation(Simulation simulation) : simulation_(std::move(simulation)) {}

  /// For quick calls. It keeps the GIL unless it has to wait.
  template <typename Call>
  auto use(const Call& call) {
    checkProcess();
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) return call(simulation_);
    return useAtLength(call);
  }

  template <typename Call>
  auto useAtLength(const Call& call) {
    checkProcess();
    return withoutGil([&] {
      const std::scoped_lock lock(mutex_);
      return call(simulation_);
    });
  }

  /// Simulation::stepAll, which gives way to signals and to other threads between its rounds.
  static std::vector<std::size_t> stepAll(std::vector<SharedSimulation*> shared, std::int64_t steps) {
    std::vector<Simulation*> simulations;
    for (SharedSimulation* each : shared) {
      each->checkProcess();
      simulations.push_back(&each->simulation_);
    }
    // All threads lock in one order.
    std::ranges::sort(shared);
    shared.erase(std::unique(shared.begin(), shared.end()), shared.end());
    std::vector<std::unique_lock<std::mutex>> locks;
    const auto lockAll = [&] {
      for (SharedSimulation* each : shared) locks.emplace_back(each->mutex_);
    };

    PyThreadState* const thread = PyThreadState_Get();
    bool isInterrupted = false;
    const auto proceed = [&] {
      locks.clear();
      PyEval_RestoreThread(thread);
      isInterrupted = PyErr_CheckSignals() != 0;
      PyEval_SaveThread();
      if (!isInterrupted) lockAll();
      return !isInterrupted;
    };
    std::vector<std::size_t> blownUp = withoutGil([&] {
      const Unlocker unlocker{locks};
      lockAll();
      return Simulation::stepAll(simulations, steps, std::cref(proceed));
    });
    if (isInterrupted) throw pybind11::error_already_set();
    return blownUp;
  }

 private:
  struct Unlocker {
    std::vector<std::unique_lock<std::mutex>>& locks;
    ~Unlocker() { locks.clear(); }
  };

  /// The thread that held the lock at a fork() is not in the child, and has left its work half done.
  void checkProcess() {
    if (process_ == processId()) return;
    if (const std::unique_lock lock(mutex_, std::try_to_lock); !lock)
      throw SystemError("another thread was using this simulation when the process forked");
    process_ = processId();
  }

  Simulation simulation_;
  std::mutex mutex_;
  long process_ = processId();
};

}  // namespace cloth::python
