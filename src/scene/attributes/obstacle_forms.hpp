// How obstacles are written. The parser, the printer, the checks and the reference manual read these tables.
#pragma once

#include "scene/attributes.hpp"

namespace cloth {

struct ShapeForm {
  std::string_view name;
  std::vector<Value> values;  ///< none for `Mesh`, which takes a path
  std::string_view help;
  Shape (*make)(const std::vector<double>& numbers);
};

/// A word that may follow the shape, such as `spin x y z`.
struct ObstacleOption {
  std::string_view name;
  std::vector<Value> values;
  std::string_view help;
  std::vector<double> (*read)(const Obstacle&);  ///< nothing, if it is not set
  void (*write)(Obstacle&, const std::vector<double>& numbers);
};

std::span<const ShapeForm> shapeForms();
std::span<const ObstacleOption> obstacleOptions();

/// The form that writes a shape, and the numbers that it takes.
struct WrittenShape {
  const ShapeForm& form;
  std::vector<double> numbers;
};
WrittenShape writtenShape(const Shape& shape);

/// 0 for any shape but a mesh.
std::int64_t triangleCount(const Obstacle& obstacle);

}  // namespace cloth
