// How a frame is looked at. None of this is part of the scene, or changes how the cloth moves.
#pragma once

#include <array>

#include "render/camera/camera.hpp"

namespace cloth {

enum class ParticleStyle { None, Dots, Lines };
enum class ObstacleStyle { None, Wire, Solid };
inline constexpr std::array kParticleStyleNames{"none", "dots", "lines"};
inline constexpr std::array kObstacleStyleNames{"none", "wire", "solid"};

struct Display {
  bool surface = true;
  bool normals = false;
  bool grid = false;  ///< of the ground, with the axes
  ParticleStyle particles = ParticleStyle::None;
  ObstacleStyle obstacles = ObstacleStyle::Solid;
  bool operator==(const Display&) const = default;
};

struct View {
  Camera camera;
  glm::vec3 toLight{0, 1, 0};  ///< of unit length
  /// The height at which the studio backdrop takes shadows, in a scene with no floor of its own.
  std::optional<float> ground = {};
  Display display = {};
  bool operator==(const View&) const = default;
};

}  // namespace cloth
