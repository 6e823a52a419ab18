#include "core/user_folders.hpp"

#include <cstdlib>

namespace cloth {
namespace {

std::filesystem::path folderInVariable(const std::filesystem::path& name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(name.c_str());
#else
  const char* value = std::getenv(name.c_str());
#endif
  if (value == nullptr || !std::filesystem::path(value).is_absolute()) return {};
  return value;
}

}  // namespace

std::filesystem::path homeFolder() {
#ifdef _WIN32
  return folderInVariable("USERPROFILE");
#else
  return folderInVariable("HOME");
#endif
}

std::filesystem::path configFolder() {
  for (const char* variable : {"XDG_CONFIG_HOME", "APPDATA"}) {
    if (std::filesystem::path folder = folderInVariable(variable); !folder.empty()) return folder;
  }
#ifdef __APPLE__
  constexpr const char* kUnderHome = "Library/Application Support";
#else
  constexpr const char* kUnderHome = ".config";
#endif
  const std::filesystem::path home = homeFolder();
  return home.empty() ? home : home / kUnderHome;
}

}  // namespace cloth
