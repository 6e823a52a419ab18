#include "viewer/panels/graph.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>
#include <vector>

namespace cloth::ui {
namespace {

constexpr float kGraphMarginLines = 0.4F;

}  // namespace

Graph::Graph(const char* id, float height, glm::dvec2 low, glm::dvec2 high)
    : low_(low), range_(glm::max(high - low, 1e-300)) {
  const glm::vec2 outer = toGlm(ImGui::GetCursorScreenPos());
  const glm::vec2 box{std::max(ImGui::GetContentRegionAvail().x, lines(2)), height};
  corner_ = outer + lines(kGraphMarginLines);
  size_ = box - 2 * lines(kGraphMarginLines);
  ImGui::InvisibleButton(id, toImGui(box));
  ImGui::GetWindowDrawList()->AddRectFilled(toImGui(outer), toImGui(outer + box), IM_COL32(22, 24, 28, 255),
                                            ImGui::GetStyle().FrameRounding);
}

glm::vec2 Graph::toScreen(glm::dvec2 point) const {
  const glm::vec2 unit = glm::clamp((point - low_) / range_, 0.0, 1.0);
  return corner_ + size_ * glm::vec2(unit.x, 1 - unit.y);
}

glm::dvec2 Graph::underPointer() const {
  const glm::vec2 unit = glm::clamp((toGlm(ImGui::GetMousePos()) - corner_) / size_, 0.0F, 1.0F);
  return low_ + range_ * glm::dvec2(unit.x, 1 - unit.y);
}

void Graph::line(std::span<const glm::dvec2> points, ImU32 colour) const {
  std::vector<ImVec2> pixels(points.size());
  std::ranges::transform(points, pixels.begin(), [&](glm::dvec2 point) { return toImGui(toScreen(point)); });
  ImGui::GetWindowDrawList()->AddPolyline(pixels.data(), static_cast<int>(pixels.size()), colour, 0,
                                          lines(0.1F));
}

void Graph::timeMark(double time) const {
  if (time < low_.x || time > low_.x + range_.x) return;
  const std::array<glm::dvec2, 2> ends{{{time, low_.y}, {time, low_.y + range_.y}}};
  line(ends, ImGui::GetColorU32(ImGuiCol_ButtonHovered));
}

void Graph::caption(glm::vec2 corner, std::string_view words) const {
  const char* end = words.data() + words.size();
  const glm::vec2 place = corner_ + corner * (size_ - toGlm(ImGui::CalcTextSize(words.data(), end)));
  ImGui::GetWindowDrawList()->AddText(toImGui(glm::floor(place)), ImGui::GetColorU32(ImGuiCol_TextDisabled),
                                      words.data(), end);
}

}  // namespace cloth::ui
