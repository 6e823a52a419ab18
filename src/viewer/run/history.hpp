#pragma once

#include <deque>

#include "viewer/run/pin_dragger.hpp"

namespace cloth {

/// A saved pose or a long recording outweighs the particles, and each edit makes a copy of it.
std::size_t bytesOfLines(const Scene& scene);

/// The most recent frames, one a step, within a budget of memory.
class History {
 public:
  static constexpr std::size_t kBudget = 500'000'000;
  /// A minute or so: more would only make the slider too coarse.
  static constexpr std::size_t kMostFrames = 3600;

  struct Moment {
    Checkpoint checkpoint;
    PinDragger dragger;
    std::shared_ptr<const Scene> edited;  ///< which the checkpoint keeps alive; frames share it between edits
  };

  explicit History(std::size_t budget = kBudget) : budget_(budget) {}

  /// Makes the present the last frame, in place of any at its step or after it.
  void keep(const Engine& engine, const PinDragger& dragger);
  void clear();

  /// Null if that step is not held.
  const Moment* find(std::int64_t step) const;
  /// Lives for as long as the history holds that very frame.
  std::weak_ptr<const void> tokenOf(std::int64_t step) const;
  bool empty() const { return entries_.empty(); }
  std::int64_t first() const { return entries_.front().moment.checkpoint.step(); }
  std::int64_t last() const { return entries_.back().moment.checkpoint.step(); }
  std::size_t bytes() const { return bytes_; }

 private:
  struct Entry {
    Moment moment;
    std::size_t bytes;
    std::shared_ptr<const void> token = std::make_shared<bool>();
  };

  std::size_t budget_;
  std::size_t bytes_ = 0;
  std::deque<Entry> entries_;
};

}  // namespace cloth
