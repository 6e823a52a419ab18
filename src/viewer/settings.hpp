// What the window remembers between runs. It lies in the user's configuration folder.
#pragma once

#include <glm/vec2.hpp>
#include <optional>

namespace cloth {

struct WindowSettings {
  std::optional<glm::ivec2> size;
  bool panel = true;
};

/// A missing or damaged file gives the defaults.
WindowSettings loadWindowSettings();
/// A failure is passed over: nothing of the user's is lost by it.
void saveWindowSettings(const WindowSettings& settings);

}  // namespace cloth
