#include "viewer/panels/widgets.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <glm/common.hpp>
#include <string>

#include "core/source_text.hpp"
#include "viewer/panels/theme.hpp"

namespace cloth::ui {
namespace {

constexpr float kLabelLines = 6.2F;

void wrappedText(std::string_view words, ImU32 colour) {
  ImGui::PushTextWrapPos(0);
  text(words, colour);
  ImGui::PopTextWrapPos();
}

}  // namespace

bool mentions(std::string_view text, std::string_view words) {
  return lowerCase(text).find(lowerCase(words)) != std::string::npos;
}

void text(std::string_view words) {
  if (words.empty()) words = "";
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
}

void text(std::string_view words, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  text(words);
  ImGui::PopStyleColor();
}

void dimText(std::string_view words) { wrappedText(words, ImGui::GetColorU32(ImGuiCol_TextDisabled)); }
void errorText(std::string_view words) { wrappedText(words, kAlarmColour); }

void tooltip(std::string_view words) {
  if (words.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(lines(20));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void label(std::string_view name, std::string_view help, bool dim) {
  ImGui::AlignTextToFramePadding();
  text(name, ImGui::GetColorU32(dim ? ImGuiCol_TextDisabled : ImGuiCol_Text));
  tooltip(help);
  startValues();
}

void skipTo(float column) {
  ImGui::SameLine();
  const float clear = ImGui::GetCursorPosX();
  ImGui::SameLine(lines(column));
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), clear));
}

void startValues() {
  skipTo(kLabelLines);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

float shareOfRow(int count) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  return std::max((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap, 1.0F);
}

bool button(const char* name, std::string_view help, bool lit, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(lit ? ImGuiCol_ButtonActive : ImGuiCol_Button));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                        ImGui::GetColorU32(lit ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
  const bool pressed = ImGui::Button(name, {width, 0});
  ImGui::PopStyleColor(2);
  tooltip(help);
  return pressed;
}

bool rowButton(const char* name, int index, int count, std::string_view help, bool lit) {
  if (index > 0) ImGui::SameLine();
  return button(name, help, lit, shareOfRow(count - index));
}

bool removeButton(std::string_view help) {
  const bool pressed = ImGui::Button("×", {ImGui::GetFrameHeight(), 0});
  tooltip(help);
  return pressed;
}

bool choice(const char* id, int& chosen, std::span<const std::string_view> names) {
  const bool valid = chosen >= 0 && chosen < std::ssize(names);
  if (!ImGui::BeginCombo(id, std::string(valid ? names[chosen] : "").c_str(), ImGuiComboFlags_HeightLarge))
    return false;
  bool picked = false;
  for (int i = 0; i < std::ssize(names); ++i) {
    if (!ImGui::Selectable(std::string(names[i]).c_str(), i == chosen)) continue;
    chosen = i;
    picked = true;
  }
  ImGui::EndCombo();
  return picked;
}

bool dragVector(const char* id, glm::dvec3& vector, double speed) {
  constexpr double kHigh = 1e9;
  constexpr double kLow = -kHigh;
  glm::dvec3 edited = vector;
  const bool changed = ImGui::DragScalarN(id, ImGuiDataType_Double, &edited.x, 3, static_cast<float>(speed),
                                          nullptr, nullptr, "%.3f");
  if (!settled(changed, edited) || !std::isfinite(edited.x + edited.y + edited.z)) return false;
  vector = glm::clamp(edited, kLow, kHigh);
  return true;
}

void beginCard(const char* name, glm::vec2 place, glm::vec2 pivot, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(toImGui(place), ImGuiCond_Always, toImGui(pivot));

  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
}

}  // namespace cloth::ui
