// glm's noise is five times as fast where it is inlined, and has the newer instructions for rounding.
#include <glm/gtc/noise.hpp>

#include "core/random.hpp"
#include "physics/constants.hpp"
#include "physics/forces/surroundings.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/forces/gust_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cloth::HWY_NAMESPACE {

HWY_FLATTEN glm::vec3 sampleGust(const World& world, glm::dvec3 place, double time) {
  constexpr double kNoisePeriod = 289;  // of glm::perlin, which is exact only for small arguments
  const RandomStream shifts(world.seed, RandomStream::kGusts);
  glm::vec3 gust;
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dvec3 shifted = place / world.gustSize + glm::dvec3(shifts(axis)) * kNoisePeriod;
    gust[axis] = glm::perlin(glm::vec4(glm::mod(glm::dvec4(shifted, time / kEddyLifetime), kNoisePeriod)));
  }
  return gust;
}

}  // namespace cloth::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cloth {

HWY_EXPORT(sampleGust);

glm::vec3 gustAt(const World& world, glm::dvec3 place, double time) {
  return HWY_DYNAMIC_DISPATCH(sampleGust)(world, place, time);
}

}  // namespace cloth
#endif
