#include "formats/cloth/mesh_words.hpp"

#include <algorithm>

#include "scene/attributes/obstacle_forms.hpp"

namespace cloth {
namespace {

constexpr int kMostKeywordsInPath = 16;

std::vector<std::string_view> wordsOfMeshLine() {
  std::vector<std::string_view> words(kPlaybackWords.begin(), kPlaybackWords.end());
  for (const ObstacleOption& option : obstacleOptions()) words.push_back(option.name);
  words.emplace_back("colour");
  return words;
}

}  // namespace

std::string longestPath(LineReader& reader, const AssetFinder& assets) {
  const std::vector<std::string_view> words = wordsOfMeshLine();
  LineReader whole = reader;
  whole.path();
  int best = 0;
  for (int passed = 1; passed <= kMostKeywordsInPath; ++passed) {
    LineReader ahead = reader;
    if (assets.exists(ahead.path(words, passed))) best = passed;
    if (ahead.position() == whole.position()) break;
  }
  return reader.path(words, best);
}

std::string meshPath(LineReader& reader, const AssetFinder& assets) {
  // If the words before one of these name a file, no longer path is looked for.
  constexpr std::array<std::string_view, 6> kPathEnds{"friction", "velocity", "spin",
                                                      "scale",    "rotate",   "offset"};
  if (assets.exists(LineReader(reader).path(kPathEnds))) return reader.path(kPathEnds);
  return longestPath(reader, assets);
}

std::string clipName(LineReader& reader) {
  const std::vector<std::string_view> words = wordsOfMeshLine();
  LineReader ahead = reader;
  const auto next = std::ranges::find_if(words, [&](std::string_view word) { return ahead.accept(word); });
  // With no number after it, an obstacle's option is a clip, as in `play spin loop`.
  const bool isKeyword = next != words.end() && (std::ranges::count(kPlaybackWords, *next) > 0 ||
                                                 !(ahead.atEnd() || ahead.atWord()));
  return isKeyword ? std::string() : reader.path(words);
}

}  // namespace cloth
