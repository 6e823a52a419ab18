// What the mouse does over the scene.
#pragma once

#include "viewer/app.hpp"
#include "viewer/input/gizmo.hpp"
#include "viewer/input/picking.hpp"
#include "viewer/input/pin_tool.hpp"
#include "viewer/input/pole_slide.hpp"
#include "viewer/input/sew_tool.hpp"

namespace cloth {

class Mouse {
 public:
  explicit Mouse(App& app) : app_(app) {}

  void press(int button, int modifiers);
  void release(int button);
  /// Ends the gesture under way, for when its button's release will go elsewhere.
  void letGo() { release(button_); }
  void moveTo(glm::vec2 pointer);
  void scroll(float notches);
  /// Drops the selection, and a border that was picked for sewing.
  void deselect();

  /// Looks at what lies under the pointer, or with `overScene` false, at nothing.
  void updateHover(bool overScene);
  const std::optional<Pick>& hovered() const { return hovered_; }
  /// Of a cut that is being drawn.
  const std::vector<glm::vec2>& trail() const { return trail_; }
  glm::vec2 pointer() const { return pointer_; }
  bool holdsCloth() const { return gesture_ == Gesture::Pull; }
  bool holdsHandle() const { return gesture_ == Gesture::Handle; }
  const Gizmo& gizmo() const { return gizmo_; }
  const PinTool& pinTool() const { return pinTool_; }
  const SewTool& sewTool() const { return sewTool_; }

 private:
  enum class Gesture { None, RollScene, RollLight, Pan, Pull, Cut, Handle, Pin, Sew };

  Picker picker() const;
  Gesture useTool(Tool tool);
  Gesture startPull(const Pick& pick);
  void continuePull();
  void finishCut();
  void select();

  App& app_;
  glm::vec2 pointer_{-1};
  Gesture gesture_ = Gesture::None;
  int button_ = 0;
  std::optional<glm::vec2> click_;  ///< where the button went down, until the pointer strays from there
  std::optional<Pick> hovered_;
  std::vector<glm::vec2> trail_;
  glm::vec3 taken_{0};  ///< where the pointer was, at the depth of what it holds
  std::optional<PoleSlide> pole_;
  Gizmo gizmo_{app_};
  PinTool pinTool_{app_};
  SewTool sewTool_{app_};
};

}  // namespace cloth
