#include "render/renderer.hpp"

#include <algorithm>
#include <cmath>

namespace cloth {
namespace {

/// The uniform block of stage.glsl.
struct StageBlock {
  glm::mat4 worldToClip;
  glm::mat4 worldToShadow;
  glm::mat4 worldToGround;
  glm::vec3 eye;
  float pixelsPerUnit;
  glm::vec3 toLight;
  float shadowTexel;
  glm::vec3 toFill;
  float padding = 0;
};

Bounds casterBounds(const Frame& frame) {
  Bounds bounds;
  // Every third particle is enough: the shadow map has a margin.
  const std::size_t stride = frame.positions.size() > 10'000 ? 3 : 1;
  for (std::size_t i = 0; i < frame.positions.size(); i += stride) {
    if (frame.topology->roles[i] == VertexRole::Joined) bounds.add(toFloat4(frame.positions[i]));
  }
  for (std::size_t k = 0; k < frame.obstacles.size(); ++k) {
    for (const glm::vec3& point : obstaclePoints(frame.scene->obstacles[k], frame.obstacles[k]))
      bounds.add(toFloat4(point));
  }
  return bounds;
}

}  // namespace

void Renderer::setFrame(const Frame& frame) {
  world_ = frame.scene->world;
  casters_ = casterBounds(frame);
  cloth_.update(frame);
  obstacles_.update(frame);
}

void Renderer::draw(const View& view, glm::ivec2 size) {
  size = canvas_.resize(size);
  const Display& display = view.display;
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_PROGRAM_POINT_SIZE);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  uploadStage(view, size);
  drawShadows(view, size);

  canvas_.begin();
  drawBackground(view);
  if (display.grid) drawGrid(view.camera);
  if (display.obstacles == ObstacleStyle::Solid) obstacles_.drawSolids();
  if (display.obstacles == ObstacleStyle::Wire) obstacles_.drawWires(view.camera, inkOn(world_));
  cloth_.drawMarks(display);
  if (display.surface) cloth_.drawSurface(view.camera);
  if (display.surface && world_.shading == Shading::Strain) drawLegend(size);
  canvas_.end();
}

void Renderer::uploadStage(const View& view, glm::ivec2 size) {
  const Camera& camera = view.camera;
  const std::optional<Plane> ground = groundOf(view);
  const glm::vec2 pixels = size;
  const StageBlock block{
      .worldToClip = camera.worldToClip(pixels.x / pixels.y),
      .worldToShadow = ShadowMap::worldToShadow(casters_, view),
      .worldToGround = ground ? GroundShade::worldToGround(*ground, casters_) : glm::mat4(0),
      .eye = camera.eye(),
      .pixelsPerUnit = pixels.y / (2 * Camera::kSlope),
      .toLight = view.toLight,
      .shadowTexel = 1 / static_cast<float>(ShadowMap::sideFor(size)),
      .toFill = glm::normalize(camera.back() + 0.9F * camera.right() + 0.25F * camera.up()),
  };
  upload(stage_, std::span(&block, 1));
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, stage_);
}

std::optional<Plane> Renderer::groundOf(const View& view) const {
  if (!obstacles_.planes().empty()) return obstacles_.planes().front();
  return view.ground && !world_.background ? std::optional(Plane{{0, *view.ground, 0}}) : std::nullopt;
}

void Renderer::drawShadows(const View& view, glm::ivec2 size) {
  const auto drawCasters = [&](const Uniforms& uniforms) {
    if (view.display.surface) cloth_.drawShape(uniforms);
    if (view.display.obstacles == ObstacleStyle::Solid) obstacles_.drawShapes(uniforms);
  };
  shadows_.begin(size);
  drawCasters(programs_.use("depth", "depth"));
  shadows_.end();
  if (groundOf(view)) {
    drawCasters(groundShade_.begin(programs_));
    groundShade_.beginBlur();
    fillViewport("ground_blur");
  }
  groundShade_.end();
}

void Renderer::drawBackground(const View& view) {
  const bool studio = !world_.background;
  const glm::vec4 plain = world_.background.value_or(glm::dvec4(1));
  glClearColor(plain.r, plain.g, plain.b, plain.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  if (studio) fillViewport("backdrop");
  if (view.display.obstacles == ObstacleStyle::Solid) obstacles_.drawPlanes(view.camera, studio);
  const std::optional<Plane> ground = groundOf(view);
  if (ground && obstacles_.planes().empty()) obstacles_.drawShadowCatcher(view.camera, *ground);
}

/// On the floor, or else at y = 0. All else is drawn over it, so it cannot flicker with the floor.
void Renderer::drawGrid(const Camera& camera) {
  constexpr int kReach = 60;
  const auto floor = std::ranges::find_if(
      obstacles_.planes(), [](const Plane& plane) { return plane.normal.x == 0 && plane.normal.z == 0; });
  const glm::vec3 focus{camera.target.x, floor == obstacles_.planes().end() ? 0 : floor->point.y,
                        camera.target.z};
  const float cell = std::pow(10.0F, std::floor(std::log10(camera.distance / 12)));
  const Uniforms uniforms = programs_.use("grid", "grid");
  uniforms.set("middle",
               glm::vec3(cell * std::round(focus.x / cell), focus.y, cell * std::round(focus.z / cell)));
  uniforms.set("cell", cell);
  uniforms.set("reach", float{kReach});
  uniforms.set("ink", inkOn(world_));
  uniforms.set("focus", focus);
  uniforms.set("radius", std::min(kReach * cell, 0.8F * camera.distance));
  glBindVertexArray(noVertices_);
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glDrawArrays(GL_LINES, 0, 2 * (2 * (2 * kReach + 1) + 3));
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
}

void Renderer::drawLegend(glm::ivec2 size) {
  const glm::vec2 pixels = size;
  const float scale = std::min(std::max(pixels.y / 800, 0.75F), pixels.x / 330);
  const glm::ivec2 card = scale * glm::vec2(300, 56);
  glViewport((size.x - card.x) / 2, card.y / 4, card.x, card.y);
  glEnable(GL_BLEND);
  fillViewport("legend");
  glDisable(GL_BLEND);
}

void Renderer::fillViewport(std::string_view shader) {
  programs_.use("screen", shader);
  glBindVertexArray(noVertices_);
  glDisable(GL_DEPTH_TEST);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glEnable(GL_DEPTH_TEST);
}

}  // namespace cloth
