// Checks for the faults that Assimp passes over in silence, hangs on, or reports without a place.
// All throw InputError with the cause, which importMesh puts after the file's name.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cloth {

/// The vertices and faces of an OBJ file, checked and in their plainest spelling.
std::string plainObj(std::string_view text);

void checkPly(std::string_view bytes);
void checkStl(std::string_view bytes);
void checkTriangleCount(std::size_t count);

}  // namespace cloth
