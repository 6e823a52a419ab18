// `Limit` on the bias. Links alone would let a cell shear until its diagonal is twice a link long.
#pragma once

#include <span>

#include "physics/model/model.hpp"

namespace cloth {

/// One pass over the cells of the sheets that have a `Limit`. It shortens each cell along its most stretched
/// line, towards its sheet's allowed ratio of lengths.
void shortenCells(const Model& model, const State& state, std::span<const float> allowedRatios,
                  Field3& displacement);

/// The largest ratio of lengths, in any direction, among the cells of some rows.
float worstCellRatio(const Model& model, const State& state, const Block& rows, const Field3& displacement);

}  // namespace cloth
