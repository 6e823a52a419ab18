// Each is empty if the system names no such folder.
#pragma once

#include <filesystem>

namespace cloth {

std::filesystem::path homeFolder();
/// Where programs keep their settings.
std::filesystem::path configFolder();

}  // namespace cloth
