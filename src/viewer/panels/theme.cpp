#include "viewer/panels/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/embedded_file.hpp"

namespace cloth {

std::span<const EmbeddedFile> fontFiles();

namespace {

constexpr std::string_view kFontFile = "Inter-Regular.otf";
/// Latin, Greek and Cyrillic, for the names of files.
constexpr std::array<ImWchar, 5> kGlyphRanges{0x20, 0x17F, 0x370, 0x45F, 0};

void paint(std::initializer_list<ImGuiCol> parts, ImU32 colour) {
  for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
}

}  // namespace

void applyTheme(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {6, 5};
  style.WindowRounding = style.PopupRounding = 7;
  style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;

  style.ScrollbarSize = 10;
  style.GrabMinSize = 6;
  style.ScaleAllSizes(scale);

  paint({ImGuiCol_Text}, kTextColour);
  paint({ImGuiCol_TextDisabled}, IM_COL32(138, 145, 156, 255));
  paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, IM_COL32(30, 33, 38, 255));
  paint({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg}, 0);
  paint({ImGuiCol_FrameBg, ImGuiCol_Header, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive},
        IM_COL32(43, 47, 55, 255));
  paint({ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab},
        IM_COL32(56, 62, 72, 255));
  paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderHovered}, IM_COL32(56, 62, 73, 255));
  paint({ImGuiCol_ButtonHovered, ImGuiCol_HeaderActive}, IM_COL32(72, 80, 94, 255));
  paint({ImGuiCol_ButtonActive, ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram}, IM_COL32(62, 110, 160, 255));
  paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, kAccentColour);
  paint({ImGuiCol_ModalWindowDimBg}, 0);
}

void addPanelFont(float scale) {
  const std::string_view font = std::ranges::find(fontFiles(), kFontFile, &EmbeddedFile::name)->bytes;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()),
                                             std::round(16 * scale), &config, kGlyphRanges.data());
}

}  // namespace cloth
