#include "formats/export/sample_spool.hpp"

#include "formats/export/raw_bytes.hpp"

namespace cloth {

void SampleSpool::add(const Sample& sample) {
  const Frame& frame = sample.frame;
  entries_.push_back({frame.step, frame.time, frame.scene, frame.obstacles, sample.fade,
                      positions_.add(rawBytes(frame.positions))});
  topology_ = frame.topology;
}

void SampleSpool::dropEveryOther() {
  for (std::size_t i = 2; i < entries_.size(); i += 2) entries_[i / 2] = std::move(entries_[i]);
  entries_.resize((entries_.size() + 1) / 2);
}

Sample SampleSpool::at(std::size_t index) {
  const Entry& entry = entries_[index];
  return {.frame = {.step = entry.step,
                    .time = entry.time,
                    .scene = entry.scene,
                    .topology = topology_,
                    .positions = fromRawBytes<glm::vec3>(positions_.read(entry.positions)),
                    .pins = {},
                    .obstacles = entry.obstacles},
          .fade = entry.fade};
}

}  // namespace cloth
