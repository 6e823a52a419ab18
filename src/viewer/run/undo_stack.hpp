#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>

namespace cloth {

/// The moments before the last edits, and those that undoing has left, within a budget of memory. The latest
/// is kept whatever it weighs.
template <typename Moment>
class UndoStack {
 public:
  static constexpr int kMostSteps = 200;
  static constexpr std::size_t kBudget = 200'000'000;

  struct Step {
    std::string name;  ///< of the edit
    Moment moment;
  };

  /// Forgets what could have been redone.
  void push(std::string name, Moment before) {
    undone_.clear();
    done_.push_back({std::move(name), std::move(before)});
    auto oldest = done_.end() - 1;
    for (std::size_t bytes = oldest->moment.bytesBeside(oldest->moment); oldest != done_.begin(); --oldest) {
      bytes += oldest[-1].moment.bytesBeside(oldest->moment);
      if (bytes > kBudget || done_.end() - oldest == kMostSteps) break;
    }
    done_.erase(done_.begin(), oldest);
  }
  /// Each trades the present for the moment to go to.
  std::optional<Step> undo(Moment present) { return trade(done_, undone_, std::move(present)); }
  std::optional<Step> redo(Moment present) { return trade(undone_, done_, std::move(present)); }
  bool canUndo() const { return !done_.empty(); }
  bool canRedo() const { return !undone_.empty(); }

  /// The oldest first.
  std::deque<Step>& done() { return done_; }

 private:
  static std::optional<Step> trade(std::deque<Step>& from, std::deque<Step>& to, Moment present) {
    if (from.empty()) return std::nullopt;
    Step step = std::move(from.back());
    from.pop_back();
    to.push_back({step.name, std::move(present)});
    return step;
  }

  std::deque<Step> done_;
  std::deque<Step> undone_;
};

}  // namespace cloth
