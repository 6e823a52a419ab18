#include "viewer/files/recent_files.hpp"

#include <cloth/error.hpp>
#include <fstream>

#include "core/output_file.hpp"

namespace cloth {
namespace {

constexpr std::size_t kMostRecentFiles = 6;

}  // namespace

std::vector<std::filesystem::path> RecentFiles::list() const {
  std::vector<std::filesystem::path> files;
  std::ifstream stream(file_);
  for (std::string line; files.size() < kMostRecentFiles && std::getline(stream, line);) {
    if (std::error_code gone; std::filesystem::is_regular_file(line, gone)) files.emplace_back(line);
  }
  return files;
}

void RecentFiles::add(const std::filesystem::path& file) const {
  if (file_.empty() || file.empty()) return;
  const std::filesystem::path latest = file.lexically_normal();
  std::string text = latest.string() + '\n';
  for (const std::filesystem::path& earlier : list()) {
    if (earlier != latest) text.append(earlier.string()) += '\n';
  }
  std::error_code ignored;
  create_directories(file_.parent_path(), ignored);
  try {
    writeFile(file_, text);
  } catch (const SystemError&) {
    return;
  }
}

}  // namespace cloth
