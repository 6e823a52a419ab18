// What the mouse does over the scene.
#pragma once

#include "viewer/app.hpp"
#include "viewer/input/picking.hpp"

namespace cloth {

class Mouse {
 public:
  explicit Mouse(App& app) : app_(app) {}

  void press(int button, int modifiers);
  void release(int button);
  void moveTo(glm::vec2 pointer);
  void scroll(float notches);

  /// Looks at what lies under the pointer, or with `overScene` false, at nothing.
  void updateHover(bool overScene);
  const std::optional<Pick>& hovered() const { return hovered_; }
  /// Of a cut that is being drawn.
  const std::vector<glm::vec2>& trail() const { return trail_; }
  glm::vec2 pointer() const { return pointer_; }
  bool holdsCloth() const { return gesture_ == Gesture::Pull; }

 private:
  enum class Gesture { None, RollScene, RollLight, Pan, Pull, Cut };

  Picker picker() const;
  Gesture useTool(Tool tool);
  Gesture startPull(const Pick& pick);
  void continuePull();
  void finishCut();
  void togglePin(const Pick& pick);

  App& app_;
  glm::vec2 pointer_{-1};
  Gesture gesture_ = Gesture::None;
  int button_ = 0;
  std::optional<Pick> hovered_;
  std::vector<glm::vec2> trail_;
  glm::vec3 taken_{0};  ///< where the pointer was, at the depth of what it holds
  std::optional<PoleSlide> pole_;
};

}  // namespace cloth
