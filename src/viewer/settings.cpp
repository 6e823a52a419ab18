#include "viewer/settings.hpp"

#include <fmt/format.h>

#include <cloth/error.hpp>
#include <fstream>

#include "core/output_file.hpp"
#include "core/user_folders.hpp"

namespace cloth {
namespace {

constexpr int kSmallestSide = 100;
constexpr int kLargestSide = 16'384;

/// Empty if the system names no such folder.
std::filesystem::path settingsFile() {
  const std::filesystem::path folder = configFolder();
  return folder.empty() ? folder : folder / "sim" / "window.txt";
}

}  // namespace

WindowSettings loadWindowSettings() {
  WindowSettings settings;
  std::ifstream file(settingsFile());
  const auto sensible = [](int side) { return side >= kSmallestSide && side <= kLargestSide; };
  for (std::string name; file >> name;) {
    if (glm::ivec2 size; name == "size" && file >> size.x >> size.y && sensible(size.x) && sensible(size.y)) {
      settings.size = size;
    }
    if (bool shown = true; name == "panel" && file >> shown) settings.panel = shown;
  }
  return settings;
}

void saveWindowSettings(const WindowSettings& settings) {
  const std::filesystem::path file = settingsFile();
  if (file.empty() || !settings.size) return;
  std::error_code ignored;
  create_directories(file.parent_path(), ignored);
  try {
    writeFile(file,
              fmt::format("size {} {}\npanel {:d}\n", settings.size->x, settings.size->y, settings.panel));
  } catch (const SystemError&) {
    return;
  }
}

}  // namespace cloth
