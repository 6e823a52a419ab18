#include "scene/obstacle_solid.hpp"

namespace cloth {
namespace {

struct SolidOf {
  double scale;

  template <typename Result, typename Rod>
  Result rod(const Rod& shape) const {
    const double length = glm::distance(shape.from, shape.to);
    return {length > 0 ? (shape.to - shape.from) / length : glm::dvec3(0, 1, 0), scale * length / 2,
            scale * shape.radius};
  }
  Solid operator()(const Sphere& sphere) const { return RoundSolid{{1, 0, 0}, 0, scale * sphere.radius}; }
  Solid operator()(const Plane& plane) const { return HalfSpace{glm::normalize(plane.normal)}; }
  Solid operator()(const Box& box) const { return BoxSolid{scale * box.edges / 2.0}; }
  Solid operator()(const Capsule& capsule) const { return rod<RoundSolid>(capsule); }
  Solid operator()(const Cylinder& cylinder) const { return rod<CylinderSolid>(cylinder); }
  Solid operator()(const Mesh& /*mesh*/) const { return BoxSolid{glm::dvec3(0)}; }
};

}  // namespace

Solid solidOf(const Obstacle& obstacle) { return std::visit(SolidOf{obstacle.scale}, obstacle.shape); }

}  // namespace cloth
