// Adds sheets and obstacles and takes them out, so that the lines which name the others still do.
#pragma once

#include <string>

#include "viewer/arrange/item.hpp"

namespace cloth {

/// "Cloth 1" or "Box 0", with the number that lines know it by.
std::string nameOf(const Scene& scene, Item item);
/// Throws InputError if the scene lacks it.
void requireItem(const Scene& scene, Item item);

/// Each new item is the last of its kind.
void addObstacle(Scene& scene, Obstacle obstacle);
void addSheet(Scene& scene, Sheet sheet);
/// The copy has the timeline of the original, and lies in the same place.
void duplicateItem(Scene& scene, Item item);
/// The lines that name it go with it.
void eraseItem(Scene& scene, Item item);

}  // namespace cloth
