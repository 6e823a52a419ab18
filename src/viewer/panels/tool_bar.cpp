#include "viewer/panels/tool_bar.hpp"

#include "viewer/arrange/items.hpp"
#include "viewer/input/arranging.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

void gapInBar() { ImGui::SameLine(0, ui::lines(1)); }

void chooseEither(bool& flag, const char* off, const char* offHelp, const char* on, const char* onHelp) {
  if (ui::button(off, offHelp, !flag)) flag = false;
  ImGui::SameLine();
  if (ui::button(on, onHelp, flag)) flag = true;
}

void drawSelectionBar(App& app) {
  for (int i = 0; i < std::ssize(kHandlesNames); ++i) {
    const auto handles = static_cast<Handles>(i);
    if (i > 0) ImGui::SameLine();
    if (ui::button(kHandlesNames[i], "What the handles do (w)", app.editor.handles == handles))
      app.editor.handles = handles;
  }
  gapInBar();
  if (ui::button("Duplicate", "Ctrl+D")) actions::duplicateSelected(app);
  ImGui::SameLine();
  if (ui::button("Delete", "The Delete key")) actions::deleteSelected(app);
}

void chooseCarrier(App& app) {
  const Scene& scene = *app.now().edited;
  std::optional<int>& carrier = app.editor.carrier;
  if (carrier && *carrier >= std::ssize(scene.obstacles)) carrier.reset();
  const auto nameFor = [&](std::optional<int> k) {
    return "to " + (k ? nameOf(scene, {Item::Kind::Obstacle, *k}) : "the nearest");
  };
  ImGui::SetNextItemWidth(ui::lines(8));
  if (!ImGui::BeginCombo("##carrier", nameFor(carrier).c_str())) return;
  ui::forVisibleRows(scene.obstacles.size() + 1, [&](int row) {
    const std::optional<int> each = row > 0 ? std::optional(row - 1) : std::nullopt;
    if (ImGui::Selectable(nameFor(each).c_str(), each == carrier)) carrier = each;
  });
  ImGui::EndCombo();
}

void drawPinBar(App& app) {
  EditorState& editor = app.editor;
  chooseEither(editor.brushes, "Box", "A drag takes all within a box, through every layer", "Brush",
               "A drag takes what it passes over; beside the cloth, it turns the scene");
  if (editor.brushes) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui::lines(4));
    ImGui::SliderFloat("##radius", &editor.brushRadius, 4, 100, "%.0f px", ImGuiSliderFlags_AlwaysClamp);
  }
  gapInBar();
  chooseEither(editor.frees, app.tool == Tool::Pin ? "Pin" : "Attach", "", "Free",
               "Let go of what is pinned or attached");
  if (app.tool == Tool::Pin || editor.frees) return;
  ImGui::SameLine();
  chooseCarrier(app);
}

}  // namespace

void drawToolBar(App& app, const Mouse& mouse) {
  const bool pins = app.tool == Tool::Pin || app.tool == Tool::Attach;
  const bool sews = app.tool == Tool::Sew;
  if (!app.document().exists() || !(pins || sews || (app.tool == Tool::Orbit && app.selected()))) return;
  ui::beginCard("tool bar", {app.viewport.x / 2, app.viewport.y - ui::lines(0.6F)}, {0.5F, 1},
                sews ? ImGuiWindowFlags_NoInputs : 0);
  if (sews) {
    ui::text(mouse.sewTool().first().empty() ? "Click a border, or drag along a part of one"
                                             : "Now the border to sew it to");
  } else if (pins) {
    drawPinBar(app);
  } else {
    drawSelectionBar(app);
  }
  ImGui::End();
}

}  // namespace cloth
