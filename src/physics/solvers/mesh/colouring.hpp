// Sorts things that touch particles into colours, within each of which no two touch the same.
#pragma once

#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace cloth {

/// The items from `first` to `end`, by colour. forEachParticle(item, visit) visits those of one item. `taken`
/// is scratch with a zero for each particle, and is left so.
template <typename ForEachParticle>
std::vector<std::vector<int>> colour(int first, int end, std::vector<std::uint64_t>& taken,
                                     const ForEachParticle& forEachParticle) {
  std::vector<std::vector<int>> colours;
  std::vector<int> waiting(end - first);
  std::iota(waiting.begin(), waiting.end(), first);
  // A round has as many colours as a word has bits. Only the hub of a fan needs more.
  while (!waiting.empty()) {
    const std::size_t firstColour = colours.size();
    std::vector<int> left;
    for (const int item : waiting) {
      std::uint64_t near = 0;
      forEachParticle(item, [&](auto particle) { near |= taken[particle]; });
      if (~near == 0) {
        left.push_back(item);
        continue;
      }
      const int free = std::countr_one(near);
      forEachParticle(item, [&](auto particle) { taken[particle] |= std::uint64_t{1} << free; });
      if (firstColour + free == colours.size()) colours.emplace_back();
      colours[firstColour + free].push_back(item);
    }
    for (const int item : waiting) forEachParticle(item, [&](auto particle) { taken[particle] = 0; });
    waiting = std::move(left);
  }
  return colours;
}

}  // namespace cloth
