// The camera, and what it sees.
#include <fmt/format.h>

#include "api/depth_picture.hpp"
#include "api/render_thread.hpp"
#include "api/simulation_parts.hpp"
#include "render/camera/framing.hpp"

namespace cloth {

const View& Simulation::Parts::viewFor(int width, int height) {
  constexpr int kLongestSide = 16384;
  if (std::min(width, height) < 1 || std::max(width, height) > kLongestSide) {
    throw InputError(
        fmt::format("a picture's sides must be from 1 to {} pixels, not {}x{}", kLongestSide, width, height));
  }
  const World& world = engine.parameters().world;
  const Framing wanted{engine.startScene(), world.camera, world.light,
                       static_cast<float>(width) / static_cast<float>(height)};
  if (wanted == framed_) return view_;
  Scene start = *wanted.start;
  start.world.camera = wanted.camera;
  start.world.light = wanted.light;
  view_ = openingView(Engine(std::move(start), poolOfAllSimulations()).frame(), wanted.start->timeline,
                      wanted.aspect);
  framed_ = wanted;
  return view_;
}

Simulation::Camera Simulation::camera(int width, int height) const {
  const glm::dmat4 toEye = extrinsicsOf(parts_->viewFor(width, height).camera);
  const double focal = focalLengthOf({width, height});
  Camera camera{{}, {{{focal, 0, width / 2.0}, {0, focal, height / 2.0}, {0, 0, 1}}}};
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) camera.extrinsics[row][column] = toEye[column][row];
  }
  return camera;
}

std::vector<std::uint8_t> Simulation::render(int width, int height) const {
  return drawOnRenderThread(parts_->engine.frame(), parts_->viewFor(width, height), {width, height}).pixels;
}

std::vector<float> Simulation::renderDepth(int width, int height) const {
  return depthPicture(parts_->engine.frame(), parts_->viewFor(width, height).camera, {width, height});
}

}  // namespace cloth
