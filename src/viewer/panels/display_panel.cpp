#include "viewer/panels/display_panel.hpp"

#include <array>

#include "viewer/input/actions.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

template <typename Style>
void chooseStyle(const char* name, const char* key, Style& style, const std::array<const char*, 3>& names) {
  ImGui::PushID(name);
  ui::label(name);
  for (int i = 0; i < 3; ++i) {
    if (ui::rowButton(names[i], i, 3, key, style == static_cast<Style>(i))) style = static_cast<Style>(i);
  }
  ImGui::PopID();
}

}  // namespace

void drawDisplayPanel(App& app) {
  Display& display = app.view.display;
  chooseStyle("Particles", "d", display.particles, kParticleStyleNames);
  chooseStyle("Obstacles", "o", display.obstacles, kObstacleStyleNames);
  ImGui::Checkbox("Surface", &display.surface);
  ImGui::SameLine();
  ImGui::Checkbox("Normals", &display.normals);
  ImGui::SameLine();
  ImGui::Checkbox("Keep in focus", &app.keepInFocus);
  if (ui::rowButton("Focus", 0, 3, "Fill the picture with the cloth (f)")) actions::focus(app);
  if (ui::rowButton("Straighten", 1, 3, "Reset both arcballs (t)")) actions::resetArcballs(app);
  if (ui::rowButton("Keep view", 2, 3, "Set Camera and Light to this view, for saving and for sim render"))
    app.notices.flash(actions::keepView(app));
}

}  // namespace cloth
