// The key table, which both the keyboard and the help read.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "viewer/app.hpp"
#include "viewer/input/events.hpp"

namespace cloth {

/// A character, in lower case, or a GLFW key that types none.
struct Keystroke {
  int code = 0;
  int modifiers = 0;
  bool operator==(const Keystroke&) const = default;
};

/// One line of the help. It may stand for a few keys, such as the four arrows.
struct KeyBinding {
  const char* section;
  const char* label;
  const char* help;
  std::vector<Keystroke> strokes;
  /// Takes the index of the stroke, and returns what to show.
  std::function<std::string(App&, int)> act;
  bool repeats = false;
};

std::span<const KeyBinding> keyBindings();

class Keyboard {
 public:
  explicit Keyboard(App& app) : app_(app) {}

  void key(const KeyEvent& event);
  void character(unsigned character);

 private:
  bool run(Keystroke stroke);

  App& app_;
  KeyEvent last_;
};

}  // namespace cloth
