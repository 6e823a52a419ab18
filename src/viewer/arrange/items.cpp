#include "viewer/arrange/items.hpp"

#include <fmt/format.h>

#include <cloth/error.hpp>

#include "scene/attributes.hpp"
#include "scene/scene_limits.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

/// Null if the line names no obstacle.
int* obstacleNamedBy(ParticleEdit& line) {
  auto* attach = std::get_if<Attach>(&line);
  return attach ? &attach->obstacle : nullptr;
}

int* obstacleNamedBy(Event& event) {
  if (auto* line = std::get_if<ParticleEdit>(&event.edit.change)) return obstacleNamedBy(*line);
  return std::visit(
      [](auto& line) -> int* {
        if constexpr (requires { line.obstacle; }) return &line.obstacle;
        return nullptr;
      },
      event.edit.change);
}

/// Makes room for a number, or with a `change` of -1 closes its gap.
template <typename Line>
void renumberLines(std::vector<Line>& lines, int number, int change) {
  std::vector<Line> kept;
  for (Line& line : lines) {
    int* named = obstacleNamedBy(line);
    if (named && *named == number && change < 0) continue;
    if (named && *named >= number) *named += change;
    kept.push_back(std::move(line));
  }
  lines = std::move(kept);
}

void renumberObstacles(Scene& scene, int number, int change) {
  for (Sheet& sheet : scene.sheets) renumberLines(sheet.setup, number, change);
  renumberLines(scene.timeline, number, change);
}

void duplicateObstacle(Scene& scene, int original) {
  addObstacle(scene, scene.obstacles[original]);
  for (Event event : std::vector(scene.timeline)) {
    int* named = belongsToSheet(event.edit) ? nullptr : obstacleNamedBy(event);
    if (!named || *named != original) continue;
    *named = static_cast<int>(scene.obstacles.size()) - 1;
    scene.timeline.push_back(std::move(event));
  }
}

void duplicateSheet(Scene& scene, int original) {
  Sheet copy = scene.sheets[original];
  std::erase_if(copy.seams, [&](const Seam& seam) { return seam.otherSheet.value_or(original) != original; });
  for (Seam& seam : copy.seams) seam.otherSheet.reset();
  addSheet(scene, std::move(copy));
  for (Event event : std::vector(scene.timeline)) {
    if (event.edit.sheet != original) continue;
    event.edit.sheet = static_cast<int>(scene.sheets.size()) - 1;
    scene.timeline.push_back(std::move(event));
  }
}

void eraseSheet(Scene& scene, int gone) {
  if (scene.sheets.size() == 1) throw InputError("A scene needs a sheet; add another before this one goes");
  tidyTimeline(scene);
  scene.sheets.erase(scene.sheets.begin() + gone);
  std::erase_if(scene.timeline, [&](const Event& event) { return event.edit.sheet == gone; });
  for (Event& event : scene.timeline) {
    if (event.edit.sheet > gone) --event.edit.sheet;
  }
  for (Sheet& sheet : scene.sheets) {
    std::erase_if(sheet.seams, [&](const Seam& seam) { return seam.otherSheet == gone; });
    for (Seam& seam : sheet.seams) {
      if (seam.otherSheet && *seam.otherSheet > gone) --*seam.otherSheet;
    }
  }
}

}  // namespace

std::string nameOf(const Scene& scene, Item item) {
  return fmt::format("{} {}", item.isSheet() ? "Cloth" : nameOf(scene.obstacles[item.index]), item.index);
}

void requireItem(const Scene& scene, Item item) {
  if (!item.isIn(scene))
    throw InputError(fmt::format("there is no {} {}", item.isSheet() ? "sheet" : "obstacle", item.index));
}

void addObstacle(Scene& scene, Obstacle obstacle) {
  // Those that the timeline adds are numbered after it.
  renumberObstacles(scene, static_cast<int>(scene.obstacles.size()), 1);
  applyEdit(scene, {std::move(obstacle)});
}

void addSheet(Scene& scene, Sheet sheet) {
  if (std::ssize(scene.sheets) >= kMaxSheets)
    throw InputError(fmt::format("too many sheets; the limit is {}", kMaxSheets));
  tidyTimeline(scene);
  scene.sheets.push_back(std::move(sheet));
}

void duplicateItem(Scene& scene, Item item) {
  requireItem(scene, item);
  item.isSheet() ? duplicateSheet(scene, item.index) : duplicateObstacle(scene, item.index);
  tidyTimeline(scene);
}

void eraseItem(Scene& scene, Item item) {
  requireItem(scene, item);
  if (item.isSheet()) return eraseSheet(scene, item.index);
  scene.obstacles.erase(scene.obstacles.begin() + item.index);
  renumberObstacles(scene, item.index, -1);
}

}  // namespace cloth
