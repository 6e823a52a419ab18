// Writes an edit into a scene.
#include "core/cases.hpp"
#include "scene/attributes.hpp"
#include "scene/edits/resize.hpp"

namespace cloth {
namespace {

void applySetting(Scene& scene, const Edit& edit, const Setting& setting) {
  for (Sheet& sheet : sheetsOf(scene, edit)) {
    const glm::ivec2 oldSize = sheet.size;
    writeSetting(scene.world, sheet, setting);
    if (sheet.size != oldSize) followResize(scene, static_cast<int>(&sheet - scene.sheets.data()), oldSize);
  }
  if (setting.attribute == AttributeId::Fabric) {
    // In a file with a Fabric line every sheet has one, and this scene must print as a file.
    for (Sheet& sheet : scene.sheets) sheet.fabric = sheet.fabric.value_or(Fabric::Cotton);
  }
}

}  // namespace

void applyEdit(Scene& scene, const Edit& edit) {
  checkEdit(scene, edit);
  std::visit(Cases{[&](const Setting& setting) { applySetting(scene, edit, setting); },
                   [&](const ParticleEdit& line) {
                     for (Sheet& sheet : sheetsOf(scene, edit)) sheet.setup.push_back(line);
                   },
                   [&](const Boxed<Obstacle>& added) { scene.obstacles.push_back(*added); },
                   [&](const Place& place) { scene.obstacles[place.obstacle].place = place.offset; },
                   [&](const Remove& remove) { scene.obstacles[remove.obstacle].removed = true; }},
             edit.change);
}

bool rebuildsGrid(const Edit& edit) {
  if (const auto* setting = std::get_if<Setting>(&edit.change))
    return !attribute(setting->attribute).takesAt();
  const auto* line = std::get_if<ParticleEdit>(&edit.change);
  return line && std::holds_alternative<Pos>(*line);
}

bool belongsToSheet(const Edit& edit) {
  const auto* setting = std::get_if<Setting>(&edit.change);
  return setting ? attribute(setting->attribute).scope == Scope::Sheet
                 : std::holds_alternative<ParticleEdit>(edit.change);
}

}  // namespace cloth
