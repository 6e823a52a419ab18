#include "formats/cloth/line_forms.hpp"

namespace cloth {
namespace {

std::string valueNames(std::span<const Value> list) {
  std::string names;
  for (const Value& value : list) names.append(" ").append(value.name);
  return names;
}

std::string valuesUsage(const Attribute& row) {
  switch (row.syntax) {
    case Syntax::Color:
      return " r g b [a]";
    case Syntax::Stripes:
      return " n [r g b]";
    case Syntax::Gravity:
      return " g | x y z";
    case Syntax::Direction:
      return " a b |" + valueNames(row.values);
    case Syntax::Outline:
      return " disc | path | none";
    case Syntax::Image:
      return " path | none";
    case Syntax::Plain:
    case Syntax::OrAuto:
      break;
  }
  const bool bareSwitch = row.values.front().kind == Value::Kind::Switch && row.qualifier.empty();
  return bareSwitch ? " [on|off]" : valueNames(row.values);
}

}  // namespace

std::string usageOf(const Attribute& row) {
  return row.label() + valuesUsage(row) + (row.takesAuto() ? " | auto" : "");
}

std::string usageOf(const ShapeForm& form) {
  return std::string(form.name) + (form.values.empty() ? " path" : valueNames(form.values));
}

std::string usageOf(const ObstacleOption& option) {
  return std::string(option.name) + valueNames(option.values);
}

std::string usageOf(const LineForm& form) {
  return std::string(form.name).append(form.values.empty() ? "" : " ").append(form.values);
}

std::vector<std::string_view> lineNames() {
  std::vector<std::string_view> names{"Gravity"};
  for (const LineForm& form : kOtherLines) names.push_back(form.name);
  for (const Attribute& row : attributes()) names.push_back(row.name);
  for (const ShapeForm& form : shapeForms()) names.push_back(form.name);
  return names;
}

}  // namespace cloth
