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

/// Reads on past the line's keywords for as long as that leads to a file.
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

}  // namespace

std::string meshPath(LineReader& reader, const AssetFinder& assets) {
  // Scenes were written when these were the only keywords, and must go on meaning the same.
  constexpr std::array<std::string_view, 6> kFirstKeywords{"friction", "velocity", "spin",
                                                           "scale",    "rotate",   "offset"};
  if (assets.exists(LineReader(reader).path(kFirstKeywords))) return reader.path(kFirstKeywords);
  return longestPath(reader, assets);
}

std::string cachePath(LineReader& reader, const AssetFinder& assets) { return longestPath(reader, assets); }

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
