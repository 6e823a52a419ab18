#include "geometry/pair_groups.hpp"

#include <algorithm>
#include <numeric>

namespace cloth {

PairGroups::PairGroups(std::span<const IndexPair> pairs, std::size_t limit)
    : members_(pairs.size()), groups_(pairs.size()) {
  const auto lower = [&](int pair) { return std::min(pairs[pair][0], pairs[pair][1]); };
  const auto higher = [&](int pair) { return std::max(pairs[pair][0], pairs[pair][1]); };
  const auto count = static_cast<int>(pairs.size());
  std::vector<int> next(limit + 1);
  for (int pair = 0; pair < count; ++pair) ++next[lower(pair) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  for (int pair = 0; pair < count; ++pair) members_[next[lower(pair)]++] = pair;

  int first = 0;
  for (const int end : next) {
    std::sort(members_.begin() + first, members_.begin() + end,
              [&](int a, int b) { return std::pair(higher(a), a) < std::pair(higher(b), b); });
    for (int at = first; at < end; ++at) {
      if (at == first || higher(members_[at]) != higher(members_[at - 1])) starts_.push_back(at);
      groups_[members_[at]] = static_cast<int>(starts_.size()) - 1;
    }
    first = end;
  }
  starts_.push_back(count);
}

}  // namespace cloth
