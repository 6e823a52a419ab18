#include "render/passes/cloth_painter.hpp"

#include <algorithm>
#include <array>

#include "render/passes/depth_sort.hpp"
#include "render/passes/weave.hpp"

namespace cloth {
namespace {

/// In the order of Shading.
constexpr std::array<std::string_view, 5> kShadingMacros{"PHONG", "DIFFUSE", "FABRIC", "NORMALS", "STRAIN"};
/// A sheet has burst when one triangle in so many has a side of so many edges' length.
constexpr int kBurstRatio = 30;
constexpr int kBurstSamples = 1000;

/// Whether a sheet is blowing up, so that its triangles would only fill the picture hundreds of times over.
bool hasBurst(const Frame& frame, std::size_t sheet) {
  const std::vector<Triangle>& triangles = (*frame.topology->tessellation)[sheet].triangles;
  const double longest = kBurstRatio * frame.layout().sheets[sheet].longEdge();
  const std::ptrdiff_t stride = (std::ssize(triangles) / kBurstSamples) | 1;
  int overlong = 0;
  for (std::ptrdiff_t sample = 0; sample * stride < std::ssize(triangles); ++sample) {
    const auto corner = [&](std::ptrdiff_t k) { return frame.positions[triangles[sample * stride][k % 3]]; };
    if (glm::distance(corner(sample), corner(sample + 1)) > longest) ++overlong;
  }
  return overlong > std::max<std::ptrdiff_t>(std::ssize(triangles) / stride / kBurstRatio, 10);
}

}  // namespace

glm::vec3 inkOn(const World& world) {
  const bool dark = world.background && glm::dot(glm::dvec3(*world.background), {0.3, 0.6, 0.1}) < 0.5;
  return glm::vec3(dark ? 0.92F : 0.12F);
}

void ClothPainter::update(const Frame& frame) {
  scene_ = frame.scene;
  burst_.resize(scene_->sheets.size());
  for (std::size_t sheet = 0; sheet < burst_.size(); ++sheet) burst_[sheet] = hasBurst(frame, sheet);
  buffers_.update(frame);
  textures_.dropUnused();
}

void ClothPainter::drawShape(const Uniforms& uniforms) const {
  uniforms.set("model", glm::mat4(1));
  for (std::size_t k = 0; k < scene_->sheets.size(); ++k) {
    if (!burst_[k]) buffers_.draw(GL_TRIANGLES, buffers_.ranges(k).triangles);
  }
}

Uniforms ClothPainter::useSheet(std::size_t sheet) {
  const Sheet& cloth = scene_->sheets[sheet];
  const Appearance& look = cloth.appearance;
  const auto& front = look.frontTexture.content ? look.frontTexture.content : look.texture.content;
  const auto& back = look.backTexture.content ? look.backTexture.content : look.texture.content;
  const Shading shading = scene_->world.shading;
  const Uniforms uniforms = programs_.use(
      "cloth", "cloth", {kShadingMacros[static_cast<int>(shading)], front || back ? "TEXTURED" : "PLAIN"});

  const auto colour = [&](glm::vec4 rgba) {
    return scene_->world.blending ? rgba : glm::vec4(glm::vec3(rgba), 1);
  };
  const Material& material = look.material;
  uniforms.set("threads", false);
  uniforms.set("lift", static_cast<float>(0.15 * layoutOf(sheet).shortEdge()));
  uniforms.set("frontColour", colour(look.front));
  uniforms.set("backColour", colour(look.back));
  uniforms.set("stripes", glm::vec4(look.stripeColor, look.stripes));
  uniforms.set("material",
               glm::vec4(material.ambient, material.diffuse, material.specular, material.shininess));
  if (front || back) {
    const GLint wrap = layoutOf(sheet).tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    bindTexture(TextureUnit::FrontTexture, textures_.image(front, wrap));
    bindTexture(TextureUnit::BackTexture, textures_.image(back, wrap));
    uniforms.set("backReadsFromBehind", look.backTexture.content != nullptr);
  }
  if (shading == Shading::Fabric) {
    const Finish finish = finishOf(lookOf(cloth));
    bindTexture(TextureUnit::Weave, textures_.weave(lookOf(cloth)));
    uniforms.set("weaveRepeats", weaveRepeats(cloth, layoutOf(sheet)));
    uniforms.set("finish", glm::vec4(finish.gloss, finish.tightness, finish.sheen, finish.translucency));
  }
  return uniforms;
}

void ClothPainter::drawSurface(const Camera& camera) {
  const bool blending = scene_->world.blending;
  if (blending) glEnable(GL_BLEND);
  for (std::size_t sheet = 0; sheet < scene_->sheets.size(); ++sheet) {
    if (burst_[sheet]) continue;
    const Uniforms uniforms = useSheet(sheet);
    if (!blending) buffers_.draw(GL_TRIANGLES, buffers_.ranges(sheet).triangles);
    uniforms.set("threads", true);
    buffers_.draw(GL_LINES, buffers_.ranges(sheet).strands);
    buffers_.drawFraying(sheet);
  }
  if (blending) drawSorted(camera);
  glDisable(GL_BLEND);
}

void ClothPainter::drawSorted(const Camera& camera) {
  const std::vector<TriangleRun> runs = sortByDepth(buffers_.surface(), camera.back(), sorted_);
  upload(sortedBuffer_, sorted_);
  std::size_t first = 0;
  for (const TriangleRun& run : runs) {
    useSheet(run.sheet);
    if (!burst_[run.sheet]) buffers_.draw(GL_TRIANGLES, sortedBuffer_, {3 * first, 3 * run.count});
    first += run.count;
  }
}

void ClothPainter::useMarks(GLenum mode, glm::vec3 ink, double size) {
  const Uniforms uniforms = programs_.use("mark", "mark", {mode == GL_POINTS ? "DOTS" : "LINES"});
  uniforms.set("model", glm::mat4(1));
  uniforms.set("ink", ink);
  uniforms.set("size", static_cast<float>(size));
}

void ClothPainter::drawMarks(const Display& display) {
  for (std::size_t sheet = 0; sheet < scene_->sheets.size(); ++sheet) {
    const SheetRanges& ranges = buffers_.ranges(sheet);
    const double spacing = layoutOf(sheet).shortEdge();
    const glm::vec3 dye = scene_->sheets[sheet].appearance.front;
    const glm::vec3 ink = glm::mix(dye, inkOn(scene_->world), display.surface ? 0.85F : 0.4F);
    if (display.particles == ParticleStyle::Dots || (display.surface && burst_[sheet])) {
      useMarks(GL_POINTS, ink, 0.3 * spacing);
      buffers_.drawParticles(sheet);
    } else if (ranges.loose.count > 0 && (display.surface || display.particles == ParticleStyle::Lines)) {
      useMarks(GL_POINTS, glm::mix(dye, inkOn(scene_->world), 0.25F), 0.4 * spacing);
      buffers_.draw(GL_POINTS, ranges.loose);
    }
    if (display.particles == ParticleStyle::Lines) {
      useMarks(GL_LINES, ink, 0.1 * spacing);
      buffers_.drawEdges(sheet);
    }
  }
  if (display.normals) drawNormals();
}

void ClothPainter::drawNormals() {
  const Surface& surface = buffers_.surface();
  std::vector<glm::vec3> ends;
  for (const int i : surface.topology().particles()) {
    const auto length = static_cast<float>(layoutOf(surface.layout().sheetOf(i)).shortEdge());
    ends.push_back(surface.positions()[i]);
    ends.push_back(surface.positions()[i] + length * surface.normals()[i]);
  }
  upload(normalBuffer_, ends);
  glBindVertexArray(normalArray_);
  bindAttribute(0, normalBuffer_, 3);
  useMarks(GL_LINES, {1.0F, 0.55F, 0.1F}, 0);
  glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(ends.size()));
}

}  // namespace cloth
