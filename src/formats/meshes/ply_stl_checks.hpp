// Checks for the faults that Assimp passes over in silence, hangs on, or reports without a place.
// All throw InputError with the cause, for the caller to put the file's name in front.
#pragma once

#include <string_view>

namespace cloth {

void checkPly(std::string_view bytes);
void checkStl(std::string_view bytes);

}  // namespace cloth
