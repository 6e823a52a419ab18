#include "viewer/panels/overlay.hpp"

#include <fmt/format.h>

#include "viewer/input/actions.hpp"
#include "viewer/panels/scene_painter.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

/// ImGui's 16-bit indices would not hold many more.
constexpr std::size_t kMostHandles = 400;

class OverlayPainter : ScenePainter {
 public:
  explicit OverlayPainter(const App& app) : ScenePainter(app), app_(app) {}

  void drawPins() const {
    const std::vector<Pin>& pins = app_.frame().pins;
    const float radius = ui::lines(pins.size() > 8 ? 0.18F : 0.28F);
    glm::vec2 last{-1e9F};
    for (std::size_t i = 0; i < pins.size(); i += pins.size() / kMostHandles + 1) {
      const std::optional<glm::vec2> at = onScreen(app_.frame().positions[pins[i].particle]);
      // Along a pinned edge, only as many as leave gaps.
      if (!at || glm::distance(*at, last) < 4 * radius) continue;
      last = *at;
      list_.AddCircleFilled(ui::toImGui(*at), radius + ui::lines(0.08F), kCardColour);
      list_.AddCircleFilled(ui::toImGui(*at), radius, pins[i].obstacle ? kGreenColour : kWarmColour);
    }
  }

  /// From each pin that is on its way to where it is going.
  void drawPulls() const {
    for (const Pull& pull : app_.now().dragger.pulls()) {
      const std::optional<glm::vec2> from = onScreen(app_.frame().positions[pull.particle]);
      const std::optional<glm::vec2> to = onScreen(pull.anchor + pull.goal);
      if (from && to) list_.AddLine(ui::toImGui(*from), ui::toImGui(*to), kWarmColour, ui::lines(0.1F));
    }
  }

  void drawTrail(const Mouse& mouse) const {
    for (const glm::vec2& point : mouse.trail()) list_.PathLineTo(ui::toImGui(point));
    list_.PathStroke(kAlarmColour, 0, ui::lines(0.15F));
  }

  void drawHover(const Pick& pick, glm::vec2 pointer) const {
    const Frame& frame = app_.frame();
    const ParticleLines lines(frame);
    if (!lines.has(pick.particle)) return;
    if (const std::optional<glm::vec2> at = onScreen(frame.positions[pick.particle])) {
      list_.AddCircle(ui::toImGui(*at), ui::lines(0.4F), kCardColour, 0, ui::lines(0.2F));
      list_.AddCircle(ui::toImGui(*at), ui::lines(0.4F), kTextColour, 0, ui::lines(0.1F));
    }
    const Layout& layout = frame.layout();
    const std::string sheet =
        layout.sheets.size() > 1 ? fmt::format("Cloth {}: ", layout.sheetOf(pick.particle)) : "";
    drawTag(pointer + ui::lines(1), sheet + lines.nameOf(pick.particle));
  }

  /// A dial that shows the wind's direction as the camera sees it.
  void drawWind() const {
    const World& world = app_.parameters().world;
    const glm::vec3 wind = directionOf(world.windDirection * world.windPower, {0, 0, 0});
    if (wind == glm::vec3(0)) return;
    const glm::vec3 seen = glm::conjugate(app_.view.camera.orientation) * wind;
    const float radius = ui::lines(1.6F);
    const glm::vec2 centre{radius + ui::lines(0.8F), app_.viewport.y - radius - ui::lines(0.8F)};
    list_.AddCircleFilled(ui::toImGui(centre), radius, kCardColour);
    drawArrow(centre, 0.78F * radius * glm::vec2(seen.x, -seen.y), seen.z);
    const char* depth = seen.z > 0.7F ? ", towards you" : seen.z < -0.7F ? ", away from you" : "";
    drawTag(centre + glm::vec2(radius + ui::lines(0.7F), -ui::lines(0.5F)),
            actions::describeWind(world) + depth);
  }

 private:
  /// Seen nearly end on, it is a dot for its point or a ring for its tail.
  void drawArrow(glm::vec2 centre, glm::vec2 half, float towardsEye) const {
    const float head = ui::lines(0.7F);
    if (glm::length(half) < 0.6F * head) {
      list_.AddCircle(ui::toImGui(centre), head, kAccentColour, 0, ui::lines(0.15F));
      if (towardsEye > 0) list_.AddCircleFilled(ui::toImGui(centre), head / 3, kAccentColour);
      return;
    }
    const glm::vec2 along = glm::normalize(half) * head;
    const glm::vec2 across = 0.55F * glm::vec2(-along.y, along.x);
    const glm::vec2 neck = centre + half - along;
    list_.AddLine(ui::toImGui(centre - half), ui::toImGui(neck + 0.1F * along), kAccentColour,
                  ui::lines(0.2F));
    list_.AddTriangleFilled(ui::toImGui(centre + half), ui::toImGui(neck + across),
                            ui::toImGui(neck - across), kAccentColour);
  }

  const App& app_;
};

}  // namespace

void drawOverlay(const App& app, const Mouse& mouse) {
  const OverlayPainter painter(app);
  painter.drawPulls();
  painter.drawPins();
  painter.drawTrail(mouse);
  painter.drawWind();
  if (mouse.hovered()) painter.drawHover(*mouse.hovered(), mouse.pointer());
}

}  // namespace cloth
