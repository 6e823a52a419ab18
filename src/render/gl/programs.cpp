#include "render/gl/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cloth/error.hpp>

#include "core/embedded_file.hpp"

namespace cloth {

std::span<const EmbeddedFile> shaderFiles();

namespace {

constexpr std::array kSamplerNames{"shadowDepth",  "shadowTest",  "groundShade",
                                   "frontTexture", "backTexture", "weave"};

std::string shaderText(std::string_view name) {
  return std::string(std::ranges::find(shaderFiles(), name, &EmbeddedFile::name)->bytes);
}

void attachShader(GLuint program, GLenum kind, const std::string& preamble, const std::string& file) {
  const std::string text = preamble + "#line 1\n" + shaderText(file);
  const char* start = text.c_str();
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &start, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // it lives while attached
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_TRUE) return;
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  throw SystemError(fmt::format("the graphics driver cannot compile {}: {}", file, log.data()));
}

GLuint linkProgram(std::string_view vertex, std::string_view fragment, const std::string& defines) {
  const std::string preamble = "#version 330 core\n" + defines + shaderText("stage.glsl");
  const GLuint program = glCreateProgram();
  attachShader(program, GL_VERTEX_SHADER, preamble, fmt::format("{}.vert", vertex));
  attachShader(program, GL_FRAGMENT_SHADER, preamble + shaderText("lighting.glsl"),
               fmt::format("{}.frag", fragment));
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked != GL_TRUE) {
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw SystemError(fmt::format("the graphics driver cannot link {}.frag: {}", fragment, log.data()));
  }
  glUseProgram(program);
  for (std::size_t unit = 0; unit < kSamplerNames.size(); ++unit) {
    glUniform1i(glGetUniformLocation(program, kSamplerNames[unit]), static_cast<GLint>(unit));
  }
  return program;
}

}  // namespace

void bindTexture(TextureUnit unit, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture);
  // Filling a texture binds it, which must not disturb a unit that is in use.
  glActiveTexture(GL_TEXTURE0 + kSamplerNames.size());
}

Programs::~Programs() {
  for (const auto& [key, program] : linked_) glDeleteProgram(program);
}

Uniforms Programs::use(std::string_view vertex, std::string_view fragment,
                       std::initializer_list<std::string_view> macros) {
  std::string defines;
  for (const std::string_view macro : macros) defines += fmt::format("#define {}\n", macro);
  const std::string key = fmt::format("{} {} {}", vertex, fragment, defines);
  auto found = linked_.find(key);
  if (found == linked_.end()) found = linked_.emplace(key, linkProgram(vertex, fragment, defines)).first;
  glUseProgram(found->second);
  return Uniforms(found->second);
}

}  // namespace cloth
