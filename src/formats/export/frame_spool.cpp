#include "formats/export/frame_spool.hpp"

#include <algorithm>
#include <fstream>

#include "cloth/error.hpp"
#include "formats/export/raw_bytes.hpp"

namespace cloth {

/// A power of two, so that frames kept under an earlier spacing include all that a later one wants.
std::int64_t FrameSpool::spacing() const {
  constexpr std::uint64_t kKeptPerDoubling = 512;
  return static_cast<std::int64_t>(std::bit_floor(std::max<std::uint64_t>(samples_ / kKeptPerDoubling, 1)));
}

void FrameSpool::add(const Frame& frame) {
  last_ = frame;
  const std::int64_t sample = samples_++;
  if (sample % spacing() == 0) keepLast();
}

void FrameSpool::keepLast() {
  file_.write(rawBytes(last_.positions));
  entries_.push_back({samples_ - 1, last_.time, entries_.size()});
}

std::vector<FrameSpool::Entry> FrameSpool::thinned(std::int64_t count) {
  const std::int64_t end = samples_ - 1;
  if (entries_.back().sample != end) keepLast();
  file_.flush();
  const auto dividedUp = [](std::int64_t a, std::int64_t b) {
    return std::max<std::int64_t>((a + b - 1) / b, 1);
  };
  const std::int64_t stride = dividedUp(dividedUp(end, count), spacing()) * spacing();
  std::vector<Entry> chosen;
  std::ranges::copy_if(entries_, std::back_inserter(chosen),
                       [&](const Entry& entry) { return entry.sample % stride == 0 || entry.sample == end; });
  return chosen;
}

Frame FrameSpool::frameAt(const Entry& entry) const {
  Frame frame = last_;
  const auto size = static_cast<std::streamsize>(rawBytes(frame.positions).size());
  std::ifstream stream(file_.temporaryPath(), std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(entry.slot) * size);
  if (!stream.read(reinterpret_cast<char*>(frame.positions.data()), size)) {
    throw SystemError("cannot read back '" + file_.temporaryPath().string() + "'");
  }
  return frame;
}

}  // namespace cloth
