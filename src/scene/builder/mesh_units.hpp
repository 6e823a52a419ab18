// A mesh's numbers are taken as they stand. These tell when its size or its place suggests that it was made
// in other units than the cloth, or with another axis up. A `scale` or a `rotate` on its line settles the
// matter.
#pragma once

#include "scene/builder/warnings.hpp"

namespace cloth {

/// Of the largest of the scene's sheets.
double longestSideOfCloth(const Scene& scene);

Doubt doubtOfMeshUnits(const Obstacle& obstacle, double sideOfCloth);
Doubt doubtOfMeshUpAxis(const Obstacle& obstacle, const World& world);

/// A Shape is the cloth itself, so it is held against the sizes of real cloth, in metres.
Doubt doubtOfShapeUnits(const Sheet& sheet);
Doubt doubtOfShapeUpAxis(const Sheet& sheet, const World& world);

}  // namespace cloth
