#include "render/gl/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cloth/error.hpp>
#include <cmath>
#include <glm/vec4.hpp>

namespace cloth {
namespace {

constexpr GLint kMostSamples = 8;

void attachStorage(const GlRenderbuffer& buffer, GLenum attachment, GLenum format, glm::ivec2 size,
                   int samples) {
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

void copyPixels(GLuint from, glm::ivec2 fromSize, GLuint to, glm::ivec2 size) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, fromSize.x, fromSize.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                    fromSize == size ? GL_NEAREST : GL_LINEAR);
}

/// Solves seen = alpha * own + (1 - alpha) * background for the pixel's own colour, which is what a PNG
/// holds.
void removeBackground(std::uint8_t* pixel, glm::vec3 background) {
  const auto alpha = static_cast<float>(pixel[3]);
  for (int channel = 0; channel < 3; ++channel) {
    const float own =
        (static_cast<float>(pixel[channel]) - (255 - alpha) * background[channel]) * 255 / alpha;
    pixel[channel] = static_cast<std::uint8_t>(std::lround(std::clamp(own, 0.0F, 255.0F)));
  }
}

}  // namespace

void Canvas::allocate(glm::ivec2 size) {
  const auto holds = [&](int samples, int fineness) {
    drawnSize_ = fineness * size;
    glGetError();
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_);
    attachStorage(pixels_, GL_COLOR_ATTACHMENT0, GL_RGBA8, size, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_);
    attachStorage(samples_, GL_COLOR_ATTACHMENT0, GL_RGBA8, drawnSize_, samples);
    attachStorage(depths_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, drawnSize_, samples);
    return glGetError() == GL_NO_ERROR && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
  };
  GLint samples = 0;
  glGetIntegerv(GL_MAX_SAMPLES, &samples);
  // Without multisampling, a picture of twice the size is shrunk. Failing that, jagged edges beat no picture.
  if (!(samples > 1 && holds(std::min(samples, kMostSamples), 1)) && !holds(0, 2) && !holds(0, 1)) {
    throw SystemError(
        fmt::format("the graphics driver cannot draw a picture of {}x{} pixels", size.x, size.y));
  }
  size_ = size;
}

glm::ivec2 Canvas::resize(glm::ivec2 size) {
  if (size != size_) allocate(size);
  return drawnSize_;
}

void Canvas::begin() {
  glBindFramebuffer(GL_FRAMEBUFFER, sampled_);
  glViewport(0, 0, drawnSize_.x, drawnSize_.y);
}

void Canvas::end() {
  glm::vec4 cleared;
  glGetFloatv(GL_COLOR_CLEAR_VALUE, &cleared.x);
  background_ = cleared;
  copyPixels(sampled_, drawnSize_, resolved_, size_);
}

Image Canvas::read(Backdrop backdrop) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_);
  const std::ptrdiff_t row = 4 * static_cast<std::ptrdiff_t>(size_.x);
  Image image{size_.x, size_.y, std::vector<std::uint8_t>(row * size_.y)};
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  // OpenGL's first row is the bottom one.
  for (int y = 0; y < size_.y / 2; ++y) {
    const auto top = image.pixels.begin() + y * row;
    std::swap_ranges(top, top + row, image.pixels.end() - (y + 1) * row);
  }
  for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
    std::uint8_t* pixel = &image.pixels[at];
    if (backdrop == Backdrop::Opaque) pixel[3] = 255;
    if (pixel[3] != 255 && pixel[3] != 0) removeBackground(pixel, background_);
  }
  return image;
}

void Canvas::present() const { copyPixels(resolved_, size_, 0, size_); }

}  // namespace cloth
