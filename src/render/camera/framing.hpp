// Places the camera and the light where the scene does not.
#pragma once

#include <span>

#include "engine/frame.hpp"
#include "render/camera/view.hpp"

namespace cloth {

/// For the start of a run: the scene's own camera and light, or a three-quarter view of the cloth's front
/// with room for where it is going.
View openingView(const Frame& start, std::span<const Event> timeline, float aspect);

/// From the same direction, filled by the cloth as it is now.
Camera focusOnCloth(const Camera& camera, const Frame& frame, float aspect);

/// For a single picture of a later frame: as the opening view, but close on the cloth and what it touches.
View stillView(View opening, const Frame& frame, float aspect);

/// The least move that brings the cloth and its figures back into the picture, but to no more than `farthest`
/// from it.
Camera keepClothInside(const Camera& camera, const Frame& frame, float aspect, float farthest);

/// The given fraction of the way from one camera's place to another's.
Camera easeTowards(Camera from, const Camera& to, float fraction);

}  // namespace cloth
