// Signed distances to the convex shapes, each centred on the origin.
#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <variant>

namespace cloth {

/// The nearest part of a surface, as seen from a point.
struct Nearest {
  double distance = 0;  ///< negative inside
  glm::dvec3 normal{0, 1, 0};
};

/// A unit vector square to `axis`, as near to straight up as can be.
inline glm::dvec3 squareTo(glm::dvec3 axis) {
  const glm::dvec3 hint = std::abs(axis.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0);
  return glm::normalize(hint - axis * glm::dot(hint, axis));
}

struct HalfSpace {
  glm::dvec3 normal;
  Nearest nearest(glm::dvec3 point) const { return {glm::dot(point, normal), normal}; }
};

/// A capsule, or with no length a sphere.
struct RoundSolid {
  glm::dvec3 axis;
  double halfLength;
  double radius;

  Nearest nearest(glm::dvec3 point) const {
    const glm::dvec3 out = point - axis * glm::clamp(glm::dot(point, axis), -halfLength, halfLength);
    const double length = glm::length(out);
    return {length - radius, length > 0 ? out * (1 / length) : squareTo(axis)};
  }
};

struct BoxSolid {
  glm::dvec3 half;
  glm::dvec3 centre{0};

  Nearest nearest(glm::dvec3 point) const {
    point -= centre;
    const glm::dvec3 out = point - glm::clamp(point, -half, half);
    if (const double length = glm::length(out); length > 0) return {length, out * (1 / length)};
    const glm::dvec3 beyond = glm::abs(point) - half;
    const int axis = beyond.y >= beyond.x && beyond.y >= beyond.z ? 1 : beyond.x >= beyond.z ? 0 : 2;
    Nearest face{beyond[axis], glm::dvec3(0)};
    face.normal[axis] = point[axis] < 0 ? -1 : 1;
    return face;
  }
};

struct CylinderSolid {
  glm::dvec3 axis;
  double halfLength;
  double radius;

  Nearest nearest(glm::dvec3 point) const {
    const double height = glm::dot(point, axis);
    const Nearest cap{std::abs(height) - halfLength, height < 0 ? -axis : axis};
    const Nearest side = RoundSolid{axis, 0, radius}.nearest(point - axis * height);
    if (cap.distance <= 0 || side.distance <= 0) return cap.distance > side.distance ? cap : side;
    const glm::dvec3 out = cap.normal * cap.distance + side.normal * side.distance;
    const double length = glm::length(out);
    return {length, out * (1 / length)};
  }
};

using Solid = std::variant<HalfSpace, RoundSolid, BoxSolid, CylinderSolid>;

inline Nearest nearestOn(const Solid& solid, glm::dvec3 point) {
  return std::visit([&](const auto& shape) { return shape.nearest(point); }, solid);
}

}  // namespace cloth
