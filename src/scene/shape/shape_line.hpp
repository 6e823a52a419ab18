#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <string>

#include "scene/asset.hpp"

namespace cloth {

struct PolygonMesh;

/// What a `Shape` line says. A `scale` or a `rotate` that is written settles any doubt, even if it does
/// nothing.
struct ShapeLine {
  Asset<PolygonMesh> file;
  std::string part = {};  ///< empty for the whole file
  std::optional<double> scale = {};
  std::optional<glm::dvec3> rotateDegrees = {};
  glm::dvec3 offset{0};
  bool operator==(const ShapeLine&) const = default;
};

}  // namespace cloth
