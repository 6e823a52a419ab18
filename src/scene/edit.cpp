#include "scene/edit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cloth/error.hpp"
#include "scene/checks.hpp"
#include "scene/edit_parts.hpp"
#include "scene/obstacle_forms.hpp"
#include "scene/resize.hpp"

namespace cloth {
namespace {

void refuse(const Fault& fault) {
  if (fault) throw InputError(*fault);
}

void checkGridSetting(const Scene& scene, const Edit& edit, const Setting& setting) {
  Scene after{scene.world, {}, {}, {}};
  for (const Sheet& sheet : scene.sheets) after.sheets.push_back(sheet.parameters());
  for (Sheet& sheet : sheetsOf(after, edit)) writeSetting(after.world, sheet, setting);

  std::int64_t particles = 0;
  for (const Sheet& sheet : after.sheets) {
    particles += std::int64_t{sheet.size.x} * sheet.size.y;
    refuse(faultOfBreaking(sheet, sheet.mechanics.breaking));
  }
  refuse(faultOfParticleCount(particles));
  for (const Event& event : scene.timeline) {
    if (settingIn(event.edit, AttributeId::Breaking)) checkEdit(after, event.edit);
  }
}

void checkNewObstacle(const Scene& scene, const Obstacle& added) {
  std::int64_t triangles = triangleCount(added);
  if (triangles > 0) {
    for (const Obstacle& obstacle : scene.obstacles) triangles += triangleCount(obstacle);
  }
  refuse(faultOfObstacleTotals(std::ssize(scene.obstacles) + 1, triangles));
}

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

/// Moves the numbers that `target` gives. The others stay as they now are, since another ramp may own them.
void rampSetting(World& world, Sheet& sheet, const World& fromWorld, const Sheet& fromSheet,
                 const Setting& target, double fraction) {
  const Attribute& row = attribute(target.attribute);
  for (Setting& part : expandSetting(world, sheet, target)) {
    const Setting start = readSetting(fromWorld, fromSheet, part.attribute);
    for (std::size_t i = 0; i < row.values.size(); ++i) {
      if (row.values[i].kind != Value::Kind::Real) continue;
      const std::size_t slot = row.firstOfPart + i;
      part.numbers[slot] = std::lerp(start.numbers[slot], target.numbers[i], fraction);
    }
    // Between 0 (off) and 1, Breaking would be a length too short for any link.
    if (row.id == AttributeId::Breaking && faultOfBreaking(sheet, part.numbers[0])) part.numbers[0] = 0;
    writeSetting(world, sheet, part);
  }
}

}  // namespace

void checkEdit(const Scene& scene, const Edit& edit) {
  refuse(faultOfEdit(edit));
  if (belongsToSheet(edit) && (edit.sheet < Edit::kEverySheet || edit.sheet >= std::ssize(scene.sheets))) {
    throw InputError(fmt::format("there is no sheet {}: the scene has {}, counted from 0", edit.sheet,
                                 scene.sheets.size()));
  }
  refuse(faultOfObstacleNumber(edit, std::ssize(scene.obstacles)));
  if (const auto* obstacle = std::get_if<Obstacle>(&edit.change)) checkNewObstacle(scene, *obstacle);
  if (const auto* setting = std::get_if<Setting>(&edit.change); setting && rebuildsGrid(edit)) {
    checkGridSetting(scene, edit, *setting);
  }
  const Setting* breaking = settingIn(edit, AttributeId::Breaking);
  const auto* line = std::get_if<ParticleEdit>(&edit.change);
  const Selection* particles = line ? selectionOf(*line) : nullptr;
  for (const Sheet& sheet : sheetsOf(scene, edit)) {
    if (breaking) refuse(faultOfBreaking(sheet, breaking->numbers[0]));
    if (particles) {
      refuse(faultOfRange(particles->u, 0, sheet.size));
      refuse(faultOfRange(particles->v, 1, sheet.size));
    }
  }
}

void applyEdit(Scene& scene, const Edit& edit) {
  checkEdit(scene, edit);
  std::visit(Cases{[&](const Setting& setting) { applySetting(scene, edit, setting); },
                   [&](const ParticleEdit& line) {
                     for (Sheet& sheet : sheetsOf(scene, edit)) sheet.setup.push_back(line);
                   },
                   [&](const Obstacle& obstacle) { scene.obstacles.push_back(obstacle); },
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

void applyRamp(Scene& scene, const Scene& from, const Edit& target, double fraction) {
  if (fraction >= 1) {
    applyEdit(scene, target);
  } else if (const auto* setting = std::get_if<Setting>(&target.change)) {
    for (Sheet& sheet : sheetsOf(scene, target)) {
      const Sheet& fromSheet = from.sheets.at(&sheet - scene.sheets.data());
      rampSetting(scene.world, sheet, from.world, fromSheet, *setting, fraction);
    }
  }
}

}  // namespace cloth
