#include "viewer/panels/interface.hpp"

#include <algorithm>
#include <cmath>

#include "viewer/panels/display_panel.hpp"
#include "viewer/panels/help_panel.hpp"
#include "viewer/panels/line_search.hpp"
#include "viewer/panels/notice_panel.hpp"
#include "viewer/panels/overlay.hpp"
#include "viewer/panels/plot_panel.hpp"
#include "viewer/panels/tool_bar.hpp"
#include "viewer/panels/tool_overlay.hpp"
#include "viewer/panels/transport_panel.hpp"
#include "viewer/panels/view_corner.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

constexpr float kPanelWidth = 340;

template <typename Draw>
void section(std::string_view name, bool startsOpen, Draw draw) {
  const std::string title(name);
  if (!ImGui::CollapsingHeader(title.c_str(), startsOpen ? ImGuiTreeNodeFlags_DefaultOpen : 0)) return;
  ImGui::PushID(title.c_str());
  draw();
  ImGui::PopID();
  ImGui::Spacing();
}

}  // namespace

float Interface::panelWidth(float windowWidth) const {
  return app_.showPanel && app_.document().exists()
             ? std::round(std::min(kPanelWidth * app_.textScale, 0.6F * windowWidth))
             : 0;
}

void Interface::draw() {
  drawToolOverlay(app_, mouse_);
  drawOpenSeams(app_);
  drawOverlay(app_, mouse_);
  if (panelWidth(ImGui::GetIO().DisplaySize.x) > 0) {
    drawSidePanel();
    drawViewCorner(app_);
  }
  drawToolBar(app_, mouse_);
  drawNoticePanel(app_);
  if (app_.showHelp) drawHelpPanel();
  files_.draw();
}

void Interface::drawSidePanel() {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const float width = panelWidth(window.x);
  ImGui::SetNextWindowPos({window.x - width, 0});
  ImGui::SetNextWindowSize({width, window.y});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin(
      "panel", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  drawTransportPanel(app_);
  ImGui::SetNextItemWidth(0.92F * ui::shareOfRow(2));
  ImGui::InputTextWithHint("##search", "Find an attribute", search_.data(), search_.size());
  ImGui::SameLine();
  drawEditButtons(app_);
  chooseSheet();
  ImGui::Separator();
  ImGui::BeginChild("sections");
  if (search_[0] != 0) {
    drawMatches();
  } else {
    drawSections();
  }
  ImGui::EndChild();
  ImGui::End();
}

void Interface::chooseSheet() {
  const auto last = static_cast<int>(app_.parameters().sheets.size()) - 1;
  const std::optional<Item> selected = app_.selected();
  if (selected && selected->isSheet()) sheet_ = selected->index;
  if (last > 0) {
    ui::label("Sheet", "The sheet that the controls below act on");
    if (ImGui::SliderInt("##sheet", &sheet_, 0, last, "Cloth %d") && selected && selected->isSheet())
      app_.editor.selection = Item{Item::Kind::Sheet, sheet_};
  }
  sheet_ = std::clamp(sheet_, 0, last);
}

void Interface::drawMatches() {
  bool any = attributes_.drawMatches(search_.data(), sheet_);
  any |= scene_.drawMatches(search_.data());
  any |= drawLineMatches(app_, search_.data());
  if (!any) ui::dimText("Nothing matches.");
}

void Interface::drawSections() {
  const auto group = [&](Group which, bool startsOpen) {
    section(kGroupNames[static_cast<int>(which)], startsOpen, [&] { attributes_.drawGroup(which, sheet_); });
  };
  // Decided by the first scene that is shown.
  const bool fabric = app_.parameters().sheets[sheet_].fabric.has_value();
  const std::vector<Sheet>& shown = app_.frame().scene->sheets;
  if (sheet_ < std::ssize(shown) && shown[sheet_].kind() == SheetKind::Pattern)
    section("Pattern", true, [&] { pattern_.draw(sheet_); });
  section("Plots", false, [&] { drawPlotPanel(app_.now()); });
  section("Curves over time", false, [&] { curves_.draw(sheet_); });
  section("Corners", false, [&] { corners_.draw(sheet_); });
  if (std::exchange(shownSelection_, app_.selected()) != app_.selected() && app_.selected())
    ImGui::SetNextItemOpen(true);
  section("Scene", fabric, [&] { scene_.draw(); });
  group(Group::Fabric, fabric);
  if (!app_.parameters().sheets[sheet_].isMesh()) group(Group::Springs, !fabric);
  group(Group::Forces, false);
  group(Group::Movement, false);
  group(Group::Contact, false);
  group(Group::Grid, false);
  group(Group::Look, false);
  section("Display", false, [&] { drawDisplayPanel(app_); });
}

}  // namespace cloth
