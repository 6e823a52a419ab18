#include "viewer/panels/curve_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cloth/error.hpp>

#include "formats/cloth/printer.hpp"
#include "scene/shape/shape_attributes.hpp"
#include "viewer/input/actions.hpp"
#include "viewer/panels/graph.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/rounding.hpp"

namespace cloth {
namespace {

std::string numberName(const Attribute& row, std::size_t number) {
  return row.values.size() > 1 ? fmt::format("{}: {}", row.label(), row.values[number].name) : row.label();
}

std::optional<std::size_t> keyUnderPointer(const ui::Graph& graph, std::span<const glm::dvec2> keys) {
  for (std::size_t key = keys.size(); key-- > 0;) {
    if (glm::distance(graph.toScreen(keys[key]), ui::toGlm(ImGui::GetMousePos())) < ui::lines(0.6F))
      return key;
  }
  return std::nullopt;
}

}  // namespace

void CurvePanel::chooseNumber(int sheet) {
  ui::label("Parameter");
  if (!ImGui::BeginCombo("##parameter", numberName(attribute(attribute_), number_).c_str(),
                         ImGuiComboFlags_HeightLarge))
    return;
  for (const Attribute& row : attributes()) {
    if (!appliesTo(row, app_.parameters().sheets[sheet].kind())) continue;
    for (std::size_t i = 0; row.takesRamp() && row.invalidates != Invalidates::Start && i < row.values.size();
         ++i) {
      if (row.values[i].kind != Value::Kind::Real) continue;
      if (!ImGui::Selectable(numberName(row, i).c_str(), row.id == attribute_ && i == number_)) continue;
      attribute_ = row.id;
      number_ = i;
    }
  }
  ImGui::EndCombo();
}

/// With room beyond the keys, so that dragging one to the edge makes more.
void CurvePanel::fitAxes(const Curve& curve) {
  const World& world = app_.now().edited->world;
  glm::dvec2 low{0};
  glm::dvec2 high{0};
  for (const glm::dvec2& corner : curve.graph()) {
    low = glm::min(low, corner);
    high = glm::max(high, corner);
  }
  const double usual =
      value().logarithmic ? std::sqrt(value().usualMin * value().usualMax) : value().usualMax;
  const double room = high.y > low.y ? high.y - low.y : usual;
  low_ = {0, std::max(low.y < 0 || value().usualMin < 0 ? low.y - room / 2 : 0, value().min)};
  high_ = {std::max(1.25 * high.x, world.frames * world.timeStep), std::min(high.y + room, value().max)};
}

bool CurvePanel::editCurve(Curve& curve) {
  const ui::Graph graph("curve", ui::lines(8), low_, high_);
  const std::vector<glm::dvec2> keys = curve.keys();
  const glm::dvec2 pointer{toDecimals(graph.underPointer().x, 2),
                           std::clamp(rounded(graph.underPointer().y), value().min, value().max)};
  const bool hovered = ImGui::IsItemHovered();
  const std::optional<std::size_t> touched = hovered ? keyUnderPointer(graph, keys) : std::nullopt;
  bool changed = true;
  if (!ImGui::IsItemActive() || dragged_ >= keys.size()) dragged_.reset();
  if (touched && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    curve.remove(*touched);
  } else if (touched && ImGui::IsItemActivated() && ImGui::GetIO().KeyShift) {
    curve.toggleRamp(*touched);
  } else if (!touched && ImGui::IsItemActivated()) {
    curve.add(pointer);
    dragged_ = keyUnderPointer(graph, curve.keys());
  } else if (dragged_ && ui::toGlm(ImGui::GetIO().MouseDelta) != glm::vec2(0)) {
    curve.move(*dragged_, pointer);
  } else {
    if (ImGui::IsItemActivated()) dragged_ = touched;
    changed = false;
  }

  std::vector<glm::dvec2> corners = curve.graph();
  corners.push_back({high_.x, corners.back().y});
  graph.timeMark(app_.frame().time);
  graph.line(corners, kAccentColour);
  for (const glm::dvec2& key : curve.keys()) {
    ImGui::GetWindowDrawList()->AddCircleFilled(ui::toImGui(graph.toScreen(key)), ui::lines(0.28F),
                                                kWarmColour);
  }
  graph.caption({0, 0}, fmt::format("{:.3g} {}", high_.y, value().unit));
  graph.caption({1, 1}, fmt::format("{:.3g} s", high_.x));
  if (hovered || dragged_) graph.caption({1, 0}, fmt::format("{:.3g} at {} s", pointer.y, pointer.x));
  return changed;
}

void CurvePanel::drawLines() {
  std::optional<int> removed;
  ui::forVisibleRows(app_.timeline().size(), [&](int row) {
    ImGui::PushID(row);
    if (ui::removeButton()) removed = row;
    ImGui::SameLine();
    const std::string line = printEvent(app_.timeline()[row]);
    ui::text(line);
    ui::tooltip(line);
    ImGui::PopID();
  });
  if (!removed) return;
  std::vector<Event> timeline = app_.timeline();
  timeline.erase(timeline.begin() + *removed);
  app_.setTimeline(std::move(timeline));
}

void CurvePanel::drawNewLine(int sheet) {
  ImGui::SetNextItemWidth(ui::shareOfRow(1));
  if (ImGui::InputTextWithHint("##line", "Add a line, such as: At 2 Free 0 0", line_.data(), line_.size(),
                               ImGuiInputTextFlags_EnterReturnsTrue)) {
    try {
      std::vector<Event> timeline = app_.timeline();
      timeline.push_back(parseEvent(app_.parameters(), line_.data(), sheet));
      std::ranges::stable_sort(timeline, {}, &Event::time);
      app_.setTimeline(std::move(timeline));
      line_ = {};
      lineError_.clear();
    } catch (const InputError& error) {
      lineError_ = error.what();
    }
  }
  if (!lineError_.empty()) ui::errorText(lineError_.substr(0, lineError_.find('\n')));
}

void CurvePanel::draw(int sheet) {
  const Scene& edited = *app_.now().edited;
  if (sheet >= std::ssize(edited.sheets)) return;
  chooseNumber(sheet);
  Curve curve(app_.timeline(), currentSetting(edited, attribute_, sheet), sheet, number_);
  if (!dragged_) fitAxes(curve);
  if (editCurve(curve)) app_.setTimeline(curve.timeline());
  ui::dimText(
      "Click to add a key, and drag it. Shift+click switches between ramp and jump; a right click removes "
      "it.");
  if (ui::rowButton("Play from the start", 0, 1, "Lines whose time has passed act from the next reset")) {
    actions::reset(app_);
    app_.setPaused(false);
  }
  drawLines();
  drawNewLine(sheet);
}

}  // namespace cloth
