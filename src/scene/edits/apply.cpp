// Writes an edit into a scene.
#include <algorithm>
#include "core/cases.hpp"
#include "scene/attributes.hpp"
#include "scene/edits/checks.hpp"
#include "scene/edits/reshape.hpp"
#include "scene/edits/resize.hpp"
#include "scene/fabrics.hpp"

namespace cloth {
namespace {

void applySetting(Scene& scene, const Edit& edit, const Setting& setting) {
  for (Sheet& sheet : sheetsOf(scene, edit)) {
    const glm::ivec2 oldSize = sheet.size;
    const int oldSubdivisions = sheet.subdivisions;
    const double oldDistance = sheet.distance;
    writeSetting(scene.world, sheet, setting);
    if (sheet.size != oldSize) followResize(scene, static_cast<int>(&sheet - scene.sheets.data()), oldSize);
    if (sheet.isMesh() && (sheet.subdivisions != oldSubdivisions || sheet.distance != oldDistance))
      remesh(sheet);
  }
  if (setting.attribute == AttributeId::Fabric) nameEveryFabric(scene);
}

void writeEdit(Scene& scene, const Edit& edit) {
  std::visit(Cases{[&](const Setting& setting) { applySetting(scene, edit, setting); },
                   [&](const ParticleEdit& line) {
                     for (Sheet& sheet : sheetsOf(scene, edit)) sheet.setup.push_back(line);
                   },
                   [&](const Boxed<Obstacle>& added) { scene.obstacles.push_back(*added); },
                   [&](const Place& place) { scene.obstacles[place.obstacle].place = place.offset; },
                   [&](const Turn& turn) { scene.obstacles[turn.obstacle].turnDegrees = turn.degrees; },
                   [&](const Remove& remove) { scene.obstacles[remove.obstacle].removed = true; },
                   [&](const Boxed<ShapeLine>& line) {
                     for (const Sheet& sheet : sheetsOf(scene, edit))
                       giveShape(scene, static_cast<int>(&sheet - scene.sheets.data()), *line);
                   },
                   [&](const Boxed<Seam>& seam) {
                     for (Sheet& sheet : sheetsOf(scene, edit)) {
                       if (std::ranges::count(sheet.seams, *seam) == 0) sheet.seams.push_back(*seam);
                     }
                   }},
             edit.change);
}

/// Whether the edit may leave other lines with nothing to select, which shows only once it is made.
bool needsTrial(const Scene& scene, const Edit& edit) {
  return std::holds_alternative<Boxed<ShapeLine>>(edit.change) ||
         (rebuildsGrid(edit) && hasShapesOrSelections(scene));
}

Scene afterTrial(Scene scene, const Edit& edit) {
  writeEdit(scene, edit);
  checkLinesFit(scene);
  return scene;
}

}  // namespace

void checkEdit(const Scene& scene, const Edit& edit) {
  checkOwnFit(scene, edit);
  if (needsTrial(scene, edit)) afterTrial(scene, edit);
}

void applyEdit(Scene& scene, const Edit& edit) {
  checkOwnFit(scene, edit);
  if (needsTrial(scene, edit)) {
    scene = afterTrial(scene, edit);
  } else {
    writeEdit(scene, edit);
  }
}

bool rebuildsGrid(const Edit& edit) {
  if (const auto* setting = std::get_if<Setting>(&edit.change))
    return !attribute(setting->attribute).takesAt();
  const auto* line = std::get_if<ParticleEdit>(&edit.change);
  return line ? std::holds_alternative<Pos>(*line) : belongsToSheet(edit);
}

bool belongsToSheet(const Edit& edit) {
  const auto* setting = std::get_if<Setting>(&edit.change);
  return setting ? attribute(setting->attribute).scope == Scope::Sheet
                 : std::holds_alternative<ParticleEdit>(edit.change) ||
                       std::holds_alternative<Boxed<ShapeLine>>(edit.change) ||
                       std::holds_alternative<Boxed<Seam>>(edit.change);
}

}  // namespace cloth
