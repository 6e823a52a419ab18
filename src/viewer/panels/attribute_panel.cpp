#include "viewer/panels/attribute_panel.hpp"

#include <algorithm>

#include "scene/shape/shape_attributes.hpp"
#include "viewer/input/actions.hpp"
#include "viewer/input/imports.hpp"
#include "viewer/panels/value_widgets.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

/// Such as `Near u`, which `Near` sets too.
bool isOneDirection(const Attribute& row) {
  return std::ranges::any_of(
      attributes(), [&](const Attribute& other) { return std::ranges::count(other.parts, row.id) > 0; });
}

/// Whether a shorthand's directions have different values, so that it cannot stand for them.
bool directionsDiffer(const Scene& scene, const Attribute& part, int sheet) {
  return std::ranges::any_of(attributes(), [&](const Attribute& whole) {
    return whole.name == part.name && whole.parts.size() == 2 &&
           currentSetting(scene, whole.parts[0], sheet).numbers !=
               currentSetting(scene, whole.parts[1], sheet).numbers;
  });
}

/// Whether the attribute can be left to the program.
bool hasAutomatic(const Attribute& row) {
  return row.syntax == Syntax::OrAuto || row.id == AttributeId::ColorBackground;
}

}  // namespace

void AttributePanel::drawGroup(Group group, int sheet) {
  const SheetKind kind = app_.parameters().sheets[sheet].kind();
  bool hasDirections = false;
  for (const Attribute& row : attributes()) {
    if (row.group != group || !appliesTo(row, kind)) continue;
    const bool oneDirection = isOneDirection(row);
    hasDirections |= oneDirection;
    if (!oneDirection || eachDirection_ || directionsDiffer(app_.parameters(), row, sheet))
      drawRow(row, sheet);
  }
  if (hasDirections) ImGui::Checkbox("Each direction on its own", &eachDirection_);
  if (group == Group::Grid)
    ui::dimText(kind != SheetKind::Grid ? "A change to the mesh starts the cloth again."
                                        : "A change to the grid starts the cloth again.");
}

bool AttributePanel::drawMatches(std::string_view words, int sheet) {
  const auto applies = [&](const Attribute& row) {
    return appliesTo(row, app_.parameters().sheets[sheet].kind());
  };
  const auto named = [&](const Attribute& row) { return applies(row) && ui::mentions(row.label(), words); };
  const bool anyNamed = std::ranges::any_of(attributes(), named);
  bool any = false;
  for (const Attribute& row : attributes()) {
    if (anyNamed ? !named(row) : !applies(row) || !ui::mentions(row.help, words)) continue;
    drawRow(row, sheet);
    any = true;
  }
  return any;
}

void AttributePanel::drawRow(const Attribute& row, int sheet) {
  const Scene& scene = app_.parameters();
  const bool waiting = pending_ && pending_->attribute == row.id;
  Setting setting = waiting ? *pending_ : currentSetting(scene, row.id, sheet);
  const bool inForce = isInForce(scene, row.id, sheet);

  ImGui::PushID(static_cast<int>(row.id));
  ui::label(row.label(),
            ui::describeAttribute(row) +
                (inForce ? "" : "\n\nOther lines are in force; this shows their nearest equivalent."),
            !inForce);
  const bool changed = editRow(row, setting, sheet);
  ImGui::PopID();

  if (row.invalidates == Invalidates::Grid && ImGui::IsItemActive()) {
    if (changed) pending_ = setting;
  } else if (changed || waiting) {
    if (waiting) pending_.reset();
    app_.edit({setting, row.scope == Scope::Sheet ? sheet : Edit::kEverySheet});
    if (row.invalidates == Invalidates::Start)
      app_.notices.flash(row.label() + " acts from the next reset (r)");
  }
}

bool AttributePanel::editRow(const Attribute& row, Setting& setting, int sheet) {
  if (row.syntax == Syntax::Image) return editImage(setting, sheet);
  bool switched = false;
  if (hasAutomatic(row)) {
    switched = ImGui::Checkbox(setting.automatic ? "auto###auto" : "###auto", &setting.automatic);
    ui::tooltip("Leave it to the program");
    if (setting.automatic) return switched;
    if (switched && (row.id == AttributeId::Camera || row.id == AttributeId::Light)) {
      setting = actions::viewSetting(app_.view, row.id);
    }
    ImGui::SameLine();
  }
  const bool changed = ui::editNumbers(row, setting);
  if (changed && row.syntax == Syntax::Outline &&
      setting.numbers[0] == static_cast<int>(Outline::Shape::Image)) {
    askForImage(app_, setting, sheet);
    return false;
  }
  if (row.syntax == Syntax::Outline && changed) setting.image = {};
  return changed || switched;
}

bool AttributePanel::editImage(Setting& setting, int sheet) {
  const bool has = !setting.image.path.empty();
  const std::string name = has ? setting.image.path.filename().string() : "Choose...";
  if (ui::rowButton((name + "###image").c_str(), 0, has ? 2 : 1, attribute(setting.attribute).help))
    askForImage(app_, setting, sheet);
  if (!has || !ui::rowButton("None", 1, 2)) return false;
  setting.image = {};
  return true;
}

}  // namespace cloth
