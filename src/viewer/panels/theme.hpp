#pragma once

#include <imgui.h>

#include <array>

namespace cloth {

inline constexpr ImU32 kAccentColour = IM_COL32(104, 170, 232, 255);
inline constexpr ImU32 kWarmColour = IM_COL32(242, 170, 76, 255);
inline constexpr ImU32 kGreenColour = IM_COL32(126, 200, 146, 255);
inline constexpr ImU32 kAlarmColour = IM_COL32(240, 108, 100, 255);
inline constexpr ImU32 kTextColour = IM_COL32(226, 229, 234, 255);
inline constexpr ImU32 kCardColour = IM_COL32(28, 31, 36, 232);

/// Of x, y and z.
inline constexpr std::array<ImU32, 3> kAxisColours{IM_COL32(232, 78, 78, 255), IM_COL32(88, 190, 96, 255),
                                                   IM_COL32(72, 132, 240, 255)};

void applyTheme(float scale);
void addPanelFont(float scale);

}  // namespace cloth
