#include "viewer/panels/help_panel.hpp"

#include <array>

#include "viewer/input/keys.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

constexpr std::array<std::array<const char*, 2>, 9> kMouseHelp{{{"click", "select; drag its handles"},
                                                                {"left drag", "turn the scene; move a pin"},
                                                                {"right drag", "turn the light"},
                                                                {"middle drag", "pan"},
                                                                {"wheel", "zoom"},
                                                                {"Shift+drag", "grab"},
                                                                {"Alt+drag", "cut along the trail"},
                                                                {"Ctrl+click", "punch a hole"},
                                                                {"", "on a slider, type a number"}}};

void helpHeading(const char* name) {
  ImGui::Spacing();
  ImGui::TextDisabled("%s", name);
}

void helpLine(const char* label, const char* help, float column) {
  ui::text(label, kAccentColour);
  ui::skipTo(column);
  ui::text(help);
}

void helpSection(const char* name) {
  helpHeading(name);
  for (const KeyBinding& binding : keyBindings()) {
    if (std::string_view(binding.section) == name) helpLine(binding.label, binding.help, 3.8F);
  }
}

}  // namespace

void drawHelpPanel() {
  const glm::vec2 window = ui::toGlm(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowSizeConstraints({0, 0}, ui::toImGui(window));
  ui::beginCard("help", window / 2.0F, {0.5F, 0.5F}, ImGuiWindowFlags_HorizontalScrollbar);
  for (const auto& [upper, lower] : {std::pair{"Simulation", "Cloth"}, {"View", "Program"}}) {
    ImGui::BeginGroup();
    helpSection(upper);
    helpSection(lower);
    ImGui::EndGroup();
    ImGui::SameLine(0, ui::lines(1.5F));
  }
  ImGui::BeginGroup();
  helpSection("Laying out");
  helpHeading("Mouse");
  for (const auto& [label, help] : kMouseHelp) helpLine(label, help, 5.5F);
  helpHeading("Esc or F1 closes this");
  ImGui::EndGroup();
  ImGui::End();
}

}  // namespace cloth
