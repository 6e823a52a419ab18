#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

namespace cloth {

/// RGBA, eight bits each, top row first. The colours are not multiplied by alpha.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

/// An image that is decoded when it is first looked at, from any thread. Its pixels can take a thousand times
/// the room of its file, and a run with no picture never needs them.
class LazyImage {
 public:
  explicit LazyImage(std::function<Image()> decode) : decode_(std::move(decode)) {}

  /// Throws what the decoder does.
  const Image& get() const {
    const std::scoped_lock lock(mutex_);
    if (decode_) image_ = decode_();
    decode_ = nullptr;
    return image_;
  }
  operator const Image&() const { return get(); }
  std::size_t decodedBytes() const {
    const std::scoped_lock lock(mutex_);
    return image_.pixels.size();
  }

 private:
  mutable std::mutex mutex_;
  mutable std::function<Image()> decode_;
  mutable Image image_;
};

}  // namespace cloth
