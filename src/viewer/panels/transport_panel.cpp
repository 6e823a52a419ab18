#include "viewer/panels/transport_panel.hpp"

#include <fmt/format.h>

#include "viewer/input/actions.hpp"
#include "viewer/panels/file_commands.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

void drawFileButtons(App& app) {
  if (ui::rowButton("Load", 0, 4, "Another file, or an example (l)")) askToLoad(app);
  if (ui::rowButton("Save as", 1, 4, "The parameters, the pose or the recording (Ctrl+S)")) askToSave(app);
  if (ui::rowButton("Export", 2, 4, "A video, pictures, meshes or a table")) askToExport(app);
  if (ui::rowButton("Help", 3, 4, "Keys and mouse (F1)", app.showHelp)) app.showHelp = !app.showHelp;
}

void drawPlayButtons(App& app) {
  if (ui::rowButton(app.paused() ? "Play###play" : "Pause###play", 0, 4, "p", app.paused()))
    actions::togglePause(app);
  if (ui::rowButton("Back", 1, 4, "A frame back (,)")) actions::frameBack(app);
  if (ui::rowButton("Step", 2, 4, "A single step (space)")) actions::singleStep(app);
  if (ui::rowButton("Reset", 3, 4, "Start again, with the edited parameters (r)")) actions::reset(app);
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

void drawToolButtons(App& app) {
  constexpr auto kCount = static_cast<int>(kToolNames.size());
  for (int i = 0; i < kCount; ++i) {
    const auto tool = static_cast<Tool>(i);
    if (ui::rowButton(kToolNames[i].name, i, kCount,
                      fmt::format("Left button: {} ({})", kToolNames[i].use, i + 1), app.tool == tool)) {
      app.notices.flash(actions::chooseTool(app, tool));
    }
  }
}

}  // namespace

void drawTransportPanel(App& app) {
  drawFileButtons(app);
  drawPlayButtons(app);
  drawHistorySlider(app);
  drawToolButtons(app);
}

}  // namespace cloth
