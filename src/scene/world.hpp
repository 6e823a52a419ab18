#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>

namespace cloth {

/// In the order in which the viewer cycles through them.
enum class Movement { Null, Euler, Midpoint, RungeKutta, Rk45, Verlet, Implicit, Fast };

/// Whether `Adaptive` changes what this movement does: rk45 and fast have their own control.
constexpr bool takesAdaptive(Movement movement) {
  return movement != Movement::Rk45 && movement != Movement::Fast;
}

enum class Shading { Phong, Diffuse, Fabric, Normals, Strain };

struct Viewpoint {
  glm::dvec3 eye{0};
  glm::dvec3 target{0};
  bool operator==(const Viewpoint&) const = default;
};

/// The attributes that all sheets share.
struct World {
  std::optional<double> stepMilliseconds = 20;  ///< none: real time
  double timeStep = 0.02;
  glm::dvec3 gravity{0, -20, 0};
  double drag = 0.2;
  glm::dvec3 windDirection{1, 0, 0};
  double windPower = 0;
  Movement movement = Movement::RungeKutta;
  bool adaptive = false;
  std::optional<int> substeps;  ///< none: auto
  int frames = 300;
  double tolerance = 0.001;
  double viscosity = 0;
  double air = 0;
  double gustPower = 0;
  double gustSize = 1;
  double blowAway = 0;
  double friction = 0;
  bool selfCollision = false;
  std::uint64_t seed = 0;
  bool blending = false;
  std::optional<glm::dvec4> background = glm::dvec4(0, 0, 0, 1);  ///< none: the studio backdrop
  Shading shading = Shading::Phong;
  std::optional<Viewpoint> camera;
  std::optional<glm::dvec3> light;
  bool operator==(const World&) const = default;
};

}  // namespace cloth
