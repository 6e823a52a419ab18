#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace cloth {

/// Union-find over the numbers below a count. A set is named by its least member.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  int find(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// Returns whether they were apart.
  bool join(int a, int b) {
    a = find(a);
    b = find(b);
    parents_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

 private:
  std::vector<int> parents_;
};

}  // namespace cloth
