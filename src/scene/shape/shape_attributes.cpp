#include "scene/shape/shape_attributes.hpp"

#include <fmt/format.h>

namespace cloth {
namespace {

/// Empty if the attribute applies to a mesh.
std::string_view insteadOnMesh(const Attribute& row, bool isPattern) {
  const auto either = [&](std::string_view onShape, std::string_view onPattern) {
    return isPattern ? onPattern : onShape;
  };
  constexpr std::string_view kFinerShape =
      "'Subdivide n' for a finer mesh, or 'scale s' on the Shape line for a larger one";
  switch (row.id) {
    case AttributeId::Size:
      return either(kFinerShape, "Distance");
    case AttributeId::Distance:
      return either(kFinerShape, "");
    case AttributeId::Subdivide:
      return either("", "Distance");
    case AttributeId::Dimensions:
      return either("'scale s' on the Shape line", "'scale s' on the Pattern line");
    case AttributeId::Base:
      return either("'offset x y z' on the Shape line", "'offset x y z' on the Pattern line");
    case AttributeId::Direction:
      return either("'rotate x y z' on the Shape line", "'rotate x y z' on the Pattern line");
    case AttributeId::Outline:
      return either("'part NAME' on the Shape line, or Hole", "Hole");
    case AttributeId::Mass:
      return "Density";
    case AttributeId::Kd:
      return "Damping";
    default:
      break;
  }
  if (row.group != Group::Springs) return {};
  if (row.name == "Far" || row.qualifier == "far") return "Bend";
  return row.name == "Cross" || row.qualifier == "cross" ? "Shear" : "Stretch";
}

}  // namespace

bool appliesTo(const Attribute& row, SheetKind kind) {
  if (kind == SheetKind::Grid) return row.id != AttributeId::Subdivide;
  return insteadOnMesh(row, kind == SheetKind::Pattern).empty();
}

Fault faultOfAttribute(const Setting& setting, SheetKind kind) {
  const Attribute& row = attribute(setting.attribute);
  if (appliesTo(row, kind) || (row.id == AttributeId::Subdivide && setting.numbers[0] == 0)) return {};
  if (kind == SheetKind::Grid) return "Subdivide splits the faces of a Shape; for a finer grid use Size";
  const bool isPattern = kind == SheetKind::Pattern;
  return fmt::format("{} does not apply to a {}; use {}", row.label(), isPattern ? "Pattern" : "Shape",
                     insteadOnMesh(row, isPattern));
}

}  // namespace cloth
