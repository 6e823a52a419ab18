#pragma once

#include "core/image.hpp"
#include "engine/frame.hpp"
#include "render/camera/view.hpp"

namespace cloth {

/// Any thread may call it. One thread of our own does all drawing, so that shaders are compiled once, and the
/// caller's OpenGL context stays current. Throws SystemError.
Image drawOnRenderThread(const Frame& frame, const View& view, glm::ivec2 size);

}  // namespace cloth
