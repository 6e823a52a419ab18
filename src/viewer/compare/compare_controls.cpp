// The buttons of the CompareScreen.
#include <fmt/format.h>

#include "scene/attributes.hpp"
#include "viewer/compare/compare_screen.hpp"
#include "viewer/input/arcball.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

constexpr int kMostOfferedSubsteps = 256;

bool wideButton(const char* name, float lines, std::string_view help) {
  const bool pressed = ui::button(name, help, false, ui::lines(lines));
  ImGui::SameLine();
  return pressed;
}

void chooseMovement(Movement& chosen) {
  if (!ImGui::BeginCombo("##movement", std::string(nameOf(chosen)).c_str(), ImGuiComboFlags_HeightLarge))
    return ui::tooltip("The integrator");
  for (int i = static_cast<int>(Movement::Euler); i <= static_cast<int>(Movement::Fast); ++i) {
    const auto movement = static_cast<Movement>(i);
    if (ImGui::Selectable(std::string(nameOf(movement)).c_str(), movement == chosen)) chosen = movement;
  }
  ImGui::EndCombo();
}

void chooseStep(Method& chosen, double timeStep) {
  const auto nameOfStep = [&](const Method& method) {
    const std::string name = nameOf(method, timeStep);
    return name.substr(name.find(", ") + 2);
  };
  std::vector<Method> offers;
  if (chosen.movement == Movement::Rk45) offers.push_back(chosen);
  if (choosesItsSubsteps(chosen.movement)) offers.push_back({chosen.movement, std::nullopt});
  for (int substeps = 1; chosen.movement != Movement::Rk45 && substeps <= kMostOfferedSubsteps; substeps *= 2)
    offers.push_back({chosen.movement, substeps});
  if (takesAdaptive(chosen.movement)) offers.push_back({chosen.movement, std::nullopt, true});

  if (!ImGui::BeginCombo("##step", nameOfStep(chosen).c_str(), ImGuiComboFlags_HeightLargest))
    return ui::tooltip("The step: the scene's Time, or a part of it");
  for (const Method& offer : offers) {
    if (ImGui::Selectable(nameOfStep(offer).c_str(), nameOfStep(offer) == nameOfStep(chosen))) chosen = offer;
  }
  ImGui::EndCombo();
}

/// For a POSIX shell.
std::string shellQuoted(std::string_view word) {
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string(1, letter);
  return text + '\'';
}

}  // namespace

void CompareScreen::drawInterface() {
  beginWholeDisplay();
  drawToolRow();
  drawMethodRow();
  if (!news_.error.empty()) ui::errorText(news_.error);
  if (!app_.notices.problem.empty()) ui::errorText(app_.notices.problem);
  const ScreenArea whole = ScreenArea{{0, 0}, ui::toGlm(ImGui::GetIO().DisplaySize)}.inset(
      {0, ImGui::GetCursorScreenPos().y}, {0, 0});
  layout_ = {whole, state() ? state()->runs.size() : methods.size(), plots};
  steerCamera();
  if (state()) painter_.value().draw(*state(), plots, layout_);
  for (const auto& [index, area] : layout_.plots) {
    ImGui::SetCursorScreenPos({area.end().x - ui::lines(4.3F), area.corner.y + ui::lines(0.25F)});
    ImGui::Checkbox(fmt::format("log##{}", index).c_str(), &plots[index].logarithmic);
  }
  if (const std::string& line = app_.notices.flashed(); !line.empty()) {
    ui::beginCard("comparison notice", {whole.size.x / 2, layout_.tiles.end().y - ui::lines(2.5F)}, {0.5F, 1},
                  ImGuiWindowFlags_NoInputs);
    ui::text(line);
    ImGui::End();
  }
  ImGui::End();
}

void CompareScreen::drawToolRow() {
  ComparisonRunner& runner = runner_.value();
  if (wideButton("Close", 3.6F, "Back to the scene (v or Esc)")) app_.comparing = false;
  if (wideButton(runner.paused() ? "Play###play" : "Pause###play", 3.6F, "p"))
    runner.setPaused(!runner.paused());
  if (wideButton("Step", 3.6F, "A single step (space)")) runner.singleStep();
  if (wideButton("Restart", 4, "All from the start again (r)")) restart();
  ImGui::BeginDisabled(methods.size() == kMostMethods);
  if (wideButton("Add a run", 5, "As the last, with half its step")) {
    methods.push_back(
        {methods.back().movement, std::min(2 * methods.back().substeps.value_or(1), kMostOfferedSubsteps)});
    restart();
  }
  ImGui::EndDisabled();
  if (wideButton("Film", 3.6F,
                 "Copies the command that makes a video of this, from the file as it is saved")) {
    ImGui::SetClipboardText(filmCommand().c_str());
    app_.notices.flash("Copied, for a terminal: " + filmCommand(), std::chrono::seconds(8));
  }
  for (PlotChoice& plot : plots) {
    ImGui::Checkbox(plot.name, &plot.shown);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

void CompareScreen::drawMethodRow() {
  const std::vector<Method> before = methods;
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const ScreenArea row{{0, ImGui::GetCursorScreenPos().y}, {ImGui::GetIO().DisplaySize.x, 1}};
  std::optional<std::ptrdiff_t> removed;
  for (std::size_t i = 0; i < methods.size(); ++i) {
    const ScreenArea room = row.column(i, methods.size()).inset({2 * gap, 0}, {2 * gap, 0});
    const float width = std::clamp((room.size.x - ImGui::GetFrameHeight()) / 2 - gap, 1.0F, ui::lines(9));
    ImGui::PushID(static_cast<int>(i));
    ImGui::SetCursorScreenPos(ui::toImGui(room.corner));
    ImGui::PushItemWidth(width);
    chooseMovement(methods[i].movement);
    ImGui::SameLine();
    chooseStep(methods[i], scene_->world.timeStep);
    ImGui::PopItemWidth();
    if (methods.size() > kFewestMethods) {
      ImGui::SameLine();
      if (ui::removeButton()) removed = i;
    }
    ImGui::PopID();
  }
  if (removed) methods.erase(methods.begin() + *removed);
  if (methods != before) restart();
}

/// The buttons and the wheel act as they do on the scene, in any of the tiles.
void CompareScreen::steerCamera() {
  ImGui::SetCursorScreenPos(ui::toImGui(layout_.tiles.corner));
  ImGui::InvisibleButton("tiles", ui::toImGui(layout_.tiles.size),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  const ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 size = layout_.tile(0).size;
  const Stroke stroke{size / 2.0F, size / 2.0F + ui::toGlm(io.MouseDelta), size};
  const View before = view_;
  if (ImGui::IsItemActive() && stroke.from != stroke.to) {
    if (io.MouseDown[ImGuiMouseButton_Left])
      app_.parameters().sheets[0].fabric ? orbitLevel(view_.camera, stroke) : rollScene(view_, stroke);
    if (io.MouseDown[ImGuiMouseButton_Right]) rollLight(view_, stroke);
    if (io.MouseDown[ImGuiMouseButton_Middle]) pan(view_.camera, stroke);
  }
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) zoom(view_.camera, io.MouseWheel, size / 2.0F, size);
  cameraIsUsers_ |= view_ != before;
}

std::string CompareScreen::filmCommand() const {
  const Document& document = app_.document();
  return fmt::format("sim render {} --compare '{}' --plots '{}' --out compare.mp4",
                     shellQuoted(document.file().empty() ? document.name() : document.file().string()),
                     printMethods(methods), printPlots(plots));
}

}  // namespace cloth
