#include "scene/attributes/obstacle_forms.hpp"

#include <algorithm>

#include "scene/attributes/packing.hpp"
#include "scene/attributes/value_kinds.hpp"

namespace cloth {
namespace {

using Numbers = std::vector<double>;

/// A shape's members, in the order of its line.
template <typename Solid>
auto membersOf(Solid& shape) {
  if constexpr (requires { shape.from; }) {
    return std::tie(shape.from, shape.to, shape.radius);
  } else if constexpr (requires { shape.normal; }) {
    return std::tie(shape.point, shape.normal);
  } else if constexpr (requires { shape.edges; }) {
    return std::tie(shape.centre, shape.edges);
  } else if constexpr (requires { shape.radius; }) {
    return std::tie(shape.centre, shape.radius);
  } else {
    return std::tie();
  }
}

template <typename Solid>
Shape makeSolid(const Numbers& numbers) {
  Solid shape;
  unpack(numbers, membersOf(shape));
  return shape;
}

Shape makeFloor(const Numbers& numbers) { return Plane{{0, numbers.at(0), 0}, {0, 1, 0}}; }

Shape makePole(const Numbers& numbers) {
  Shape shape = makeSolid<Capsule>(numbers);
  std::get<Capsule>(shape).isPole = true;
  return shape;
}

template <auto Member>
ObstacleOption plainOption(std::string_view name, std::vector<Value> list, std::string_view help) {
  return {name, std::move(list), help,
          [](const Obstacle& obstacle) {
            return obstacle.*Member == Obstacle{}.*Member ? Numbers{} : packed(obstacle.*Member);
          },
          [](Obstacle& obstacle, const Numbers& numbers) { unpack(numbers, obstacle.*Member); }};
}

std::vector<ShapeForm> allShapeForms() {
  using namespace values;
  const Value radius = positive("r", "m", 0.01, 100);
  const std::vector<Value> rod = joined(reals({"x0", "y0", "z0", "x1", "y1", "z1"}, "m"), {radius});
  const auto edge = [](Text name) { return positive(name, "m", 0.01, 100); };
  return {
      {"Sphere", joined(reals({"x", "y", "z"}, "m"), {radius}), "Centre and radius.", makeSolid<Sphere>},
      {"Floor", reals({"y"}, "m"), "Solid below this height.", makeFloor},
      {"Plane", reals({"px", "py", "pz", "nx", "ny", "nz"}, "m"), "A point and a normal; solid behind it.",
       makeSolid<Plane>},
      {"Box", joined(reals({"cx", "cy", "cz"}, "m"), {edge("sx"), edge("sy"), edge("sz")}),
       "Centre and full edge lengths.", makeSolid<Box>},
      {"Capsule", rod, "Two ends and a radius, with round caps.", makeSolid<Capsule>},
      {"Cylinder", rod, "Two ends and a radius, with flat caps.", makeSolid<Cylinder>},
      {"Pole", rod, "A capsule along which the pins within a spacing of it slide when one is dragged.",
       makePole},
      {"Mesh", {}, "An OBJ, STL, PLY, glTF, FBX or Collada file, open or closed.", makeSolid<Mesh>},
  };
}

std::vector<ObstacleOption> allObstacleOptions() {
  using namespace values;
  const auto xyz = [](Text unit) { return reals({"x", "y", "z"}, unit); };
  return {
      {"friction",
       {nonNegative("mu", "", 0, 2)},
       "Replaces the world's Friction.",
       [](const Obstacle& obstacle) { return obstacle.friction ? Numbers{*obstacle.friction} : Numbers{}; },
       [](Obstacle& obstacle, const Numbers& numbers) { obstacle.friction = numbers.at(0); }},
      plainOption<&Obstacle::velocity>("velocity", xyz("m/s"), "Moves it steadily."),
      plainOption<&Obstacle::spin>("spin", xyz("rad/s"), "Turns it steadily."),
      plainOption<&Obstacle::scale>("scale", {positive("s", "", 0.01, 100)},
                                    "Applied first, about its centre or the mesh's origin."),
      plainOption<&Obstacle::rotateDegrees>("rotate", xyz("degrees"),
                                            "Applied next: about x, then y, then z."),
      plainOption<&Obstacle::offset>("offset", xyz("m"), "Applied last."),
      {"color",
       {fraction("r"), fraction("g"), fraction("b")},
       "Paints it, in place of a mesh's own colours.",
       [](const Obstacle& obstacle) { return obstacle.color ? packed(*obstacle.color) : Numbers{}; },
       [](Obstacle& obstacle, const Numbers& numbers) { obstacle.color = unpacked<glm::dvec3>(numbers); }},
  };
}

}  // namespace

std::span<const ShapeForm> shapeForms() {
  static const std::vector<ShapeForm> forms = allShapeForms();
  return forms;
}

std::span<const ObstacleOption> obstacleOptions() {
  static const std::vector<ObstacleOption> options = allObstacleOptions();
  return options;
}

WrittenShape writtenShape(const Shape& shape) {
  constexpr std::array<std::string_view, std::variant_size_v<Shape>> kNames{"Sphere",  "Plane",    "Box",
                                                                            "Capsule", "Cylinder", "Mesh"};
  std::string_view name = kNames.at(shape.index());
  Numbers numbers = std::visit([](const auto& solid) { return packed(membersOf(solid)); }, shape);
  if (const auto* capsule = std::get_if<Capsule>(&shape); capsule && capsule->isPole) name = "Pole";
  if (const auto* plane = std::get_if<Plane>(&shape); plane && shape == makeFloor({plane->point.y})) {
    name = "Floor";
    numbers = {plane->point.y};
  }
  const std::span forms = shapeForms();
  return {*std::ranges::find(forms, name, &ShapeForm::name), std::move(numbers)};
}

std::string_view nameOf(const Obstacle& obstacle) { return writtenShape(obstacle.shape).form.name; }

std::int64_t triangleCount(const Obstacle& obstacle) {
  const auto* mesh = std::get_if<Mesh>(&obstacle.shape);
  return mesh && mesh->content ? std::ssize(mesh->content->triangles) : 0;
}

}  // namespace cloth
