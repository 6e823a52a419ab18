#include "scene/edits/reshape.hpp"

#include <algorithm>

#include "cloth/error.hpp"
#include "scene/fabrics.hpp"
#include "scene/selection/seams.hpp"
#include "scene/shape/shape_attributes.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

Fault faultOfTimedEdit(const Edit& edit, ParticleFinder& finder) {
  if (const auto* line = std::get_if<ParticleEdit>(&edit.change)) return faultOfLine(*line, finder).fault;
  const auto* setting = std::get_if<Setting>(&edit.change);
  if (!setting) return {};
  if (setting->attribute == AttributeId::Breaking)
    return faultOfBreaking(finder.sheet(), setting->numbers[0]);
  return faultOfAttribute(*setting, finder.sheet().kind());
}

/// Gives it the measured kinds of mass and stiffness, which are all that a mesh has.
void dropClassicSprings(Sheet& sheet) {
  Mechanics& mechanics = sheet.mechanics;
  if (!mechanics.density || !mechanics.shear || !mechanics.stretch[0] || !mechanics.stretch[1])
    weave(sheet, sheet.fabric.value_or(Fabric::Cotton));
  mechanics.farSprings = {};
  mechanics.nearOn = mechanics.farOn = mechanics.crossOn = true;
  if (mechanics.breaking <= 1) mechanics.breaking = 0;
}

}  // namespace

void giveShape(Scene& scene, int sheet, const ShapeLine& line) {
  Sheet& shaped = scene.sheets[sheet];
  if (shaped.shape == Boxed(line)) return;
  if (line.isPattern() && shaped.kind() != SheetKind::Pattern) {
    shaped.distance = Sheet::kPatternDistance;
    shaped.subdivisions = 0;
  }
  shaped.shape = line;
  shapeSheet(shaped);
  dropClassicSprings(shaped);
  nameEveryFabric(scene);

  shaped.dropPose();
  ParticleFinder finder(shaped);
  std::vector<ParticleEdit> fitting;
  std::ranges::copy_if(shaped.setup, std::back_inserter(fitting),
                       [&](const ParticleEdit& each) { return !faultOfLine(each, finder).fault; });
  shaped.setup = std::move(fitting);
  tidyTimeline(scene);
  std::erase_if(scene.timeline, [&](const Event& event) {
    return event.edit.sheet == sheet && faultOfTimedEdit(event.edit, finder);
  });
  for (int each = 0; each < std::ssize(scene.sheets); ++each)
    std::erase_if(scene.sheets[each].seams,
                  [&](const Seam& seam) { return faultOfSeam(scene, each, seam).fault.has_value(); });
}

void remesh(Sheet& sheet) {
  sheet.dropPose();
  shapeSheet(sheet);
}

bool hasShapesOrSelections(const Scene& scene) {
  const auto isBeyondGrid = [](const ParticleEdit& line) { return !isInGridTerms(line); };
  return std::ranges::any_of(scene.sheets,
                             [&](const Sheet& sheet) {
                               return sheet.isMesh() || !sheet.seams.empty() ||
                                      std::ranges::any_of(sheet.setup, isBeyondGrid);
                             }) ||
         std::ranges::any_of(scene.timeline, [&](const Event& event) {
           const auto* line = std::get_if<ParticleEdit>(&event.edit.change);
           return line && isBeyondGrid(*line);
         });
}

void checkLinesFit(const Scene& scene) {
  const auto require = [](const Fault& fault) {
    if (fault) throw InputError("after that change a line of the scene would no longer fit: " + *fault);
  };
  std::vector<ParticleFinder> finders(scene.sheets.begin(), scene.sheets.end());
  std::int64_t particles = 0;
  for (int index = 0; index < std::ssize(scene.sheets); ++index) {
    const Sheet& sheet = scene.sheets[index];
    particles += sheet.particleCount();
    for (const bool posing : {true, false}) {  // the others may go by where these put the particles
      for (const ParticleEdit& line : sheet.setup) {
        if (std::holds_alternative<Pos>(line) == posing) require(faultOfLine(line, finders[index]).fault);
      }
    }
    for (const Seam& seam : sheet.seams) require(faultOfSeam(scene, index, seam).fault);
  }
  if (const Fault fault = faultOfParticleCount(particles)) throw InputError(*fault);
  for (const Event& event : scene.timeline) {
    if (!belongsToSheet(event.edit)) continue;
    for (const Sheet& sheet : sheetsOf(scene, event.edit))
      require(faultOfTimedEdit(event.edit, finders[&sheet - scene.sheets.data()]));
  }
}

}  // namespace cloth
