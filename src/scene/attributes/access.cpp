#include "scene/attributes/access.hpp"

#include <glm/geometric.hpp>

#include "scene/fabrics.hpp"
#include "scene/shape/shaped_mesh.hpp"

// A value that is replaced goes back to its default, so that it cannot make equal scenes compare unequal.
namespace cloth::access {
namespace {

template <typename Field>
Setting settingOf(const Field& field, bool automatic = false) {
  return {{}, packed(field), automatic};
}

double cellArea(const Sheet& sheet) { return sheet.spacing().x * sheet.spacing().y; }

/// A near spring's stiffness for each N/m of Stretch: its width over its length.
double nearPerStretch(const Sheet& sheet, int axis) {
  return sheet.spacing()[1 - axis] / sheet.spacing()[axis];
}

/// The stiffness for each N/m of Shear at which a cell's two cross springs store the same energy.
double crossPerShear(const Sheet& sheet) {
  return glm::dot(sheet.spacing(), sheet.spacing()) / (2 * cellArea(sheet));
}

Spring dampedSpring(const Sheet& sheet, double stiffness) {
  return {stiffness, stiffness * sheet.mechanics.damping};
}

Spring crossSpringOf(const Sheet& sheet, int axis) {
  const Mechanics& mechanics = sheet.mechanics;
  if (!mechanics.shear) return mechanics.crossSprings[axis];
  return dampedSpring(sheet, *mechanics.shear * crossPerShear(sheet));
}

template <int Axis>
Access stretchAlong() {
  return {[](const World&, const Sheet& sheet) {
            const double fromSprings =
                sheet.mechanics.nearSprings[Axis].stiffness / nearPerStretch(sheet, Axis);
            return settingOf(sheet.mechanics.stretch[Axis].value_or(fromSprings));
          },
          [](World&, Sheet& sheet, const Setting& line) {
            sheet.mechanics.stretch[Axis] = unpacked<double>(line.numbers);
            sheet.mechanics.nearSprings[Axis] = Mechanics{}.nearSprings[Axis];
          }};
}

template <int Axis>
Access nearAlong() {
  return {[](const World&, const Sheet& sheet) {
            const std::optional<double>& stretch = sheet.mechanics.stretch[Axis];
            return settingOf(stretch ? dampedSpring(sheet, *stretch * nearPerStretch(sheet, Axis))
                                     : sheet.mechanics.nearSprings[Axis]);
          },
          [](World&, Sheet& sheet, const Setting& line) {
            unpack(line.numbers, sheet.mechanics.nearSprings[Axis]);
            sheet.mechanics.stretch[Axis].reset();
          }};
}

template <int Axis>
Access crossAlong() {
  return {[](const World&, const Sheet& sheet) { return settingOf(crossSpringOf(sheet, Axis)); },
          [](World&, Sheet& sheet, const Setting& line) {
            sheet.mechanics.crossSprings[1 - Axis] = crossSpringOf(sheet, 1 - Axis);
            unpack(line.numbers, sheet.mechanics.crossSprings[Axis]);
            sheet.mechanics.shear.reset();
          }};
}

template <ImageAsset Appearance::*Member>
Access imageField() {
  return {[](const World&, const Sheet& sheet) {
            return Setting{{}, {}, false, sheet.appearance.*Member};
          },
          [](World&, Sheet& sheet, const Setting& line) { sheet.appearance.*Member = line.image; }};
}

template <typename Field>
Setting readOptional(const std::optional<Field>& field, const Field& standIn) {
  return settingOf(field.value_or(standIn), !field);
}

template <typename Field>
void writeOptional(std::optional<Field>& field, const Setting& line) {
  field = line.automatic ? std::nullopt : std::optional(unpacked<Field>(line.numbers));
}

}  // namespace

Access fabric() {
  return {[](const World&, const Sheet& sheet) { return settingOf(sheet.fabric.value_or(Fabric::Cotton)); },
          [](World&, Sheet& sheet, const Setting& line) {
            const auto chosen = unpacked<Fabric>(line.numbers);
            const bool madeOfIt =
                sheet.fabric == chosen && (sheet.mechanics.density || sheet.mechanics.shear);
            if (!madeOfIt) weave(sheet, chosen);
          }};
}

Access distance() {
  return {[](const World&, const Sheet& sheet) {
            return settingOf(sheet.kind() == SheetKind::Pattern ? sheet.distance : sheet.finestSpacing());
          },
          [](World&, Sheet& sheet, const Setting& line) {
            unpack(line.numbers, sheet.distance);
            sheet.dimensions.reset();
          }};
}

Access dimensions() {
  return {
      [](const World&, const Sheet& sheet) {
        return settingOf(sheet.dimensions.value_or(sheet.distance * glm::dvec2(glm::max(sheet.size - 1, 1))));
      },
      [](World&, Sheet& sheet, const Setting& line) {
        sheet.dimensions = unpacked<glm::dvec2>(line.numbers);
        sheet.distance = Sheet{}.distance;
      }};
}

Access outline() {
  return {[](const World&, const Sheet& sheet) {
            return Setting{{}, packed(sheet.outline.shape), false, sheet.outline.image};
          },
          [](World&, Sheet& sheet, const Setting& line) {
            const auto shape = unpacked<Outline::Shape>(line.numbers);
            sheet.outline = {shape, shape == Outline::Shape::Image ? line.image : ImageAsset{}};
          }};
}

Access mass() {
  return {[](const World&, const Sheet& sheet) {
            const Mechanics& mechanics = sheet.mechanics;
            return settingOf(mechanics.density ? *mechanics.density * cellArea(sheet) : mechanics.mass);
          },
          [](World&, Sheet& sheet, const Setting& line) {
            unpack(line.numbers, sheet.mechanics.mass);
            sheet.mechanics.density.reset();
          }};
}

Access density() {
  return {[](const World&, const Sheet& sheet) {
            return settingOf(sheet.mechanics.density.value_or(sheet.mechanics.mass / cellArea(sheet)));
          },
          [](World&, Sheet& sheet, const Setting& line) {
            sheet.mechanics.density = unpacked<double>(line.numbers);
            sheet.mechanics.mass = Mechanics{}.mass;
          }};
}

Access stretch(int axis) { return axis == 0 ? stretchAlong<0>() : stretchAlong<1>(); }
Access nearSprings(int axis) { return axis == 0 ? nearAlong<0>() : nearAlong<1>(); }
Access crossSprings(int axis) { return axis == 0 ? crossAlong<0>() : crossAlong<1>(); }

Access shear() {
  return {[](const World&, const Sheet& sheet) {
            const auto& [rising, falling] = sheet.mechanics.crossSprings;
            const double fromSprings = (rising.stiffness + falling.stiffness) / 2 / crossPerShear(sheet);
            return settingOf(sheet.mechanics.shear.value_or(fromSprings));
          },
          [](World&, Sheet& sheet, const Setting& line) {
            sheet.mechanics.shear = unpacked<double>(line.numbers);
            sheet.mechanics.crossSprings = Mechanics{}.crossSprings;
          }};
}

Access thickness() {
  return {[](const World&, const Sheet& sheet) {
            return readOptional(sheet.mechanics.thickness, sheet.thickness());
          },
          [](World&, Sheet& sheet, const Setting& line) { writeOptional(sheet.mechanics.thickness, line); }};
}

Access texture() { return imageField<&Appearance::texture>(); }
Access frontTexture() { return imageField<&Appearance::frontTexture>(); }
Access backTexture() { return imageField<&Appearance::backTexture>(); }

Access step() {
  return {[](const World& world, const Sheet&) {
            return readOptional(world.stepMilliseconds, 1000 * world.timeStep);
          },
          [](World& world, Sheet&, const Setting& line) { writeOptional(world.stepMilliseconds, line); }};
}

Access substeps() {
  return {[](const World& world, const Sheet&) { return readOptional(world.substeps, 1); },
          [](World& world, Sheet&, const Setting& line) { writeOptional(world.substeps, line); }};
}

Access background() {
  return {[](const World& world, const Sheet&) {
            return readOptional(world.background, {0.8, 0.8, 0.82, 1});
          },
          [](World& world, Sheet&, const Setting& line) { writeOptional(world.background, line); }};
}

Access camera() {
  return {[](const World& world, const Sheet& sheet) {
            const glm::dvec2 extent = sheet.isMesh() ? glm::dvec2(sheet.mesh->longestSide())
                                                     : sheet.spacing() * glm::dvec2(sheet.size);
            const glm::dvec3 middle =
                sheet.isMesh() ? (sheet.mesh->low + sheet.mesh->high) / 2.0
                               : sheet.base + (sheet.axisU * extent.x + sheet.axisV * extent.y) / 2.0;
            const Viewpoint facing{middle + glm::length(extent) * glm::dvec3(0, 0.5, 1.5), middle};
            const Viewpoint view = world.camera.value_or(facing);
            return settingOf(std::tie(view.eye, view.target), !world.camera);
          },
          [](World& world, Sheet&, const Setting& line) {
            world.camera.reset();
            if (line.automatic) return;
            Viewpoint& view = world.camera.emplace();
            unpack(line.numbers, std::tie(view.eye, view.target));
          }};
}

Access light() {
  return {[](const World& world, const Sheet&) {
            return readOptional(world.light, {0.4, 1, 0.6});
          },
          [](World& world, Sheet&, const Setting& line) { writeOptional(world.light, line); }};
}

}  // namespace cloth::access
