#include "scene/attributes.hpp"

#include <algorithm>

namespace cloth {
namespace {

template <typename Enum>
std::string_view choiceName(AttributeId id, Enum chosen) {
  return attribute(id).values.front().choices[static_cast<std::size_t>(chosen)];
}

}  // namespace

std::string Attribute::label() const {
  return qualifier.empty() ? std::string(name) : std::string(name) + ' ' + std::string(qualifier);
}

bool Attribute::takesRamp() const {
  return takesAt() && std::ranges::count(values, Value::Kind::Real, &Value::kind) > 0;
}

const Attribute& attribute(AttributeId id) { return attributes()[static_cast<std::size_t>(id)]; }

Setting readSetting(const World& world, const Sheet& sheet, AttributeId id) {
  const Attribute& row = attribute(id);
  Setting setting = (row.parts.empty() ? row : attribute(row.parts.front())).read(world, sheet);
  setting.attribute = id;
  setting.numbers.erase(setting.numbers.begin(), setting.numbers.begin() + row.firstOfPart);
  setting.numbers.resize(row.values.size());
  return setting;
}

std::vector<Setting> expandSetting(const World& world, const Sheet& sheet, const Setting& setting) {
  const Attribute& row = attribute(setting.attribute);
  if (row.parts.empty()) return {setting};
  std::vector<Setting> parts;
  for (const AttributeId id : row.parts) {
    Setting& part = parts.emplace_back(readSetting(world, sheet, id));
    std::ranges::copy(setting.numbers, part.numbers.begin() + row.firstOfPart);
  }
  return parts;
}

void writeSetting(World& world, Sheet& sheet, const Setting& setting) {
  for (const Setting& part : expandSetting(world, sheet, setting)) {
    attribute(part.attribute).write(world, sheet, part);
  }
}

Setting currentSetting(const Scene& scene, AttributeId id, int sheet) {
  return readSetting(scene.world, scene.sheets.at(std::max(sheet, 0)), id);
}

bool isInForce(const Scene& scene, AttributeId id, int sheet) {
  const Sheet& before = scene.sheets.at(std::max(sheet, 0));
  World world = scene.world;
  Sheet after = before.parameters();
  writeSetting(world, after, readSetting(world, after, id));
  return world == scene.world && after == before.parameters();
}

std::string_view nameOf(Movement movement) { return choiceName(AttributeId::Movement, movement); }
std::string_view nameOf(Shading shading) { return choiceName(AttributeId::Shading, shading); }
std::string_view nameOf(Fabric fabric) { return choiceName(AttributeId::Fabric, fabric); }

}  // namespace cloth
