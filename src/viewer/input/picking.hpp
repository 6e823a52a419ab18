// From the screen to the cloth.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/particle_lines.hpp"
#include "render/camera/camera.hpp"

namespace cloth {

struct Pick {
  int particle = 0;  ///< the nearest
  SurfacePoint point;
};

class Picker {
 public:
  /// `pickRadius` is how near on screen the pointer must come to a particle that it is not over.
  Picker(const Frame& frame, const Camera& camera, glm::vec2 viewport, float pickRadius)
      : frame_(frame),
        camera_(camera),
        viewport_(viewport),
        project_(camera, viewport),
        pickRadius_(pickRadius) {}

  /// The nearest cloth under the pixel; failing that, an edge or a thread beside it.
  std::optional<Pick> cloth(glm::vec2 pixel) const;
  std::optional<Pick> pin(glm::vec2 pixel) const;
  /// A Cut through each link that the trail crosses on screen, in every layer.
  std::vector<Edit> cutsAlong(std::span<const glm::vec2> trail) const;

 private:
  std::optional<Pick> face(const Ray& ray) const;
  std::optional<Pick> nearestOf(std::span<const int> particles, glm::vec2 pixel) const;

  const Frame& frame_;
  Camera camera_;
  glm::vec2 viewport_;
  Projector project_;
  float pickRadius_;
};

/// The pins that slide together along a pole.
struct PoleSlide {
  std::vector<int> pins;
  glm::vec3 direction{0};
  float least = 0;  ///< how far they can go, either way, before one runs off the end
  float most = 0;
};

/// Nothing if the pin is not within an edge's length of a pole.
std::optional<PoleSlide> findPoleSlide(const Frame& frame, int pin);

}  // namespace cloth
