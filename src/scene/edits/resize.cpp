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

/// An index that counts from the end stays as it is, like a percentage.
PercentRange rescaledEnds(PercentRange range, int oldSize, int newSize) {
  const IndexRange indices = rescaledRange(range.on(oldSize), oldSize, newSize);
  if (!range.first.isPercent && range.first.number > 0) range.first.number = indices.first;
  if (!range.last.isPercent && range.last.number > 0) range.last.number = indices.last;
  return range;
}

/// The other kinds of set mean the same at any size, or as in `vertex 7` cannot be made to.
void rescaleSet(ParticleSet& set, glm::ivec2 oldSize, glm::ivec2 newSize) {
  if (auto* cells = std::get_if<Selection>(&set)) {
    *cells = {rescaledRange(cells->u, oldSize.x, newSize.x), rescaledRange(cells->v, oldSize.y, newSize.y)};
  } else if (const auto* shares = std::get_if<Boxed<PercentSelection>>(&set)) {
    set = PercentSelection{rescaledEnds((*shares)->u, oldSize.x, newSize.x),
                           rescaledEnds((*shares)->v, oldSize.y, newSize.y)};
  }
}

void rescaleLine(ParticleEdit& line, glm::ivec2 oldSize, glm::ivec2 newSize) {
  const glm::dvec2 factor = glm::dvec2(newSize - 1) / glm::dvec2(glm::max(oldSize - 1, 1));
  if (ParticleSet* particles = selectionOf(line)) {
    rescaleSet(*particles, oldSize, newSize);
  } else if (auto* punch = std::get_if<Punch>(&line)) {
    *punch = {punch->centre * factor, punch->radius * std::sqrt(factor.x * factor.y)};
  } else if (auto* cut = std::get_if<Cut>(&line)) {
    *cut = {cut->from * factor, cut->to * factor};
  }
}

}  // namespace

void followResize(Scene& scene, int sheet, glm::ivec2 oldSize) {
  Sheet& resized = scene.sheets.at(sheet);
  resized.dropPose();
  for (ParticleEdit& line : resized.setup) rescaleLine(line, oldSize, resized.size);
  tidySetup(resized);
  for (int each = 0; each < std::ssize(scene.sheets); ++each) {
    for (Seam& seam : scene.sheets[each].seams) {
      if (each == sheet) rescaleSet(seam.own, oldSize, resized.size);
      if (seam.otherSheet.value_or(each) == sheet) rescaleSet(seam.other, oldSize, resized.size);
    }
  }

  tidyTimeline(scene);
  for (Event& event : scene.timeline) {
    auto* line = std::get_if<ParticleEdit>(&event.edit.change);
    if (line && event.edit.sheet == sheet) rescaleLine(*line, oldSize, resized.size);
  }
}

}  // namespace cloth
