#pragma once

#include "cli/commands.hpp"
#include "video/video_exporter.hpp"

namespace cloth {

/// `sim render --compare`, in the OpenGL context that is current. A run that blows up is part of the film,
/// and no failure.
ExitStatus renderComparison(const Arguments& arguments, const Scene& scene, VideoOptions options);

}  // namespace cloth
