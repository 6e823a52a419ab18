// Flesh gives way to a garment that is too tight, and an obstacle does not. So there the garment is let out.
#pragma once

#include "physics/dressing/figure.hpp"
#include "physics/model/model.hpp"

namespace cloth {

/// Lengthens the yarns of a garment's triangles that lie on the figure, until they pull no harder than is
/// needed to keep it up. `spared` is a further strain that is left to them.
void letOut(int sheet, const Figure& figure, const Model& model, float spared, State& state);

}  // namespace cloth
