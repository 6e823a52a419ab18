#pragma once

#include <filesystem>
#include <vector>

namespace cloth {

/// The files that were last opened or saved, in a text file of one path a line.
class RecentFiles {
 public:
  /// With no folder, it remembers nothing.
  explicit RecentFiles(const std::filesystem::path& stateFolder)
      : file_(stateFolder.empty() ? "" : stateFolder / "recent.txt") {}

  /// Those that still exist, the latest first.
  std::vector<std::filesystem::path> list() const;
  /// A failure is passed over: nothing of the user's is lost by it.
  void add(const std::filesystem::path& file) const;

 private:
  std::filesystem::path file_;
};

}  // namespace cloth
