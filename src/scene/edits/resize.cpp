#include "scene/edits/resize.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "scene/tidy.hpp"

namespace cloth {
namespace {

IndexRange rescaledRange(const IndexRange& range, int oldSize, int newSize) {
  if (oldSize == 1) return {0, range.last < 0 ? newSize - 1 : 0, 1};
  const auto rescaled = [&](int index) {
    return static_cast<int>(std::lround(index * (newSize - 1.0) / (oldSize - 1)));
  };
  const IndexRange old = range.within(oldSize);
  return {rescaled(old.first), rescaled(old.last), old.step};
}

void rescaleLine(ParticleEdit& line, glm::ivec2 oldSize, glm::ivec2 newSize) {
  const glm::dvec2 factor = glm::dvec2(newSize - 1) / glm::dvec2(glm::max(oldSize - 1, 1));
  if (Selection* particles = selectionOf(line)) {
    *particles = {rescaledRange(particles->u, oldSize.x, newSize.x),
                  rescaledRange(particles->v, oldSize.y, newSize.y)};
  } else if (auto* punch = std::get_if<Punch>(&line)) {
    *punch = {punch->centre * factor, punch->radius * std::sqrt(factor.x * factor.y)};
  } else if (auto* cut = std::get_if<Cut>(&line)) {
    *cut = {cut->from * factor, cut->to * factor};
  }
}

}  // namespace

void followResize(Scene& scene, int sheet, glm::ivec2 oldSize) {
  Sheet& resized = scene.sheets.at(sheet);
  std::erase_if(resized.setup, [](const ParticleEdit& line) { return std::holds_alternative<Pos>(line); });
  for (ParticleEdit& line : resized.setup) rescaleLine(line, oldSize, resized.size);
  tidySetup(resized);

  tidyTimeline(scene);
  for (Event& event : scene.timeline) {
    auto* line = std::get_if<ParticleEdit>(&event.edit.change);
    if (line && event.edit.sheet == sheet) rescaleLine(*line, oldSize, resized.size);
  }
}

}  // namespace cloth
