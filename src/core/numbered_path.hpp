#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace cloth {

/// `pattern` with `number` for the %d or %04d in its file name, or nothing if it has none.
std::optional<std::filesystem::path> numberedPath(const std::filesystem::path& pattern, std::int64_t number);

}  // namespace cloth
