#include "render/passes/shadow_map.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "render/gl/programs.hpp"

namespace cloth {

ShadowMap::ShadowMap() {
  glBindTexture(GL_TEXTURE_2D, depths_);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
    glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    glSamplerParameteri(comparing_, filter, GL_LINEAR);
  }
  // The outermost texels stay empty, so all that lies beyond them is lit.
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(comparing_, axis, GL_CLAMP_TO_EDGE);
  }
  glSamplerParameteri(comparing_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

int ShadowMap::sideFor(glm::ivec2 pictureSize) { return std::clamp(pictureSize.y / 256 * 512, 512, 4096); }

void ShadowMap::begin(glm::ivec2 pictureSize) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  if (side_ != sideFor(pictureSize)) {
    side_ = sideFor(pictureSize);
    glBindTexture(GL_TEXTURE_2D, depths_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, side_, side_, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  }
  glViewport(0, 0, side_, side_);
  glClear(GL_DEPTH_BUFFER_BIT);
  glScissor(1, 1, side_ - 2, side_ - 2);
  glEnable(GL_SCISSOR_TEST);
  // What lies between the cube and the light still casts its shadow.
  glEnable(GL_DEPTH_CLAMP);
}

void ShadowMap::end() const {
  glDisable(GL_DEPTH_CLAMP);
  glDisable(GL_SCISSOR_TEST);
  bindTexture(TextureUnit::ShadowDepth, depths_);
  bindTexture(TextureUnit::ShadowTest, depths_);
  glBindSampler(static_cast<GLuint>(TextureUnit::ShadowTest), comparing_);
}

glm::mat4 ShadowMap::worldToShadow(const Bounds& casters, const View& view) {
  const float inView = 0.8F * view.camera.distance;
  const bool fits = radiusOf(casters) > 0 && radiusOf(casters) < inView;
  const glm::vec3 centre = fits ? casters.centre() : view.camera.target;
  const float side = 2.1F * (fits ? radiusOf(casters) : inView);
  const glm::mat4 toCube =
      glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(1, 1, -1) / side);
  return glm::translate(toCube * glm::mat4_cast(glm::conjugate(levelOrientation(view.toLight))), -centre);
}

}  // namespace cloth
