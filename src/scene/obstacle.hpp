#pragma once

#include <optional>
#include <variant>

#include "scene/mesh_obstacle.hpp"
#include "scene/sheet.hpp"

namespace cloth {

struct Sphere {
  glm::dvec3 centre{0};
  double radius = 1;
  bool operator==(const Sphere&) const = default;
};

/// Solid behind its normal, which need not be of unit length. A `Floor` is one.
struct Plane {
  glm::dvec3 point{0};
  glm::dvec3 normal{0, 1, 0};
  bool operator==(const Plane&) const = default;
};

struct Box {
  glm::dvec3 centre{0};
  glm::dvec3 edges{1};
  bool operator==(const Box&) const = default;
};

struct Capsule {
  glm::dvec3 from{0};
  glm::dvec3 to{0, 1, 0};
  double radius = 1;
  bool isPole = false;  ///< pins near a pole slide along it when dragged
  bool operator==(const Capsule&) const = default;
};

struct Cylinder {
  glm::dvec3 from{0};
  glm::dvec3 to{0, 1, 0};
  double radius = 1;
  bool operator==(const Cylinder&) const = default;
};

using Shape = std::variant<Sphere, Plane, Box, Capsule, Cylinder, Mesh>;

struct Obstacle {
  Shape shape;
  std::optional<double> friction;  ///< replaces the world's
  glm::dvec3 velocity{0};
  glm::dvec3 spin{0};
  double scale = 1;
  glm::dvec3 rotateDegrees{0};
  glm::dvec3 offset{0};
  std::optional<glm::dvec3> color = {};  ///< replaces a mesh's own
  glm::dvec3 place{0};                   ///< the further offset that `Place` sets
  glm::dvec3 turnDegrees{0};             ///< the further rotation that `Turn` sets
  bool removed = false;                  ///< it stays in the list, so that the others keep their numbers
  bool operator==(const Obstacle&) const = default;
};

}  // namespace cloth
