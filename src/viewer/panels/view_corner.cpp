#include "viewer/panels/view_corner.hpp"

#include "viewer/input/arranging.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

void drawAxes(const Camera& camera, float side) {
  const glm::vec2 middle = ui::toGlm(ImGui::GetCursorScreenPos()) + side / 2;
  ImGui::Dummy({side, side});
  const glm::mat3 seen = glm::mat3_cast(glm::conjugate(camera.orientation));
  std::array order{0, 1, 2};
  std::ranges::sort(order, {}, [&](int axis) { return seen[axis].z; });
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const int axis : order) {
    const glm::vec2 tip = middle + (side / 2 - ui::lines(0.35F)) * glm::vec2(seen[axis].x, -seen[axis].y);
    const char* name = std::array{"x", "y", "z"}[axis];
    list.AddLine(ui::toImGui(middle), ui::toImGui(tip), kAxisColours[axis], ui::lines(0.12F));
    list.AddCircleFilled(ui::toImGui(tip), ui::lines(0.42F), kAxisColours[axis]);
    list.AddText(ui::toImGui(glm::round(tip - ui::toGlm(ImGui::CalcTextSize(name)) * glm::vec2(0.5F, 0.58F))),
                 IM_COL32_BLACK, name);
  }
}

}  // namespace

void drawViewCorner(App& app) {
  const float width = ui::lines(3.2F);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::lines(0.3F), ui::lines(0.3F)});
  ui::beginCard("views", {app.viewport.x - ui::lines(0.4F), ui::lines(0.4F)}, {1, 0},
                ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  drawAxes(app.view.camera, width);
  for (int i = 0; i < std::ssize(actions::kSideNames); ++i) {
    const auto side = static_cast<actions::Side>(i);
    if (ui::button(actions::kSideNames[i], "Look along an axis (e)",
                   actions::isSeenFrom(app.view.camera, side), width))
      actions::lookFrom(app, side);
  }
  if (ui::button("Grid", "Show the ground's grid even when nothing is selected", app.editor.keepsGrid, width))
    app.editor.keepsGrid = !app.editor.keepsGrid;
  ImGui::End();
}

}  // namespace cloth
