#pragma once

#include <array>

namespace cloth {

/// What the left button does.
enum class Tool { Orbit, Grab, Cut, Punch, Pin };

struct ToolName {
  const char* name;
  const char* use;
};

/// In the order of Tool.
inline constexpr std::array<ToolName, 5> kToolNames{{{"Orbit", "drag to turn the scene"},
                                                     {"Grab", "drag the cloth; flick to throw it"},
                                                     {"Cut", "drag a trail across the cloth"},
                                                     {"Punch", "click to make a hole"},
                                                     {"Pin", "click to pin or unpin"}}};

}  // namespace cloth
