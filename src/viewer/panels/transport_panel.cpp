#include "viewer/panels/transport_panel.hpp"

#include <fmt/format.h>

#include "viewer/input/actions.hpp"
#include "viewer/input/arranging.hpp"
#include "viewer/panels/file_commands.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

void drawFileButtons(App& app) {
  if (ui::rowButton("Load", 0, 4, "A new scene, another file, or an example (l)")) askToLoad(app);
  if (ui::rowButton("Save as", 1, 4, "The parameters, the pose or the recording (Ctrl+Shift+S)"))
    askToSave(app);
  if (ui::rowButton("Export", 2, 4, "A video, pictures, meshes or a table")) askToExport(app);
  if (ui::rowButton("Help", 3, 4, "Keys and mouse (F1)", app.showHelp)) app.showHelp = !app.showHelp;
}

void drawPlayButtons(App& app) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  if (ui::rowButton(app.paused() ? "Play###play" : "Pause###play", 0, 6, "p", app.paused()))
    actions::togglePause(app);
  if (ui::rowButton("Back", 1, 6, "A frame back (,)")) actions::frameBack(app);
  if (ui::rowButton("Step", 2, 6, "A single step (space)")) actions::singleStep(app);
  if (ui::rowButton("Reset", 3, 6, "Start again, with the edited parameters (r)")) actions::reset(app);
  if (ui::rowButton("Compare", 4, 5, "Integrators or step sizes side by side (v)")) app.comparing = true;
  ImGui::PopStyleVar();
}

void drawHistorySlider(App& app) {
  const Snapshot& now = app.now();
  std::int64_t step = now.frame.step;
  // The button keeps its room when idle: a slider whose width changed would move under the pointer.
  ImGui::SetNextItemWidth(-ui::shareOfRow(4) - ImGui::GetStyle().ItemSpacing.x);
  const std::string format = fmt::format("frame %lld, {:.2f} s", now.frame.time);
  const bool moved = ImGui::SliderScalar("##history", ImGuiDataType_S64, &step, &now.firstKept, &now.lastKept,
                                         format.c_str());
  if (moved || ImGui::IsItemActivated()) app.pauseAnd([step](Session& session) { session.seek(step); });
  ui::tooltip("The history. Playing on repeats what happened, until something is changed.");
  ImGui::SameLine();
  ImGui::BeginDisabled(now.frame.step >= now.lastKept);
  if (ui::rowButton("Retake", 0, 1, "Forget the frames ahead, and what was done in them"))
    app.runner().post(&Session::branch);
  ImGui::EndDisabled();
}

/// Each is as wide as its name, and they share what is left.
void drawToolButtons(App& app) {
  float spare = ui::shareOfRow(1) + ImGui::GetStyle().ItemSpacing.x;
  for (const ToolName& tool : kToolNames)
    spare -= ImGui::CalcTextSize(tool.name).x + ImGui::GetStyle().ItemSpacing.x;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {std::max(spare / float{2 * kToolNames.size()}, 0.0F),
                                                   ImGui::GetStyle().FramePadding.y});
  for (int i = 0; i < std::ssize(kToolNames); ++i) {
    const auto tool = static_cast<Tool>(i);
    if (i > 0) ImGui::SameLine();
    if (ui::button(kToolNames[i].name, fmt::format("Left button: {} ({})", kToolNames[i].use, i + 1),
                   app.tool == tool))
      app.notices.flash(actions::chooseTool(app, tool));
  }
  ImGui::PopStyleVar();
}

}  // namespace

void drawTransportPanel(App& app) {
  drawFileButtons(app);
  drawPlayButtons(app);
  drawHistorySlider(app);
  drawToolButtons(app);
}

void drawEditButtons(App& app) {
  ImGui::BeginDisabled(!app.now().canUndo);
  if (ui::rowButton("Undo", 0, 3, "Go back to just before the last edit (Ctrl+Z)")) actions::undo(app);
  ImGui::EndDisabled();
  ImGui::BeginDisabled(!app.now().canRedo);
  if (ui::rowButton("Redo", 1, 3, "Ctrl+Shift+Z")) actions::redo(app);
  ImGui::EndDisabled();
  if (ui::rowButton("Save", 2, 3, app.now().unsaved ? "There are unsaved changes (Ctrl+S)" : "Ctrl+S",
                    app.now().unsaved))
    saveOrAsk(app);
}

}  // namespace cloth
