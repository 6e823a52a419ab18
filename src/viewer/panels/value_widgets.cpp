#include "viewer/panels/value_widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "scene/attributes/value_kinds.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/rounding.hpp"

namespace cloth::ui {
namespace {

bool editSwitch(double& number) {
  bool on = number != 0;
  const bool changed = ImGui::Checkbox("##value", &on);
  number = on ? 1 : 0;
  return changed;
}

bool editChoice(const Value& value, double& number) {
  auto chosen = static_cast<int>(number);
  const bool changed = choice("##value", chosen, value.choices);
  number = chosen;
  return changed;
}

bool sliderOver(const Value& value, double& number, const std::string& format, ImGuiSliderFlags flags) {
  if (value.logarithmic) flags |= ImGuiSliderFlags_Logarithmic;
  const bool typed = ImGui::GetIO().WantTextInput;
  if (!ImGui::SliderScalar("##value", ImGuiDataType_Double, &number, &value.usualMin, &value.usualMax,
                           format.c_str(), flags)) {
    return false;
  }
  if (typed) return true;
  // A logarithmic scale never reaches 0, which often means "off".
  number = value.logarithmic && number <= value.usualMin && value.min == 0 ? 0 : rounded(number);
  return true;
}

/// `company` is how many numbers share the row: the more, the less room for words.
bool editQuantity(const Value& value, double& number, int company) {
  const bool whole = value.kind == Value::Kind::Integer;
  std::string format =
      whole ? fmt::format("{:.0f}", number) : fmt::format("{:.{}g}", number, company < 3 ? 5 : 3);
  if (company < 3 && !value.unit.empty()) format += fmt::format(" {}", value.unit);
  // ImGui hides what follows ##, but uses it for typing, and for how near to 0 a logarithmic scale goes.
  format += whole ? "##%.0f" : "##%.12g";
  const ImGuiSliderFlags flags = whole ? 0 : ImGuiSliderFlags_NoRoundToFormat;
  double edited = number;
  bool changed = false;
  if (value.usualMin < 0) {
    const auto speed =
        static_cast<float>(value.unit == "degrees" ? 0.5 : (value.usualMax - value.usualMin) / 1000);
    changed = ImGui::DragScalar("##value", ImGuiDataType_Double, &edited, speed, nullptr, nullptr,
                                format.c_str(), flags);
    if (changed && !ImGui::GetIO().WantTextInput) edited = toDecimals(edited, 6);
  } else {
    changed = sliderOver(value, edited, format, flags);
  }
  if (!settled(changed, edited) || !std::isfinite(edited)) return false;
  edited = std::clamp(whole ? std::round(edited) : edited, value.min, value.max);
  return std::exchange(number, edited) != edited;
}

bool editValue(const Value& value, double& number, int company) {
  if (value.kind == Value::Kind::Switch) return editSwitch(number);
  return value.kind == Value::Kind::Choice ? editChoice(value, number) : editQuantity(value, number, company);
}

std::string nameWithUnit(const Value& value) {
  return value.unit.empty() ? std::string(value.name) : fmt::format("{} ({})", value.name, value.unit);
}

}  // namespace

bool editColour(std::span<double> numbers) {
  std::array<float, 4> colour{};
  std::ranges::transform(numbers, colour.begin(), [](double part) { return static_cast<float>(part); });
  constexpr ImGuiColorEditFlags kFlags = ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar;
  ImGui::SetNextItemWidth(shareOfRow(1));
  const bool changed = numbers.size() == 4 ? ImGui::ColorEdit4("##colour", colour.data(), kFlags)
                                           : ImGui::ColorEdit3("##colour", colour.data(), kFlags);
  // ImGui reports a change in every frame for as long as what is typed or picked differs from what it is
  // given.
  bool differs = false;
  for (std::size_t i = 0; changed && i < numbers.size(); ++i) {
    const double part = std::clamp(toDecimals<double>(colour[i], 3), 0.0, 1.0);
    differs |= std::exchange(numbers[i], part) != part;
  }
  return differs;
}

std::string describeAttribute(const Attribute& row) {
  std::string line = row.label();
  for (const Value& value : row.values) {
    if (value.kind == Value::Kind::Real || value.kind == Value::Kind::Integer)
      line += "  " + nameWithUnit(value);
  }
  return fmt::format("{}\n\n{}", line, row.help);
}

bool editValues(std::span<const Value> values, std::span<double> numbers, std::string_view help) {
  const auto count = static_cast<int>(numbers.size());
  const int perRow = count == 4 && values[0].name != "x" ? 2 : 3;
  bool changed = false;
  ImGui::BeginGroup();
  for (int i = 0; i < count; ++i) {
    const int column = i % perRow;
    const int company = std::min(perRow, count - (i - column));
    if (column > 0) ImGui::SameLine();
    ImGui::PushID(i);
    ImGui::SetNextItemWidth(shareOfRow(company - column));
    changed |= editValue(values[i], numbers[i], company);
    tooltip(count > 1 ? fmt::format("{}\n\n{}", nameWithUnit(values[i]), help) : std::string(help));
    ImGui::PopID();
  }
  ImGui::EndGroup();
  return changed;
}

bool editVector(std::string_view name, std::string_view unit, glm::dvec3& vector, std::string_view help) {
  label(name, help);
  ImGui::PushID(std::string(name).c_str());
  const bool changed = editValues(values::reals({"x", "y", "z"}, unit), {&vector.x, 3}, help);
  ImGui::PopID();
  return changed;
}

bool editNumbers(const Attribute& row, Setting& setting) {
  const std::span numbers(setting.numbers);
  if (row.syntax == Syntax::Color) return editColour(numbers);
  if (row.syntax != Syntax::Stripes) return editValues(row.values, numbers, row.help);
  ImGui::BeginGroup();
  bool changed = editValues(row.values, numbers.first(1), row.help);
  changed |= editColour(numbers.subspan(1));
  ImGui::EndGroup();
  return changed;
}

}  // namespace cloth::ui
