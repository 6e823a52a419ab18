#pragma once

#include <array>

namespace cloth {

/// What the left button does.
enum class Tool { Orbit, Grab, Cut, Punch, Pin, Attach, Sew };

struct ToolName {
  const char* name;
  const char* use;
};

/// In the order of Tool.
inline constexpr std::array<ToolName, 7> kToolNames{{{"Orbit", "drag to turn the scene; click to select"},
                                                     {"Grab", "drag the cloth; flick to throw it"},
                                                     {"Cut", "drag a trail across the cloth"},
                                                     {"Punch", "click to make a hole"},
                                                     {"Pin", "click to pin or unpin; drag for many"},
                                                     {"Attach", "click or drag to fix cloth to an obstacle"},
                                                     {"Sew", "pick two borders"}}};

}  // namespace cloth
