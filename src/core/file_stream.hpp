// C streams by path. On Windows, fopen cannot name a file outside the system's code page.
#pragma once

#include <cstdio>
#include <filesystem>

namespace cloth {

// Both are binary. On failure they return null, and leave the cause in errno.
std::FILE* openToRead(const std::filesystem::path& file);
/// Fails if the file exists.
std::FILE* createToWrite(const std::filesystem::path& file);

}  // namespace cloth
