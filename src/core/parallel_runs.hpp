// Long lists, shared among threads in runs of a fixed length, so that the number of threads changes no
// result.
#pragma once

#include <algorithm>
#include <atomic>
#include <vector>

#include "core/field.hpp"
#include "core/parallel.hpp"

namespace cloth {

/// Calls body(first, end) for runs of `length` items. `work` is that of one item.
template <typename Body>
void parallelForRuns(std::size_t items, int length, int work, const Body& body) {
  const auto count = static_cast<int>(items);
  parallelFor(divideUp(count, length), std::int64_t{count} * work,
              [&](int run) { body(run * length, std::min((run + 1) * length, count)); });
}

/// What runs produce, in their order. It keeps its memory from one use to the next.
template <typename Item>
class RunResults {
 public:
  /// Calls body(first, end, results), which appends to `results`.
  template <typename Body>
  void collect(std::size_t items, int length, int work, const Body& body) {
    used_ = divideUp(items, length);
    if (runs_.size() < used_) runs_.resize(used_);
    parallelForRuns(items, length, work, [&](int first, int end) {
      std::vector<Item>& results = runs_[first / length].items;
      results.clear();
      body(first, end, results);
    });
  }

  /// The same, but it stops and returns false once there are more than `most` results. Which runs were made
  /// by then depends on the threads, but the answer does not.
  template <typename Body>
  bool collectAtMost(std::size_t most, std::size_t items, int length, int work, const Body& body) {
    std::atomic<std::size_t> count = 0;
    collect(items, length, work, [&](int first, int end, std::vector<Item>& results) {
      if (count.load(std::memory_order_relaxed) > most) return;
      body(first, end, results);
      count.fetch_add(results.size(), std::memory_order_relaxed);
    });
    if (count <= most) return true;
    *this = {};
    return false;
  }

  template <typename Visit>
  void forEach(const Visit& visit) const {
    for (std::size_t run = 0; run < used_; ++run) {
      for (const Item& item : runs_[run].items) visit(item);
    }
  }

  void appendTo(std::vector<Item>& all) const {
    for (std::size_t run = 0; run < used_; ++run)
      all.insert(all.end(), runs_[run].items.begin(), runs_[run].items.end());
  }

 private:
  /// Each on a cache line of its own, as two threads append at once.
  struct alignas(64) Run {
    std::vector<Item> items;
  };

  std::vector<Run> runs_;
  std::size_t used_ = 0;
};

}  // namespace cloth
