#include "viewer/input/sew_tool.hpp"

#include <utility>

#include "scene/selection/seams.hpp"

namespace cloth {

int SewTool::vertexOf(int sheet, int particle) const {
  const Frame& start = *app_.now().start;
  return start.layout().sheets[sheet].vertices.first +
         ParticleFinder(start.scene->sheets[sheet]).vertexOf(particle);
}

std::vector<int> SewTool::verticesOf(const std::optional<Hem>& hem) const {
  if (!hem || !isCurrent()) return {};
  std::vector<int> vertices = hem->particles;
  for (int& vertex : vertices) vertex = vertexOf(hem->sheet, vertex);
  return vertices;
}

void SewTool::followScene() {
  if (isCurrent()) return;
  start_ = app_.now().start;
  const Scene& scene = *app_.now().start->scene;
  first_.reset();
  sides_.clear();
  stitches_.clear();
  borders_ = bordersOf(scene);
  for (const Hem& border : borders_) {
    for (Hem& side : sidesOf(scene, border)) sides_.push_back(std::move(side));
  }
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    for (const Seam& seam : scene.sheets[sheet].seams) {
      for (const SeamMatch& match : matchSeam(scene, sheet, seam))
        stitches_.push_back({vertexOf(match.sheet, match.particle),
                             vertexOf(match.otherSheet, match.share < 0.5 ? match.from : match.to)});
    }
  }
}

void SewTool::hover(const Picker& picker, std::optional<glm::vec2> pointer) {
  offered_.reset();
  if (app_.tool != Tool::Sew) return cancel();
  followScene();
  std::optional<float> least;
  for (const Hem& side : pointer ? std::span(sides_) : std::span<Hem>()) {
    const std::optional<float> distance = picker.distanceTo(verticesOf(side), *pointer);
    if (!distance || (least && *distance >= *least)) continue;
    least = distance;
    offered_ = side;
  }
}

bool SewTool::press(const Picker& picker, glm::vec2 pointer) {
  hover(picker, pointer);
  if (!offered_) return false;
  const auto holdsIt = [&](const Hem& border) {
    return border.sheet == offered_->sheet &&
           std::ranges::count(border.particles, offered_->particles[0]) > 0;
  };
  border_ = *std::ranges::find_if(borders_, holdsIt);
  pressedEntry_ = picker.nearestEntry(verticesOf(border_), pointer);
  return true;
}

void SewTool::drag(const Picker& picker, glm::vec2 pointer) {
  if (isCurrent())
    offered_ = partOf(border_, pressedEntry_, picker.nearestEntry(verticesOf(border_), pointer));
}

void SewTool::release() {
  if (!offered_ || !isCurrent()) return;
  if (!first_ || first_ == offered_) {
    first_ = first_ ? std::nullopt : offered_;
    return;
  }
  app_.rearrange("Sew", [first = *std::exchange(first_, std::nullopt), second = *offered_](Scene& scene) {
    sewTogether(scene, first, second);
  });
  app_.notices.flash(app_.paused() ? "Sewn; Play draws the seam shut" : "Sewn");
}

}  // namespace cloth
