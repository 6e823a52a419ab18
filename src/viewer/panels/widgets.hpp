// Small pieces that the panels share.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <string_view>

namespace cloth::ui {

inline ImVec2 toImGui(glm::vec2 v) { return {v.x, v.y}; }
inline glm::vec2 toGlm(ImVec2 v) { return {v.x, v.y}; }

/// ImGui's name for an OpenGL texture is a pointer in some of its versions, and a number in others.
inline ImTextureID textureId(std::uintptr_t texture) {
  return (ImTextureID)texture;  // NOLINT(performance-no-int-to-ptr)
}

/// Lengths are in lines of text, so that they follow the screen's scale.
inline float lines(float count) { return count * ImGui::GetFontSize(); }

/// Whether the item before has a new value. While a number is typed it is only the start of one, so it is
/// held back until the field is left.
template <typename Number>
bool settled(bool changed, Number& edited) {
  static std::optional<Number> typed;  // only one field has the keyboard
  if (ImGui::IsItemActive() && ImGui::GetIO().WantTextInput) {
    if (changed) typed = edited;
    return false;
  }
  if (!ImGui::IsItemDeactivated() || !typed) return changed;
  if (!changed) edited = *typed;
  typed.reset();
  return true;
}

/// For the search, in any letter case.
bool mentions(std::string_view text, std::string_view words);

void text(std::string_view words);
void text(std::string_view words, ImU32 colour);
void dimText(std::string_view words);
void errorText(std::string_view words);
/// For the item before it.
void tooltip(std::string_view words);

/// Goes on in the same row at this many lines from the left, or past the last item if a wide font makes it
/// longer.
void skipTo(float column);
/// Starts a row with a name on the left. The next item fills the rest of it.
void label(std::string_view name, std::string_view help = {}, bool dim = false);
/// As label does, after any other item.
void startValues();
/// The width of each of `count` items that share what is left of the row.
float shareOfRow(int count);

/// A lit one shows the present choice. With no width, it is as wide as its name.
bool button(const char* name, std::string_view help = {}, bool lit = false, float width = 0);
/// One of `count` buttons of a row, the `index`-th.
bool rowButton(const char* name, int index, int count, std::string_view help = {}, bool lit = false);
bool removeButton(std::string_view help = "Remove");
bool choice(const char* id, int& chosen, std::span<const std::string_view> names);
bool dragVector(const char* id, glm::dvec3& vector, double speed);

/// Calls drawRow(index) for those of many rows of one height that are in view.
template <typename DrawRow>
void forVisibleRows(std::size_t count, DrawRow drawRow) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) drawRow(row);
  }
}

/// Begins a window without a frame that floats over the scene, with its `pivot` at `place`.
void beginCard(const char* name, glm::vec2 place, glm::vec2 pivot, ImGuiWindowFlags flags = 0);

}  // namespace cloth::ui
