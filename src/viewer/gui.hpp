// Dear ImGui's life cycle and input. All that differs between its versions is here.
#pragma once

#include <array>

#include "viewer/window.hpp"

namespace cloth {

class Gui {
 public:
  explicit Gui(const Window& window);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  void feed(const InputEvent& event);
  void beginFrame();
  void endFrame();
  /// Draws the last frame into the window.
  void draw();

  /// Of text and spacing, in the pointer's units.
  float scale() const { return scale_; }
  bool wantsMouse() const;
  bool wantsText() const;

 private:
  void followScreen();

  const Window& window_;
  float contentScale_ = 0;
  float scale_ = 1;
  glm::vec2 pointer_{-1};
  std::array<bool, 3> buttons_{};
  int modifiers_ = 0;
};

}  // namespace cloth
