// What acts on the cloth from outside during one step: gravity, drag and the wind.
#pragma once

#include "physics/model/model.hpp"

namespace cloth {

struct Surroundings {
  glm::vec3 gravity{0};
  float viscosity = 0;
  float dragRate = 0;  ///< 1/s, on the velocity along the normal
  float air = 0;
  bool windy = false;
  Field3 wind;  ///< at each particle, noise and gusts included; unused unless windy

  std::vector<float> pressures;  ///< by sheet

  bool needsNormals(int sheet) const { return dragRate > 0 || air > 0 || windy || pressures[sheet] != 0; }
  /// Draws this step's wind.
  void update(const World& world, const Model& model, const State& state);
};

/// The breeze at a place and time, for a power of 1.
glm::vec3 gustAt(const World& world, glm::dvec3 place, double time);

/// How fast the wind carries the eddies along.
glm::dvec3 gustVelocity(const World& world);

}  // namespace cloth
