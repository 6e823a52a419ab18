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

std::filesystem::path folderOfKind(std::initializer_list<const char*> variables, const char* underHome) {
  for (const char* variable : variables) {
    if (std::filesystem::path folder = folderInVariable(variable); !folder.empty()) return folder;
  }
#ifdef __APPLE__
  underHome = "Library/Application Support";
#endif
  const std::filesystem::path home = homeFolder();
  return home.empty() ? home : home / underHome;
}

}  // namespace

std::filesystem::path homeFolder() {
#ifdef _WIN32
  return folderInVariable("USERPROFILE");
#else
  return folderInVariable("HOME");
#endif
}

std::filesystem::path configFolder() { return folderOfKind({"XDG_CONFIG_HOME", "APPDATA"}, ".config"); }

std::filesystem::path stateFolderOfSim() {
  const std::filesystem::path folder = folderOfKind({"XDG_STATE_HOME", "LOCALAPPDATA"}, ".local/state");
  return folder.empty() ? folder : folder / "sim";
}

}  // namespace cloth
