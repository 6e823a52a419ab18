#pragma once

#include <memory>

#include "physics/dressing/figure.hpp"

namespace cloth {

/// Keeps the figure that a scene's garments are put on for as long as nothing moves it.
class FigureWatch {
 public:
  /// The same pointer as the last time, if it is the same figure.
  const std::shared_ptr<const Figure>& now(const Scene& scene, const State& state);

 private:
  std::shared_ptr<const Figure> figure_;
  std::vector<Obstacle> obstacles_;
  std::vector<ObstaclePose> poses_;
  std::array<glm::dvec3, 2> originAndGravity_{};
};

}  // namespace cloth
