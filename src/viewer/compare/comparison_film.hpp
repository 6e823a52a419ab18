#pragma once

#include "viewer/compare/comparison_painter.hpp"

namespace cloth {

/// Takes pictures of a comparison with no window. An OpenGL context must be current while it lives, and no
/// Gui may exist.
class ComparisonFilm {
 public:
  ComparisonFilm(glm::ivec2 size, std::size_t runs, const PlotChoices& plots);
  ~ComparisonFilm();
  ComparisonFilm(const ComparisonFilm&) = delete;
  ComparisonFilm& operator=(const ComparisonFilm&) = delete;

  float tileAspect() const { return layout_.tileAspect(); }
  Image shoot(const ComparisonState& state, const View& view);

 private:
  glm::ivec2 size_;
  PlotChoices plots_;
  ComparisonLayout layout_;
  ComparisonPainter painter_;
  Canvas canvas_;
};

}  // namespace cloth
