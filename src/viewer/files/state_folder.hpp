#pragma once

#include <filesystem>

namespace cloth {

/// Where unsaved work and the list of recent files lie. Empty if the system names no such folder.
std::filesystem::path stateFolder();

}  // namespace cloth
