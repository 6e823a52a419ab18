// Where the paths and the clip's name on a `Mesh` line end. All may hold spaces without quotes.
#pragma once

#include <array>

#include "formats/assets.hpp"
#include "formats/cloth/line_reader.hpp"

namespace cloth {

inline constexpr std::array<std::string_view, 6> kPlaybackWords{"play", "cache", "from",
                                                                "fps",  "loop",  "skip"};

/// `play`, `cache` and `color` end it only if a file's name ends there, and none goes on.
std::string meshPath(LineReader& reader, const AssetFinder& assets);

/// Reads on past the line's keywords for as long as that leads to a file.
std::string longestPath(LineReader& reader, const AssetFinder& assets);

/// Empty if the line names none.
std::string clipName(LineReader& reader);

}  // namespace cloth
