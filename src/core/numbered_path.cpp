#include "core/numbered_path.hpp"

#include <fmt/core.h>

#include <string>

namespace cloth {

std::optional<std::filesystem::path> numberedPath(const std::filesystem::path& pattern, std::int64_t number) {
  std::string name = pattern.filename().string();
  for (std::size_t start = name.find('%'); start != std::string::npos; start = name.find('%', start + 1)) {
    const std::size_t end = name.find_first_not_of("0123456789", start + 1);
    if (end == std::string::npos || name[end] != 'd' || end - start > 3) continue;
    const int width = std::stoi('0' + name.substr(start + 1, end - start - 1));
    name.replace(start, end + 1 - start, fmt::format("{:0>{}}", number, width));
    return pattern.parent_path() / name;
  }
  return std::nullopt;
}

}  // namespace cloth
