// The Pin and the Attach tool: a click takes one particle, and a drag all within a box or under a brush.
#pragma once

#include "viewer/app.hpp"
#include "viewer/input/picking.hpp"

namespace cloth {

class PinTool {
 public:
  explicit PinTool(App& app) : app_(app) {}

  /// False if the brush is beside the cloth.
  bool press(const Picker& picker, glm::vec2 pointer);
  void drag(const Picker& picker, glm::vec2 pointer);
  void release(const Picker& picker, bool wasClick);

  /// Where the box that is being drawn began.
  std::optional<glm::vec2> boxCorner() const { return app_.editor.brushes ? std::nullopt : pressed_; }
  /// What a release would now act on.
  const std::vector<int>& particles() const { return particles_; }

 private:
  std::optional<Holder> holderFor(std::span<const int> particles) const;

  App& app_;
  std::optional<glm::vec2> pressed_;
  glm::vec2 last_{0};
  std::vector<int> particles_;
};

}  // namespace cloth
