#pragma once

#include "viewer/app.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {

/// What the overlays have in common: they draw over the scene, and under the panels.
class ScenePainter {
 protected:
  explicit ScenePainter(const App& app) : project_(app.view.camera, app.viewport) {}

  std::optional<glm::vec2> onScreen(glm::vec3 point) const { return project_.pixelOf(point); }

  void drawTag(glm::vec2 place, const std::string& words) const {
    const glm::vec2 margin{ui::lines(0.4F), ui::lines(0.2F)};
    const glm::vec2 size = ui::toGlm(ImGui::CalcTextSize(words.c_str()));
    list_.AddRectFilled(ui::toImGui(place - margin), ui::toImGui(place + size + margin), kCardColour,
                        ui::lines(0.25F));
    list_.AddText(ui::toImGui(glm::floor(place)), kTextColour, words.c_str());
  }

  Projector project_;
  ImDrawList& list_ = *ImGui::GetBackgroundDrawList();
};

}  // namespace cloth
