#include "viewer/files/state_folder.hpp"

#include <array>
#include <cstdlib>

namespace cloth {

std::filesystem::path stateFolder() {
#ifdef __APPLE__
  constexpr const char* kStateAtHome = "Library/Application Support/sim";
#else
  constexpr const char* kStateAtHome = ".local/state/sim";
#endif
  for (const auto& [variable, below] :
       {std::array{"XDG_STATE_HOME", "sim"}, {"LOCALAPPDATA", "sim"}, {"HOME", kStateAtHome}}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && std::filesystem::path(folder).is_absolute())
      return std::filesystem::path(folder) / below;
  }
  return {};
}

}  // namespace cloth
