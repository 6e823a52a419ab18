#include "scene/edits/setting_ramp.hpp"

#include <cmath>

#include "scene/edits/checks.hpp"

namespace cloth {

SettingRamp::SettingRamp(const Scene& scene, Setting target, int sheet)
    : target_(std::move(target)), sheet_(sheet) {
  for (const Setting& part : expandSetting(scene.world, scene.sheets.at(sheet), target_))
    start_.push_back(currentSetting(scene, part.attribute, sheet));
}

// No setting that can be ramped has an image.
void SettingRamp::archive(Archive& archive) {
  archive(sheet_, target_.attribute, target_.automatic, target_.numbers);
  start_.resize(archive.exchange(start_.size()));
  for (Setting& part : start_) archive(part.attribute, part.automatic, part.numbers);
}

void SettingRamp::apply(Scene& scene, double fraction) const {
  if (fraction >= 1) return applyEdit(scene, {target_, sheet_});
  Sheet& sheet = scene.sheets[sheet_];
  const Attribute& row = cloth::attribute(target_.attribute);
  auto start = start_.begin();
  // The numbers that the target does not give stay as they now are, since another ramp may own them.
  for (Setting& part : expandSetting(scene.world, sheet, target_)) {
    for (std::size_t i = 0; i < row.values.size(); ++i) {
      if (row.values[i].kind != Value::Kind::Real) continue;
      const std::size_t slot = row.firstOfPart + i;
      part.numbers[slot] = std::lerp(start->numbers[slot], target_.numbers[i], fraction);
    }
    // Between 0 (off) and 1, Breaking would be a length too short for any link.
    if (row.id == AttributeId::Breaking && faultOfBreaking(sheet, part.numbers[0])) part.numbers[0] = 0;
    writeSetting(scene.world, sheet, part);
    ++start;
  }
}

}  // namespace cloth
