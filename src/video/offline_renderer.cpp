#include "video/offline_renderer.hpp"

#include <cmath>

#include "render/camera/framing.hpp"

namespace cloth {
namespace {

/// Seconds in which the camera covers most of the way after a cloth that leaves the picture.
constexpr double kCameraLag = 0.12;
/// How much farther than at the start it goes to keep all of the cloth in.
constexpr float kMostRetreat = 1.6F;

}  // namespace

OfflineRenderer::OfflineRenderer(const Frame& start, VideoOptions options)
    : options_(std::move(options)),
      world_(start.scene->world),
      view_(options_.view.value_or(openingView(start, options_.timeline, aspect()))),
      farthest_(kMostRetreat * view_.camera.distance) {}

/// The timeline may move the camera and the light.
void OfflineRenderer::obeyScene(const World& world) {
  if (world.camera && world.camera != world_.camera) {
    view_.camera = Camera::lookingAt(world.camera->eye, world.camera->target);
  }
  if (world.light && world.light != world_.light) view_.toLight = directionOf(*world.light, view_.toLight);
  world_ = world;
}

void OfflineRenderer::follow(const Frame& frame) {
  obeyScene(frame.scene->world);
  if (options_.view || world_.camera) return;
  const double share = goal_ ? -std::expm1(-world_.timeStep / kCameraLag) : 1;
  goal_ = keepClothInside(goal_.value_or(view_.camera), frame, aspect(), farthest_);
  view_.camera = easeTowards(view_.camera, *goal_, static_cast<float>(share));
}

Image OfflineRenderer::shootStill(const Frame& frame) {
  obeyScene(frame.scene->world);
  return picture(frame, options_.view ? view_ : stillView(view_, frame, aspect()), Backdrop::AsGiven);
}

Image OfflineRenderer::picture(const Frame& frame, const View& view, Backdrop backdrop) {
  if (options_.shoot) return options_.shoot(view);
  renderer_.setFrame(frame);
  renderer_.draw(view, options_.size);
  return renderer_.canvas().read(backdrop);
}

}  // namespace cloth
