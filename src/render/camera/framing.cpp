#include "render/camera/framing.hpp"

#include <algorithm>

#include "render/camera/subject.hpp"

namespace cloth {
namespace {

/// The share of the picture's width or height that the subject may fill.
constexpr float kFill = 0.86F;
constexpr int kFigurePoses = 9;

/// The eyes, in the camera's axes, that have all of some points in view.
class EyeRegion {
 public:
  EyeRegion(const Points& points, glm::quat orientation, float aspect)
      : slope_(glm::vec2(aspect, 1) * Camera::kSlope * kFill) {
    const glm::mat3 toCamera = glm::mat3_cast(glm::conjugate(orientation));
    for (const glm::vec3& point : points) {
      const glm::vec3 p = toCamera * point;
      bounds_.add(toFloat4(p));
      most_ = glm::max(most_, glm::vec2(p) + p.z * slope_);
      least_ = glm::min(least_, glm::vec2(p) - p.z * slope_);
    }
  }

  glm::vec3 nearest() const {
    const glm::vec2 depth = (most_ - least_) / (2.0F * slope_);
    // The last term keeps the eye clear of a single particle, or of a thread seen end on.
    const float clear = bounds_.high[2] + (radiusOf(bounds_) > 0 ? radiusOf(bounds_) / 2 : 1);
    return {(most_ + least_) / 2.0F, std::max({depth.x, depth.y, clear})};
  }
  glm::vec3 closestTo(glm::vec3 eye, float farthest) const {
    const float z = std::max(eye.z, std::min(nearest().z, middle() + farthest));
    const glm::vec2 low = most_ - z * slope_;
    const glm::vec2 high = least_ + z * slope_;
    return {glm::clamp(glm::vec2(eye), glm::min(low, high), glm::max(low, high)), z};
  }
  Camera cameraAt(glm::vec3 eye, glm::quat orientation) const {
    const float distance = std::max(eye.z - middle(), 1e-6F * (1 + std::abs(eye.z)));
    return {orientation * glm::vec3(eye.x, eye.y, middle()), orientation, distance};
  }

 private:
  float middle() const { return bounds_.centre().z; }

  glm::vec2 slope_;
  Bounds bounds_;
  glm::vec2 most_{std::numeric_limits<float>::lowest()};
  glm::vec2 least_{std::numeric_limits<float>::max()};
};

Camera fitted(const Camera& camera, const Points& points, float aspect) {
  if (points.empty()) return camera;
  const EyeRegion eyes(points, camera.orientation, aspect);
  return eyes.cameraAt(eyes.nearest(), camera.orientation);
}

/// The level direction that the first sheet's front faces, or will face once it hangs.
glm::vec3 frontOf(const Frame& frame, glm::vec3 normal) {
  if (std::abs(normal.y) < 0.7F) return directionOf({normal.x, 0, normal.z}, {0, 0, 1});
  const int vertices = frame.layout().sheets[0].vertices.count;
  Bounds pins;
  for (const Pin& pin : frame.pins) {
    if (pin.particle < vertices) pins.add(toFloat4(frame.positions[pin.particle]));
  }
  if (pins.empty()) return {0, 0, 1};
  const Bounds sheet = boundsOf(std::span(frame.positions).first(vertices));
  const glm::vec3 out = (sheet.centre() - pins.centre()) * (normal.y < 0 ? -1.0F : 1.0F);
  const float enough = 0.1F * radiusOf(sheet);
  if (std::abs(out.x) > std::abs(out.z) + enough) return {std::copysign(1.0F, out.x), 0, 0};
  return {0, 0, out.z < -enough ? -1 : 1};
}

glm::quat threeQuarterView(const Frame& frame) {
  const glm::vec3 normal = directionOf(frame.layout().sheets[0].facing, {0, 1, 0});
  const bool staysLevel = frame.pins.empty() || (std::abs(normal.y) >= 0.7F && frame.pins.size() == 4);
  const float height = glm::radians(staysLevel ? 26.0F : 12.0F);
  // A row of sheets is compared best from straight ahead.
  const float turn = glm::radians(frame.scene->sheets.size() > 3 ? 10.0F : 26.0F);
  const glm::vec3 level = glm::angleAxis(turn, glm::vec3(0, 1, 0)) * frontOf(frame, normal);
  return levelOrientation(std::cos(height) * level + glm::vec3(0, std::sin(height), 0));
}

std::optional<float> groundBelow(const Points& points) {
  if (points.empty()) return std::nullopt;
  const Bounds bounds = boundsOf(points);
  return bounds.low[1] - 0.08F * radiusOf(bounds);
}

}  // namespace

View openingView(const Frame& start, std::span<const Event> timeline, float aspect) {
  const World& world = start.scene->world;
  const Points points =
      withFigures(withObstacles(expectedPoints(start, timeline), start), start, kFigurePoses);
  View view;
  view.camera = world.camera ? Camera::lookingAt(world.camera->eye, world.camera->target)
                             : fitted({.orientation = threeQuarterView(start)}, points, aspect);
  // From the upper left, and well to the side, so that folds throw shadows.
  const glm::vec3 right = view.camera.right();
  const glm::vec3 up{0, 1, 0};
  view.toLight = glm::normalize(-0.72F * right + 0.85F * up + 0.5F * glm::cross(right, up));
  if (world.light) view.toLight = directionOf(*world.light, view.toLight);
  view.ground = groundBelow(points);
  return view;
}

Camera focusOnCloth(const Camera& camera, const Frame& frame, float aspect) {
  const Points cloth = clothPoints(frame);
  return fitted(camera, cloth.empty() ? particlePoints(frame) : cloth, aspect);
}

View stillView(View opening, const Frame& frame, float aspect) {
  const Points points = withObstacles(clothPoints(frame), frame);
  if (frame.scene->world.camera || points.empty()) return opening;
  opening.camera = fitted(opening.camera, points, aspect);
  opening.ground = groundBelow(points);
  return opening;
}

Camera keepClothInside(const Camera& camera, const Frame& frame, float aspect, float farthest) {
  const Points cloth = withFigures(clothPoints(frame), frame);
  if (cloth.empty()) return camera;
  const EyeRegion eyes(cloth, camera.orientation, aspect);
  const glm::vec3 eye = glm::conjugate(camera.orientation) * camera.eye();
  return eyes.cameraAt(eyes.closestTo(eye, farthest), camera.orientation);
}

Camera easeTowards(Camera from, const Camera& to, float fraction) {
  from.target = glm::mix(from.target, to.target, fraction);
  from.distance = glm::mix(from.distance, to.distance, fraction);
  return from;
}

}  // namespace cloth
