#include "scene/shape/shape_attributes.hpp"

#include <fmt/format.h>

namespace cloth {
namespace {

/// Empty if the attribute applies to a mesh.
std::string_view insteadOnMesh(const Attribute& row) {
  switch (row.id) {
    case AttributeId::Size:
    case AttributeId::Distance:
      return "'Subdivide n' for a finer mesh, or 'scale s' on the Shape line for a larger one";
    case AttributeId::Dimensions:
      return "'scale s' on the Shape line";
    case AttributeId::Base:
      return "'offset x y z' on the Shape line";
    case AttributeId::Direction:
      return "'rotate x y z' on the Shape line";
    case AttributeId::Outline:
      return "'part NAME' on the Shape line, or Hole";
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

bool appliesTo(const Attribute& row, bool isMesh) {
  return isMesh ? insteadOnMesh(row).empty() : row.id != AttributeId::Subdivide;
}

Fault faultOfAttribute(const Setting& setting, bool isMesh) {
  const Attribute& row = attribute(setting.attribute);
  if (appliesTo(row, isMesh)) return {};
  if (isMesh) return fmt::format("{} does not apply to a Shape; use {}", row.label(), insteadOnMesh(row));
  return setting.numbers[0] == 0 ? Fault()
                                 : "Subdivide splits the faces of a Shape; for a finer grid use Size";
}

}  // namespace cloth
