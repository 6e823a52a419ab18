// Seams that can be sewn, but probably not as their maker meant.
#pragma once

#include "scene/pattern/garment.hpp"

namespace cloth {

/// Names the first such seam, if there is one.
std::optional<std::string> doubtOfSeams(const Garment& garment);

}  // namespace cloth
