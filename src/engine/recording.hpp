#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "scene/edit.hpp"

namespace cloth {

/// The edits that were applied to a run as it went, each with its time. A plain value, which shares all but
/// its last few edits with its copies.
class Recording {
 public:
  /// If that makes it larger than `limit` bytes, it forgets all, and keeps nothing more.
  void add(double time, const Edit& edit, std::size_t limit);
  /// The same test, for a new limit.
  void enforce(std::size_t limit);
  /// Forgets all, and keeps nothing more.
  void abandon();
  bool isWhole() const { return whole_; }

  /// In the order in which they were added.
  void appendTo(std::vector<Event>& events) const;
  /// The memory that a copy takes.
  std::size_t unsharedBytes() const { return open_.bytes(); }

 private:
  struct Page {
    /// The edits that programs make at every step are packed, in a third of the room. For each of the others
    /// there is only a mark.
    std::vector<std::byte> packed;
    std::vector<Edit> others;

    std::size_t bytes() const { return packed.size() + others.size() * sizeof(Edit); }
  };
  struct FullPage;

  Page open_;
  std::shared_ptr<const FullPage> full_;  ///< the latest, which leads to the earlier ones
  std::size_t fullBytes_ = 0;
  double lastTime_ = 0;
  bool whole_ = true;
};

}  // namespace cloth
