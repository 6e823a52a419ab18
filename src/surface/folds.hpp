#pragma once

#include <array>
#include <vector>

#include "surface/surface.hpp"

namespace cloth {

/// Measures the curvature over a fixed fraction of each sheet, so that folds look the same at any resolution.
/// It serves the surfaces of one Layout.
class FoldMeter {
 public:
  explicit FoldMeter(const Layout& layout);

  /// By vertex: how deep it lies in a fold, from about 1 in one seen from the front to -1 in one seen from
  /// the back. Less light from the sky gets in there.
  void measure(const Surface& surface, std::vector<float>& depths) const;

  /// Vertices some way off towards -u, +u, -v and +v, or as far as the cloth goes.
  using Stencil = std::array<std::uint32_t, 4>;

 private:
  std::vector<Stencil> stencils_;  ///< by vertex; a mesh goes by its edges instead
};

}  // namespace cloth
