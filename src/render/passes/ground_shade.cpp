#include "render/passes/ground_shade.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "render/camera/camera.hpp"

namespace cloth {
namespace {

constexpr int kGroundSide = 192;

void drawIntoGround(const GlFramebuffer& target) {
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  glViewport(0, 0, kGroundSide, kGroundSide);
}

void attachGround(const GlFramebuffer& target, const GlTexture& texture) {
  fillTexture(texture, glm::ivec2(kGroundSide), nullptr, GL_CLAMP_TO_BORDER);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

}  // namespace

GroundShade::GroundShade() {
  attachGround(sharpTarget_, sharp_);
  attachGround(blurredTarget_, blurred_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

Uniforms GroundShade::begin(Programs& programs) {
  drawIntoGround(sharpTarget_);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_BLEND);
  glBlendEquation(GL_MAX);
  return programs.use("ground", "ground");
}

void GroundShade::beginBlur() {
  glBlendEquation(GL_FUNC_ADD);
  glDisable(GL_BLEND);
  drawIntoGround(blurredTarget_);
  glBindTexture(GL_TEXTURE_2D, sharp_);
  glGenerateMipmap(GL_TEXTURE_2D);
  bindTexture(TextureUnit::GroundShade, sharp_);
}

void GroundShade::end() const { bindTexture(TextureUnit::GroundShade, blurred_); }

glm::mat4 GroundShade::worldToGround(const Plane& ground, const Bounds& casters) {
  if (!(radiusOf(casters) > 0)) return glm::mat4(0);
  const glm::vec3 normal = directionOf(ground.normal, {0, 1, 0});
  const glm::vec3 foot =
      casters.centre() - normal * glm::dot(casters.centre() - glm::vec3(ground.point), normal);
  const glm::mat4 toUnit =
      glm::scale(glm::translate(glm::mat4(1), {0.5F, 0.5F, 0}), glm::vec3(1 / (2.8F * radiusOf(casters))));
  return glm::translate(toUnit * glm::mat4_cast(glm::conjugate(levelOrientation(normal))), -foot);
}

}  // namespace cloth
