// Sequences of files, such as frame_%04d.obj.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace cloth {

/// Both ends are included.
struct NumberRange {
  std::int64_t first = 0;
  std::int64_t last = std::numeric_limits<std::int64_t>::max();

  static NumberRange none() { return {std::numeric_limits<std::int64_t>::max(), 0}; }
  void add(std::int64_t number) { *this = {std::min(first, number), std::max(last, number)}; }
  bool contains(std::int64_t number) const { return first <= number && number <= last; }
};

/// `pattern` with `number` for the %d or %04d in its file name, or nothing if it has none. Where a letter
/// follows, as in 50%done, only the form with a leading zero counts.
std::optional<std::filesystem::path> numberedPath(const std::filesystem::path& pattern, std::int64_t number);

struct NumberedFile {
  std::int64_t number;
  std::filesystem::path path;
};

/// The files of the sequence that are on the disk, by number.
std::vector<NumberedFile> numberedFiles(const std::filesystem::path& pattern);

/// A note on the files of the sequence that are not among those just written, if there are any. A program
/// that imports the sequence would take them for a part of it.
std::optional<std::string> noteOnLeftovers(const std::filesystem::path& pattern, NumberRange written);

}  // namespace cloth
