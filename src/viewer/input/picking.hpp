// From the screen to the cloth.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/particle_lines.hpp"
#include "render/camera/camera.hpp"
#include "viewer/arrange/item.hpp"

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
  /// The nearest sheet or obstacle under the pixel.
  std::optional<Item> item(glm::vec2 pixel) const;
  /// The particles within a rectangle of the screen, in every layer.
  std::vector<int> inBox(glm::vec2 corner, glm::vec2 oppositeCorner) const;
  /// Those within a ball about the cloth under the pixel, whose radius is so many pixels there.
  std::vector<int> underBrush(glm::vec2 pixel, float radius) const;
  /// On screen, to the line through these vertices, if that is within reach.
  std::optional<float> distanceTo(std::span<const int> path, glm::vec2 pixel) const;
  /// Which of them is nearest on screen, however far that is.
  int nearestEntry(std::span<const int> path, glm::vec2 pixel) const;
  /// A Cut through each link that the trail crosses on screen, in every layer.
  std::vector<Edit> cutsAlong(std::span<const glm::vec2> trail) const;

 private:
  std::optional<Pick> face(const Ray& ray) const;
  std::optional<Pick> nearestOf(std::span<const int> particles, glm::vec2 pixel) const;
  /// One that is behind the eye lies far off the screen.
  std::vector<glm::vec2> pixelsOf(std::span<const int> vertices) const;

  const Frame& frame_;
  Camera camera_;
  glm::vec2 viewport_;
  Projector project_;
  float pickRadius_;
};

float distanceToPath(glm::vec2 point, std::span<const glm::vec2> path);

}  // namespace cloth
