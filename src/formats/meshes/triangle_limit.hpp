// Refuses a mesh with too many triangles before it is built. An oddly written file may be undercounted here,
// and is then refused by the import. All throw an InputError that gives the cause alone.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace cloth {

void checkTriangleCount(std::uint64_t count);

/// Counts an OBJ or an STL file without holding it in memory, and passes any other.
void checkTrianglesOfFile(const std::filesystem::path& file);

/// What the header at `start` promises, if that fits a binary STL file of this length.
std::optional<std::uint32_t> facetsOfBinaryStl(std::string_view start, std::uintmax_t fileBytes);

}  // namespace cloth
