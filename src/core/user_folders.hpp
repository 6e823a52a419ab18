// Each is empty if the system names no such folder.
#pragma once

#include <filesystem>

namespace cloth {

std::filesystem::path homeFolder();
/// Where programs keep their settings.
std::filesystem::path configFolder();
/// Where this one keeps unsaved work and the list of recent files.
std::filesystem::path stateFolderOfSim();

}  // namespace cloth
