// The shaders, which are built into the program and compiled when first used.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <map>
#include <string>
#include <string_view>

#include "render/gl/gl_objects.hpp"

namespace cloth {

/// Each of the shaders' samplers always reads the same unit.
enum class TextureUnit { ShadowDepth, ShadowTest, GroundShade, FrontTexture, BackTexture, Weave };

void bindTexture(TextureUnit unit, GLuint texture);

/// Sets the uniforms of the program in use. A name that it lacks is passed over.
class Uniforms {
 public:
  explicit Uniforms(GLuint program) : program_(program) {}

  void set(const char* name, bool value) const { glUniform1i(find(name), value ? 1 : 0); }
  void set(const char* name, float value) const { glUniform1f(find(name), value); }
  void set(const char* name, glm::vec2 value) const { glUniform2fv(find(name), 1, &value.x); }
  void set(const char* name, glm::vec3 value) const { glUniform3fv(find(name), 1, &value.x); }
  void set(const char* name, glm::vec4 value) const { glUniform4fv(find(name), 1, &value.x); }
  void set(const char* name, const glm::mat3& m) const {
    glUniformMatrix3fv(find(name), 1, GL_FALSE, &m[0].x);
  }
  void set(const char* name, const glm::mat4& m) const {
    glUniformMatrix4fv(find(name), 1, GL_FALSE, &m[0].x);
  }

 private:
  GLint find(const char* name) const { return glGetUniformLocation(program_, name); }

  GLuint program_;
};

class Programs {
 public:
  Programs() = default;
  ~Programs();
  Programs(const Programs&) = delete;
  Programs& operator=(const Programs&) = delete;

  /// Uses VERTEX.vert with FRAGMENT.frag. Variants are picked by macros and not by uniforms, because a
  /// software renderer runs both sides of every branch.
  Uniforms use(std::string_view vertex, std::string_view fragment,
               std::initializer_list<std::string_view> macros = {});

 private:
  std::map<std::string, GLuint> linked_;
};

}  // namespace cloth
