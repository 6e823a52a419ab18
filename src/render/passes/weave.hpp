// How each fabric looks under `Shading fabric`. Yarns are drawn coarser than they are, so that they show at
// the size of a picture.
#pragma once

#include "engine/layout.hpp"
#include "scene/sheet.hpp"

namespace cloth {

struct Finish {
  float gloss = 0;
  float tightness = 1;  ///< of the gloss, as a Blinn-Phong exponent
  float sheen = 0;
  float translucency = 0;
};

Finish finishOf(Fabric fabric);

/// A patch that repeats. Red is brightness, with half for unchanged; green is how much undyed yarn shows.
Image weavePatch(Fabric fabric);

/// How many patches cover the sheet along u and v.
glm::vec2 weaveRepeats(const Sheet& sheet, const SheetLayout& layout);

/// Of a sheet that names none, cotton.
inline Fabric lookOf(const Sheet& sheet) { return sheet.fabric.value_or(Fabric::Cotton); }

}  // namespace cloth
