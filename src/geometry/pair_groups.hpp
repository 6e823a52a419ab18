#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace cloth {

using IndexPair = std::array<std::uint32_t, 2>;

/// Gathers the pairs that hold the same two indices in either order, such as the sides that share an edge, in
/// linear time. Groups are in the order of their lower and then their higher index.
class PairGroups {
 public:
  /// All indices are below `limit`.
  PairGroups(std::span<const IndexPair> pairs, std::size_t limit);

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  /// The numbers of its pairs, rising.
  std::span<const int> operator[](int group) const {
    return std::span(members_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }
  int groupOf(std::size_t pair) const { return groups_[pair]; }

 private:
  std::vector<int> members_;
  std::vector<int> starts_;
  std::vector<int> groups_;
};

}  // namespace cloth
