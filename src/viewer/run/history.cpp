#include "viewer/run/history.hpp"

namespace cloth {

std::size_t bytesOfLines(const Scene& scene) {
  std::size_t bytes = 2 * scene.timeline.size() * sizeof(Event);  // the engine queues them too
  for (const Sheet& sheet : scene.sheets) bytes += sheet.setup.size() * sizeof(ParticleEdit);
  return bytes;
}

void History::keep(const Engine& engine, const PinDragger& dragger) {
  std::shared_ptr<const Scene> edited = engine.editedScene();  // first, so that the checkpoint shares it
  Moment moment{engine.checkpoint(), dragger, std::move(edited)};
  for (; !empty() && last() >= moment.checkpoint.step(); entries_.pop_back()) bytes_ -= entries_.back().bytes;
  std::size_t bytes =
      sizeof(Entry) + moment.checkpoint.bytes() + moment.dragger.pulls().size() * sizeof(Pull);
  if (!empty() && moment.edited != entries_.back().moment.edited) bytes += bytesOfLines(*moment.edited);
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

std::weak_ptr<const void> History::tokenOf(std::int64_t step) const {
  return find(step) ? entries_[step - first()].token : nullptr;
}

}  // namespace cloth
