#include "viewer/panels/tool_overlay.hpp"

#include "viewer/panels/scene_painter.hpp"

namespace cloth {
namespace {

/// Of each kind. ImGui's 16-bit indices would not hold many more.
constexpr std::size_t kMostMarks = 1500;
constexpr ImU32 kRimColour = IM_COL32(20, 22, 26, 150);
constexpr ImU32 kLitColour = IM_COL32(255, 222, 96, 255);

class ToolPainter : ScenePainter {
 public:
  ToolPainter(const App& app, const Mouse& mouse) : ScenePainter(app), app_(app), mouse_(mouse) {}

  void drawSelection() const {
    const Gizmo& gizmo = mouse_.gizmo();
    if (const std::optional<Stance> stance = gizmo.stance(); stance && app_.tool == Tool::Orbit)
      drawOutline(*stance);
    std::vector<Gizmo::Handle> handles = gizmo.handles();
    // The one in the middle is the first, and lies on top.
    std::ranges::reverse(handles);
    for (const Gizmo::Handle& handle : handles) {
      const ImU32 own = handle.axis == Gizmo::kEveryAxis ? kTextColour : kAxisColours[handle.axis];
      const ImU32 colour = gizmo.litAxis() == handle.axis ? kLitColour : own;
      drawPath(handle.path, colour, 0.16F);
      drawTip(handle.path, colour);
    }
    if (!gizmo.reading().empty()) drawTag(mouse_.pointer() + ui::lines(1), gizmo.reading());
  }

  void drawPinning() const {
    if (app_.tool != Tool::Pin && app_.tool != Tool::Attach) return;
    const ImU32 colour = app_.editor.frees        ? kAlarmColour
                         : app_.tool == Tool::Pin ? kWarmColour
                                                  : kGreenColour;
    const std::vector<int>& particles = mouse_.pinTool().particles();
    for (std::size_t i = 0; i < particles.size(); i += particles.size() / kMostMarks + 1) {
      if (const std::optional<glm::vec2> at = pixelOf(particles[i]))
        list_.AddRectFilled(ui::toImGui(*at - ui::lines(0.12F)), ui::toImGui(*at + ui::lines(0.12F)), colour);
    }
    const glm::vec2 pointer = mouse_.pointer();
    if (const std::optional<glm::vec2> corner = mouse_.pinTool().boxCorner())
      drawPath(
          std::array<glm::vec2, 5>{*corner, {pointer.x, corner->y}, pointer, {corner->x, pointer.y}, *corner},
          colour, 0.08F);
    if (app_.editor.brushes)
      list_.AddCircle(ui::toImGui(pointer), app_.editor.brushRadius, colour, 0, ui::lines(0.1F));
  }

  void drawSewing() const {
    const std::span stitches = mouse_.sewTool().stitches();
    for (std::size_t i = 0; i < stitches.size();
         i += std::max<std::size_t>(4 * stitches.size() / kMostMarks, 3)) {
      const std::optional<glm::vec2> from = pixelOf(stitches[i][0]);
      const std::optional<glm::vec2> to = pixelOf(stitches[i][1]);
      // A seam that is shut still shows as a row of ticks.
      if (from && to) list_.AddLine(ui::toImGui(*from - 1.0F), ui::toImGui(*to + 1.0F), kAlarmColour);
    }
    drawHem(mouse_.sewTool().offered(), kLitColour);
    drawHem(mouse_.sewTool().first(), kAlarmColour);
  }

 private:
  std::optional<glm::vec2> pixelOf(int vertex) const {
    const std::vector<glm::vec3>& positions = app_.frame().positions;
    return vertex < std::ssize(positions) ? onScreen(positions[vertex]) : std::nullopt;
  }

  /// With a dark rim, so that it shows on any background.
  void drawPath(std::span<const glm::vec2> path, ImU32 colour, float width) const {
    for (const bool rim : {true, false}) {
      for (const glm::vec2& point : path) list_.PathLineTo(ui::toImGui(point));
      list_.PathStroke(rim ? kRimColour : colour, 0, ui::lines(rim ? width + 0.1F : width));
    }
  }

  void drawHem(std::span<const int> vertices, ImU32 colour) const {
    std::vector<glm::vec2> path;
    for (std::size_t i = 0; i < vertices.size(); i += vertices.size() / kMostMarks + 1) {
      if (const std::optional<glm::vec2> at = pixelOf(vertices[i])) path.push_back(*at);
    }
    drawPath(path, colour, 0.22F);
  }

  void drawOutline(const Stance& stance) const {
    const auto corner = [&](int bits) {
      const glm::dvec3 signs = glm::dvec3(bits & 1, bits >> 1 & 1, bits >> 2) * 2.0 - 1.0;
      return onScreen(stance.middle + stance.axes * (signs * stance.halfSize));
    };
    for (int bits = 0; bits < 8; ++bits) {
      for (const int other : {bits | 1, bits | 2, bits | 4}) {
        const std::optional<glm::vec2> from = corner(bits);
        const std::optional<glm::vec2> to = corner(other);
        if (other != bits && from && to)
          list_.AddLine(ui::toImGui(*from), ui::toImGui(*to), kWarmColour, ui::lines(0.09F));
      }
    }
  }

  /// An arrow's head, a block to scale by, or the knob in the middle.
  void drawTip(std::span<const glm::vec2> path, ImU32 colour) const {
    const glm::vec2 tip = path.back();
    const float size = ui::lines(0.36F);
    if (app_.editor.handles == Handles::Scale) {
      list_.AddRectFilled(ui::toImGui(tip - size - 1.0F), ui::toImGui(tip + size + 1.0F), kRimColour);
      list_.AddRectFilled(ui::toImGui(tip - size), ui::toImGui(tip + size), colour);
    } else if (path.size() == 1) {
      list_.AddCircleFilled(ui::toImGui(tip), size + 2, kRimColour);
      list_.AddCircleFilled(ui::toImGui(tip), size + 1, colour);
    } else if (path.size() == 2) {
      const glm::vec2 along = size * glm::normalize(tip - path[0]);
      const glm::vec2 across{-along.y, along.x};
      list_.AddTriangleFilled(ui::toImGui(tip + 1.5F * along), ui::toImGui(tip - along + across),
                              ui::toImGui(tip - along - across), colour);
    }
  }

  const App& app_;
  const Mouse& mouse_;
};

}  // namespace

void drawToolOverlay(const App& app, const Mouse& mouse) {
  const ToolPainter painter(app, mouse);
  painter.drawSewing();
  painter.drawPinning();
  painter.drawSelection();
}

}  // namespace cloth
