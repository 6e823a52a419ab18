#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <string>

#include "scene/asset.hpp"

namespace cloth {

struct Pattern;
struct PolygonMesh;

enum class SheetKind { Grid, Shape, Pattern };

/// What a `Shape` or a `Pattern` line says. A `scale` or a `rotate` that is written settles any doubt, even
/// if it does nothing.
struct ShapeLine {
  Asset<PolygonMesh> file;
  std::string part = {};  ///< empty for the whole file
  std::optional<double> scale = {};
  std::optional<glm::dvec3> rotateDegrees = {};
  glm::dvec3 offset{0};
  Asset<Pattern> pattern = {};  ///< in place of `file`

  bool isPattern() const { return pattern.content != nullptr; }
  SheetKind kind() const { return isPattern() ? SheetKind::Pattern : SheetKind::Shape; }
  const AssetPath& path() const { return isPattern() ? pattern.path : file.path; }
  const char* keyword() const { return isPattern() ? "Pattern" : "Shape"; }
  bool operator==(const ShapeLine&) const = default;
};

}  // namespace cloth
