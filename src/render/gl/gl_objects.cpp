#include "render/gl/gl_objects.hpp"

#include <cloth/error.hpp>

namespace cloth {
namespace {

/// OpenGL takes offsets into buffers as pointers.
const void* bufferOffset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

void bindAttribute(GLuint location, const GlBuffer& buffer, int floats, int stride, std::size_t offset) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, bufferOffset(offset));
  glEnableVertexAttribArray(location);
}

void drawIndexed(GLenum mode, const GlBuffer& indices, DrawRange range) {
  if (range.count == 0) return;
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
  glDrawElements(mode, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                 bufferOffset(range.first * sizeof(GLuint)));
}

void fillTexture(const GlTexture& texture, glm::ivec2 size, const void* pixels, GLint wrap) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  setWrap(texture, wrap);
}

void setWrap(const GlTexture& texture, GLint wrap) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

void loadOpenGl(GLADloadfunc findFunction) {
  if (gladLoadGL(findFunction) < GLAD_MAKE_VERSION(3, 3)) {
    throw SystemError("the graphics driver does not offer OpenGL 3.3");
  }
}

}  // namespace cloth
