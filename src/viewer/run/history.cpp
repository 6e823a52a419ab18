#include "history.hpp"

namespace cloth {

void History::keep(Moment moment) {
  for (; !empty() && last() >= moment.checkpoint.step(); entries_.pop_back()) bytes_ -= entries_.back().bytes;
  const std::size_t bytes =
      sizeof(Entry) + moment.checkpoint.bytes() + moment.hands.pulls().size() * sizeof(Pull);
  for (; !empty() && (bytes_ + bytes > budget_ || entries_.size() >= kMostFrames); entries_.pop_front()) {
    bytes_ -= entries_.front().bytes;
  }
  if (bytes > budget_) return;
  bytes_ += bytes;
  entries_.push_back({std::move(moment), bytes});
}

void History::clear() {
  entries_.clear();
  bytes_ = 0;
}

const History::Moment* History::find(std::int64_t step) const {
  return empty() || step < first() || step > last() ? nullptr : &entries_[step - first()].moment;
}

}  // namespace cloth
