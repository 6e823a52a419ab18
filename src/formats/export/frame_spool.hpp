#pragma once

#include "core/output_file.hpp"
#include "engine/frame.hpp"

namespace cloth {

/// Keeps frames' positions on disk, for a format that can be written only once its length is known. A long
/// run is kept ever more sparsely, so the file grows with the logarithm of the length.
class FrameSpool {
 public:
  struct Entry {
    std::int64_t sample = 0;
    double time = 0;
    std::uint64_t slot = 0;
  };

  /// Works in a hidden file beside `target`.
  explicit FrameSpool(const std::filesystem::path& target) : file_(target) {}

  void add(const Frame& frame);
  std::int64_t samples() const { return samples_; }
  const Frame& last() const { return last_; }

  /// Ends the adding. Returns the first frame and at most `count` more, evenly spaced but for the last.
  std::vector<Entry> thinned(std::int64_t count);
  /// The last frame, with an entry's positions.
  Frame frameAt(const Entry& entry) const;

 private:
  void keepLast();
  std::int64_t spacing() const;

  OutputFile file_;
  std::vector<Entry> entries_;
  std::int64_t samples_ = 0;
  Frame last_;
};

}  // namespace cloth
