// `Limit` along the yarns of grids, and on their tethers.
#pragma once

#include <span>

#include "physics/constraints/tethers.hpp"

namespace cloth {

/// Draws each particle of the grids that have a `Limit` back within reach of its pins.
void pullTethers(const Model& model, const State& state, Tethers& tethers,
                 std::span<const float> allowedRatios, float h, Field3& displacement);

/// One pass along the rows of those grids, and one along their columns.
void shortenLinks(const Model& model, const State& state, Field3& displacement);

/// The longest link of some of a grid's rows, over its rest length.
float worstLinkRatio(const Block& rows, const SheetModel& sheet, const State& state,
                     const Field3& displacement);

/// Along its correction from `proposed`, each particle is left with the speed at which it really moved.
void stopAlongCorrections(const Model& model, const Field3& proposed, const Field3& displacement, float h,
                          Field3& velocity);

}  // namespace cloth
