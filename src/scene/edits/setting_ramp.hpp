#pragma once

#include "core/archive.hpp"
#include "scene/scene.hpp"

namespace cloth {

/// The values that a Setting sets, on their way from what they were to what it makes them.
class SettingRamp {
 public:
  /// To read from an archive.
  SettingRamp() = default;
  /// Starts from what is in force in `scene`. Any sheet will do for an attribute of the world.
  SettingRamp(const Scene& scene, Setting target, int sheet);

  /// Sets the values to this fraction of the way. At 1 this is exactly applyEdit.
  void apply(Scene& scene, double fraction) const;
  AttributeId attribute() const { return target_.attribute; }
  void archive(Archive& archive);

 private:
  Setting target_;
  int sheet_ = 0;
  std::vector<Setting> start_;  ///< for each row that the target stands for
};

}  // namespace cloth
