// Keeps each garment outside the earlier ones, and lapels outside their garment, until contact acts.
#pragma once

#include "physics/dressing/figure.hpp"
#include "physics/dressing/toile.hpp"

namespace cloth {

/// Spacings between one layer and the next.
inline constexpr float kLayerGap = 0.35F;

struct LayerPair {
  int inner = 0;
  int outer = 0;
  float gap = 0;  ///< along the normal, which allows for the figure's curve between the two
  Float4 normal{};
};

/// The points of different layers that lie over one spot of the figure, however far from it.
std::vector<LayerPair> layerPairsOf(const Toile& toile, const Figure& figure,
                                    std::span<const Figure::Part> parts, std::span<const Float4> places);

}  // namespace cloth
