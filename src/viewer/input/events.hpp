// GLFW's input, as values. Keys, buttons, actions and modifiers are GLFW's numbers.
#pragma once

#include <GLFW/glfw3.h>

#include <filesystem>
#include <glm/vec2.hpp>
#include <variant>

namespace cloth {

struct KeyEvent {
  int key = 0;
  int scancode = 0;
  int action = 0;
  int modifiers = 0;

  bool isModifier() const { return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER; }
};

/// Follows the KeyEvent of the key that typed it.
struct CharacterEvent {
  unsigned character = 0;
};

struct ButtonEvent {
  int button = 0;
  bool pressed = false;
  int modifiers = 0;
};

struct PointerEvent {
  glm::vec2 position{0};
};

struct CrossingEvent {
  bool entered = false;
};

struct ScrollEvent {
  glm::vec2 amount{0};
};

struct DropEvent {
  std::filesystem::path file;
};

/// The window was resized or uncovered.
struct ExposeEvent {};

using InputEvent = std::variant<KeyEvent, CharacterEvent, ButtonEvent, PointerEvent, CrossingEvent,
                                ScrollEvent, DropEvent, ExposeEvent>;

}  // namespace cloth
