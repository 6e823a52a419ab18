// What the camera should keep in the picture, as a few thousand points at most.
#pragma once

#include <span>

#include "render/camera/extents.hpp"

namespace cloth {

/// The cloth that hangs from pins, or if that is little, all that still has links: scraps that fall away do
/// not count. Empty once the cloth has burst.
Points clothPoints(const Frame& frame);

/// Every particle that exists, thinned.
Points particlePoints(const Frame& frame);

/// Where the cloth is now, and a guess at where gravity, the wind and the timeline's moves will take it.
Points expectedPoints(const Frame& frame, std::span<const Event> timeline);

/// Adds the obstacles that are near the points and do not dwarf them.
Points withObstacles(Points points, const Frame& frame);

/// Adds those of them that deform: as they are now, or in several poses from all over their motion.
Points withFigures(Points points, const Frame& frame, int poses = 1);

}  // namespace cloth
