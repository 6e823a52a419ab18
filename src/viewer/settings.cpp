#include "viewer/settings.hpp"

#include <fmt/format.h>

#include <cloth/error.hpp>
#include <cstdlib>
#include <fstream>

#include "core/output_file.hpp"

namespace cloth {
namespace {

constexpr int kSmallestSide = 100;
constexpr int kLargestSide = 16'384;

/// Empty if the system names no such folder.
std::filesystem::path settingsFile() {
#ifdef __APPLE__
  constexpr const char* kUnderHome = "Library/Application Support";
#else
  constexpr const char* kUnderHome = ".config";
#endif
  for (const auto& [variable, below] :
       {std::pair{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", kUnderHome}}) {
    const char* value = std::getenv(variable);
    const std::filesystem::path folder = value != nullptr ? value : "";
    if (folder.is_absolute()) return folder / below / "sim" / "window.txt";
  }
  return {};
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
