#include "viewer/panels/notice_panel.hpp"

#include <fmt/format.h>

#include "viewer/input/imports.hpp"
#include "viewer/panels/file_commands.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

/// Stacks cards downwards.
class CardStack {
 public:
  explicit CardStack(glm::vec2 viewport) : viewport_(viewport) {}

  template <typename Draw>
  void add(const char* name, ImGuiWindowFlags flags, const Draw& draw) {
    const float widest = std::max(viewport_.x - ui::lines(3), ui::lines(6));
    ImGui::SetNextWindowSizeConstraints({0, 0}, {widest + ui::lines(2), 0.6F * viewport_.y});
    ui::beginCard(name, {viewport_.x / 2, top_}, {0.5F, 0}, flags);
    ImGui::PushTextWrapPos(widest);
    draw();
    ImGui::PopTextWrapPos();
    top_ += ImGui::GetWindowHeight() + ui::lines(0.4F);
    ImGui::End();
  }

 private:
  glm::vec2 viewport_;
  float top_ = ui::lines(0.8F);
};

/// A caret under a source line points nowhere in a proportional font, and the message has the column.
void drawProblemText(std::string_view problem) {
  while (!problem.empty()) {
    const std::string_view line = problem.substr(0, problem.find('\n'));
    problem.remove_prefix(std::min(line.size() + 1, problem.size()));
    if (line.find_first_not_of(" \t|^~") == std::string_view::npos) continue;
    ui::text(line, line.find("error:") != std::string_view::npos ? kAlarmColour : kTextColour);
  }
}

void drawRestoreOffer(App& app) {
  const std::size_t count = app.now().replacedEdits;
  ImGui::AlignTextToFramePadding();
  ui::text(fmt::format("The file replaced {} edit{}.", count, count == 1 ? "" : "s"));
  ImGui::SameLine();
  if (ImGui::Button("Put back")) app.runner().post(&Session::restoreEdits);
  ImGui::SameLine();
  if (ui::removeButton()) app.runner().post(&Session::discardReplacedEdits);
}

void drawDraftOffer(App& app) {
  const Draft draft = *app.draftOffer;
  ImGui::AlignTextToFramePadding();
  ui::text("Unsaved work: " + draft.describe());
  ImGui::SameLine();
  if (ImGui::Button("Recover")) app.openDocument(Document(draft));
  ImGui::SameLine();
  if (ImGui::Button("Later")) app.draftOffer.reset();
  ui::tooltip("Load lists it");
}

void drawLoadOffer(App& app) {
  ImGui::AlignTextToFramePadding();
  ui::text("No file is open.");
  ImGui::SameLine();
  if (ImGui::Button("Load (l)")) askToLoad(app);
}

void drawMeshOffer(App& app, const std::string& name) {
  ui::text(fmt::format("Use {} as", name));
  if (ImGui::Button("Cloth")) acceptMeshOffer(app, MeshUse::Cloth);
  ui::tooltip("Opens a new scene, in which it falls on a floor");
  ImGui::SameLine();
  if (ImGui::Button("An obstacle")) acceptMeshOffer(app, MeshUse::Obstacle);
  ui::tooltip("Puts it below the cloth, at a size that suits");
  ImGui::SameLine();
  if (ui::removeButton()) app.meshOffer.reset();
}

void drawExportProgress(ExportJob& job) {
  const std::optional<double> left = job.secondsLeft();
  const std::string words = left ? fmt::format("Exporting, {:.0f} s left", *left) : "Exporting";
  ImGui::ProgressBar(job.progress(), {ui::lines(14), 0}, words.c_str());
  ImGui::SameLine();
  if (ImGui::Button("Stop")) job.stop();
  ui::tooltip("Keep the frames so far");
}

}  // namespace

void drawNoticePanel(App& app) {
  CardStack cards(app.viewport);
  if (app.meshOffer) {
    cards.add("mesh", 0, [&, name = app.meshOffer->file.filename().string()] { drawMeshOffer(app, name); });
  }
  if (app.now().replacedEdits > 0) cards.add("restore", 0, [&] { drawRestoreOffer(app); });
  if (const std::optional<std::string> doing = app.fileTasks.slowOne()) {
    cards.add("file task", ImGuiWindowFlags_NoInputs, [&] { ui::text(*doing + "..."); });
  }
  if (!app.document().exists() && !app.fileRequest && !app.meshOffer && !app.fileTasks.busy()) {
    cards.add("empty", 0, [&] { drawLoadOffer(app); });
  }
  if (app.exportJob) cards.add("export", 0, [&] { drawExportProgress(*app.exportJob); });
  if (!app.notices.problem.empty()) {
    cards.add("problem", 0, [&] {
      drawProblemText(app.notices.problem);
      if (ImGui::Button("Dismiss")) app.notices.problem.clear();
    });
  }
  if (app.now().blewUp) {
    cards.add("blow-up", ImGuiWindowFlags_NoInputs, [&] {
      ui::text(fmt::format("The simulation blew up after frame {}.", app.frame().step), kAlarmColour);
      ui::text(app.now().overcrowded
                   ? "Too much cloth is crushed into one place. Try weaker forces or more Substeps; then r."
                   : "Try x for an adaptive step, or m for another movement; then r.");
    });
  }
  if (app.now().trace.report().hitWorkBound && !app.now().blewUp) {
    cards.add("bound", ImGuiWindowFlags_NoInputs,
              [] { ui::text("The adaptive step is at its limit of work, and may miss the tolerance."); });
  }
  if (app.now().trace.report().limitGaveWay && !app.now().blewUp) {
    cards.add("limit", ImGuiWindowFlags_NoInputs,
              [] { ui::text("The Limit cannot be met: pins or obstacles stretch the cloth further."); });
  }
  if (const std::vector<std::string>& warnings = app.now().trace.report().warnings; !warnings.empty()) {
    cards.add("misfit", ImGuiWindowFlags_NoInputs, [&] {
      for (const std::string& warning : warnings) ui::text(warning + ".");
    });
  }
  if (app.draftOffer) cards.add("draft", 0, [&] { drawDraftOffer(app); });
  if (!app.notices.flashed().empty()) {
    cards.add("flash", ImGuiWindowFlags_NoInputs, [&] { ui::text(app.notices.flashed()); });
  }
}

}  // namespace cloth
