#include "viewer/input/gizmo.hpp"

#include <fmt/format.h>

#include <numbers>

#include "viewer/arrange/items.hpp"
#include "viewer/input/arcball.hpp"
#include "viewer/input/picking.hpp"
#include "viewer/input/ray_hits.hpp"
#include "viewer/rounding.hpp"

namespace cloth {
namespace {

// In pixels.
constexpr double kHandleLength = 80;
constexpr float kHandleReach = 9;

constexpr int kRingSegments = 48;
constexpr double kTurnStepDegrees = 5;
/// The cosine below which a ring is too nearly edge on to be followed round.
constexpr double kEdgeOn = 0.3;
constexpr double kLeastFactor = 0.02;

glm::dvec3 worldAxis(int axis) { return glm::dmat3(1)[axis % 3]; }

}  // namespace

bool Gizmo::actsOnRun() const {
  if (drag_) return drag_->live.has_value();
  return !app_.paused() && !app_.selected()->isSheet() && app_.editor.handles != Handles::Scale;
}

std::optional<Stance> Gizmo::stance() const {
  const std::optional<Item> item = app_.selected();
  if (!item) return std::nullopt;
  return stanceOf(actsOnRun() ? app_.frame() : *app_.now().start, *item);
}

double Gizmo::pixelAt(glm::dvec3 point) const {
  const Camera& camera = app_.view.camera;
  return 2 * Camera::kSlope * glm::dot(camera.eye() - glm::vec3(point), camera.back()) / app_.viewport.y;
}

/// Empty if one is behind the eye.
std::vector<glm::vec2> Gizmo::onScreen(std::span<const glm::dvec3> points) const {
  const Projector project(app_.view.camera, app_.viewport);
  std::vector<glm::vec2> pixels;
  for (const glm::dvec3& point : points) {
    const std::optional<glm::vec2> seen = project.pixelOf(point);
    if (!seen) return {};
    pixels.push_back(*seen);
  }
  return pixels;
}

std::vector<Gizmo::Handle> Gizmo::handles() const {
  const std::optional<Stance> at = app_.tool == Tool::Orbit ? stance() : std::nullopt;
  if (!at) return {};
  const Handles kind = app_.editor.handles;
  const double length = kHandleLength * app_.textScale * pixelAt(at->pivot);
  std::vector<Handle> handles;
  if (kind == Handles::Move || (kind == Handles::Scale && at->scalesWith[0] != Stance::kFixed))
    handles.push_back({kEveryAxis, onScreen(std::array{at->pivot})});
  for (int axis = 0; axis < 3; ++axis) {
    std::vector<glm::dvec3> points;
    if (kind == Handles::Turn) {
      for (int i = 0; i <= kRingSegments; ++i) {
        const double angle = 2 * std::numbers::pi * i / kRingSegments;
        points.push_back(at->pivot + length * (std::cos(angle) * worldAxis(axis + 1) +
                                               std::sin(angle) * worldAxis(axis + 2)));
      }
    } else if (kind == Handles::Move || at->scalesWith[axis] != Stance::kFixed) {
      points = {at->pivot, at->pivot + length * (kind == Handles::Move ? worldAxis(axis) : at->axes[axis])};
    }
    std::vector<glm::vec2> path = onScreen(points);
    const bool isEndOn =
        path.size() == 2 && glm::distance(path[0], path[1]) < 2.5F * kHandleReach * app_.textScale;
    if (!isEndOn) handles.push_back({axis, std::move(path)});
  }
  std::erase_if(handles, [](const Handle& handle) { return handle.path.empty(); });
  return handles;
}

std::optional<int> Gizmo::axisAt(glm::vec2 pointer) const {
  std::optional<int> nearest;
  float least = kHandleReach * app_.textScale;
  for (const Handle& handle : handles()) {
    const float distance = distanceToPath(pointer, handle.path);
    if (distance >= least) continue;
    if (handle.axis == kEveryAxis) return handle.axis;
    least = distance;
    nearest = handle.axis;
  }
  return nearest;
}

bool Gizmo::hover(std::optional<glm::vec2> pointer) {
  hovered_ = pointer ? axisAt(*pointer) : std::nullopt;
  return hovered_.has_value();
}

bool Gizmo::take(glm::vec2 pointer) {
  if (!hover(pointer)) return false;
  const Item item = *app_.selected();
  Drag drag{item, *hovered_, *stance(), pointer, {}};
  if (actsOnRun())
    drag.live.emplace(app_.frame().scene->obstacles[item.index], app_.frame().obstacles[item.index]);
  drag_ = std::move(drag);
  return true;
}

double Gizmo::travelAlong(glm::dvec3 way, glm::vec2 pointer) const {
  const auto along = [&](glm::vec2 pixel) {
    return nearestAlong({drag_->from.pivot, way}, app_.view.camera.rayThrough(pixel, app_.viewport));
  };
  return along(pointer) - along(drag_->taken);
}

void Gizmo::move(Repositioning& change, glm::vec2 pointer) {
  const auto under = [&](glm::vec2 pixel) {
    return atDepthOf(drag_->from.pivot, app_.view.camera, pixel, app_.viewport);
  };
  const glm::dvec3 way = worldAxis(drag_->axis);
  const glm::dvec3 shift = drag_->axis == kEveryAxis ? glm::dvec3(under(pointer) - under(drag_->taken))
                                                     : way * travelAlong(way, pointer);
  change.shift = toDecimals(shift, decimalsFor(4 * pixelAt(drag_->from.pivot)));
  drag_->reading = drag_->axis == kEveryAxis
                       ? fmt::format("{:g} {:g} {:g} m", change.shift.x, change.shift.y, change.shift.z)
                       : fmt::format("{:+g} m", change.shift[drag_->axis]);
}

void Gizmo::turn(Repositioning& change, glm::vec2 pointer) {
  const glm::dvec3 pivot = drag_->from.pivot;
  const glm::dvec3 axis = worldAxis(drag_->axis);
  const glm::dvec3 toEye = glm::normalize(glm::dvec3(app_.view.camera.eye()) - pivot);
  double angle = 0;
  if (std::abs(glm::dot(axis, toEye)) < kEdgeOn) {
    angle = travelAlong(glm::normalize(glm::cross(axis, toEye)), pointer) /
            (kHandleLength * app_.textScale * pixelAt(pivot));
  } else {
    // The ring's plane as if seen from afar, so that the pointer cannot pass its horizon.
    const auto onRing = [&](glm::vec2 pixel) {
      const glm::dvec3 out = glm::dvec3(atDepthOf(pivot, app_.view.camera, pixel, app_.viewport)) - pivot;
      return out - toEye * glm::dot(out, axis) / glm::dot(toEye, axis);
    };
    const glm::dvec3 from = onRing(drag_->taken);
    const glm::dvec3 to = onRing(pointer);
    angle = std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
  }
  const double degrees = kTurnStepDegrees * toDecimals(glm::degrees(angle) / kTurnStepDegrees, 0);
  change.turn = glm::angleAxis(glm::radians(degrees), axis);
  drag_->reading = fmt::format("{:+g}°", degrees);
}

void Gizmo::scale(Repositioning& change, glm::vec2 pointer) {
  const Stance& from = drag_->from;
  const double length = kHandleLength * app_.textScale;
  const glm::vec2 stroke = pointer - drag_->taken;
  const bool whole = drag_->axis == kEveryAxis;
  const double factor =
      whole ? std::exp2((stroke.x - stroke.y) / (1.5 * length))
            : 1 + travelAlong(from.axes[drag_->axis], pointer) / (length * pixelAt(from.pivot));
  const double round = std::max(toDecimals(factor, 2), kLeastFactor);
  for (int axis = 0; axis < 3; ++axis) {
    if (whole || from.scalesWith[axis] == from.scalesWith[drag_->axis]) change.stretch[axis] = round;
  }
  drag_->reading = whole ? fmt::format("× {:g}", round)
                         : fmt::format("× {:g}: {:.3g} m", round, 2 * from.halfSize[drag_->axis] * round);
}

void Gizmo::drag(glm::vec2 pointer) {
  // A reload may have taken it away.
  if (app_.selected() != drag_->item) return;
  Repositioning change{drag_->from};
  change.decimals = decimalsFor(4 * pixelAt(drag_->from.pivot)) + 2;
  const Handles kind = app_.editor.handles;
  if (kind == Handles::Move) move(change, pointer);
  if (kind == Handles::Turn) turn(change, pointer);
  if (kind == Handles::Scale) scale(change, pointer);

  if (drag_->live) {
    for (const Edit& edit :
         liveRepositioning(drag_->live->first, drag_->live->second, drag_->item.index, change)) {
      if (kind == Handles::Turn || std::holds_alternative<Place>(edit.change)) app_.edit(edit);
    }
    return;
  }
  if (!app_.paused()) app_.notices.flash("Paused at the start");
  app_.setPaused(true);
  app_.adjust(
      fmt::format("{} {}", kHandlesNames[static_cast<int>(kind)], nameOf(*app_.now().edited, drag_->item)),
      [item = drag_->item, change](Scene& scene) { reposition(scene, item, change); });
}

}  // namespace cloth
