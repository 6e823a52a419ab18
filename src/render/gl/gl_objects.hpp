// OpenGL objects that free themselves. All need their context to be current, to the end.
#pragma once

#include <glad/gl.h>

#include <glm/vec2.hpp>
#include <span>

namespace cloth {

template <auto* Create, auto* Destroy>
class GlName {
 public:
  GlName() { (*Create)(1, &name_); }
  ~GlName() { (*Destroy)(1, &name_); }
  GlName(const GlName&) = delete;
  GlName& operator=(const GlName&) = delete;
  operator GLuint() const { return name_; }

 private:
  GLuint name_ = 0;
};

using GlBuffer = GlName<&glGenBuffers, &glDeleteBuffers>;
using GlTexture = GlName<&glGenTextures, &glDeleteTextures>;
using GlSampler = GlName<&glGenSamplers, &glDeleteSamplers>;
using GlVertexArray = GlName<&glGenVertexArrays, &glDeleteVertexArrays>;
using GlFramebuffer = GlName<&glGenFramebuffers, &glDeleteFramebuffers>;
using GlRenderbuffer = GlName<&glGenRenderbuffers, &glDeleteRenderbuffers>;

/// Replaces the buffer's contents. It goes through a binding point that no vertex array remembers.
template <typename Range>
void upload(const GlBuffer& buffer, const Range& items, GLenum usage = GL_STREAM_DRAW) {
  const auto bytes = std::as_bytes(std::span(items));
  glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
  glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

/// Feeds an attribute of the bound vertex array with floats. A stride of 0 is tightly packed.
void bindAttribute(GLuint location, const GlBuffer& buffer, int floats, int stride = 0,
                   std::size_t offset = 0);

/// A stretch of a buffer of 32-bit indices, or of vertices.
struct DrawRange {
  std::size_t first = 0;
  std::size_t count = 0;
};

void drawIndexed(GLenum mode, const GlBuffer& indices, DrawRange range);

/// Uploads RGBA pixels, with mipmaps.
void fillTexture(const GlTexture& texture, glm::ivec2 size, const void* pixels, GLint wrap);
void setWrap(const GlTexture& texture, GLint wrap);

/// Loads OpenGL's functions for the current context. Throws SystemError if it is older than 3.3.
void loadOpenGl(GLADloadfunc findFunction);

}  // namespace cloth
