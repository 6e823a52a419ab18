#pragma once

#include <array>
#include <glm/mat3x3.hpp>

#include "engine/frame.hpp"
#include "viewer/arrange/item.hpp"

namespace cloth {

/// Where an item lies and how large it is, for its outline and its handles.
struct Stance {
  static constexpr int kFixed = -1;

  glm::dvec3 pivot{0};
  glm::dmat3 axes{1};  ///< its own, of unit length. A rod's y runs along it; a grid's x and z are u and v.
  glm::dvec3 middle{0};
  glm::dvec3 halfSize{0};  ///< along those axes
  /// Axes with the same number can only be scaled together.
  std::array<int, 3> scalesWith{0, 0, 0};
};

/// A sheet's is that of its start, so for one the frame must be the first.
Stance stanceOf(const Frame& frame, Item item);

}  // namespace cloth
