// Seeded scenes in which contact has much to do, and can always do it.
#pragma once

#include <string>

namespace cloth::testing {

/// Enough for the highest sheet to land and settle.
inline constexpr int kRandomSceneFrames = 120;

/// One to three sheets that start apart, and fall, swing, flap or tear among obstacles that never crush them.
std::string randomContactScene(unsigned seed);

}  // namespace cloth::testing
