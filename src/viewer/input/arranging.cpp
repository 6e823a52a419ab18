#include "viewer/input/arranging.hpp"

#include <fmt/format.h>

#include "render/camera/subject.hpp"
#include "scene/attributes.hpp"
#include "scene/fabrics.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/arrange/reposition.hpp"
#include "viewer/rounding.hpp"

namespace cloth::actions {
namespace {

constexpr std::array<glm::vec3, 3> kTowardsSides{{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}};

Item nextItem(const Scene& scene, Item::Kind kind) {
  return {kind, static_cast<int>(kind == Item::Kind::Sheet ? scene.sheets.size() : scene.obstacles.size())};
}

void addItem(App& app, Item::Kind kind, const std::string& name, Rearrangement addition) {
  app.notices.flash(app.paused() ? name : name + "; paused at the start");
  app.setPaused(true);
  app.rearrange(name, std::move(addition));
  select(app, nextItem(*app.now().edited, kind));
  app.editor.handles = Handles::Move;
}

void travel(App& app, std::optional<std::string> (Session::*way)(), const char* done, const char* verb) {
  app.runner().post([=, &runner = app.runner()](Session& session) {
    const std::optional<std::string> name = (session.*way)();
    runner.tell({name ? fmt::format("{}: {}", done, *name) : fmt::format("Nothing to {}", verb)});
  });
}

}  // namespace

void add(App& app, const Obstacle& obstacle) {
  addItem(app, Item::Kind::Obstacle, fmt::format("Add {}", nameOf(obstacle)),
          [obstacle](Scene& scene) { addObstacle(scene, obstacle); });
}

void add(App& app, const Sheet& sheet) {
  addItem(app, Item::Kind::Sheet, "Add a sheet", [sheet](Scene& scene) {
    addSheet(scene, sheet);
    // In a file, either all sheets have a fabric or none has.
    for (Sheet& each : scene.sheets) {
      if (sheet.fabric && !each.fabric) each.fabric = Fabric::Cotton;
    }
  });
}

void addPlainSheet(App& app) {
  const Sheet& first = app.now().edited->sheets[0];
  Sheet sheet = first.fabric ? fabricDefaults().sheets[0] : Sheet{};
  if (first.fabric) {
    weave(sheet, *first.fabric);
    sheet.size = {40, 40};
  }
  const Frame& start = *app.now().start;
  const Bounds all = boundsOf(withObstacles(particlePoints(start), start));
  const double side = sheet.spacing().x * (sheet.size.x - 1);
  const glm::dvec3 above{all.centre().x, all.high[1] + side / 5, all.centre().z};
  if (!all.empty()) sheet.base = toDecimals(above - glm::dvec3(side, 0, side) / 2.0, 2);
  add(app, sheet);
}

void duplicateSelected(App& app) {
  const std::optional<Item> item = app.selected();
  if (!item) return app.notices.flash("Click a sheet or an obstacle first");
  // Beside the original, or for what is flat and level, above it.
  Repositioning aside{stanceOf(*app.now().start, *item)};
  glm::dvec3 reach{0};
  for (int axis = 0; axis < 3; ++axis) reach += glm::abs(aside.from.axes[axis]) * aside.from.halfSize[axis];
  const double size = glm::length(reach) > 0 ? glm::length(reach) : app.view.camera.distance / 10;
  aside.shift[reach.y < 0.01 * size ? 1 : 0] =
      rounded(reach.y < 0.01 * size ? size / 5 : 2 * reach.x + size / 5, 2);
  addItem(app, item->kind, "Duplicate " + nameOf(*app.now().edited, *item),
          [item = *item, aside](Scene& scene) {
            const Item copy = nextItem(scene, item.kind);
            duplicateItem(scene, item);
            reposition(scene, copy, aside);
          });
}

void deleteSelected(App& app) {
  const std::optional<Item> item = app.selected();
  if (!item) return app.notices.flash("Click a sheet or an obstacle first");
  if (item->isSheet() && app.now().edited->sheets.size() == 1)
    return app.notices.flash("A scene needs a sheet; add another before this one goes");
  const std::string name = "Delete " + nameOf(*app.now().edited, *item);
  app.rearrange(name, [item = *item](Scene& scene) { eraseItem(scene, item); });
  app.editor.selection.reset();
  app.editor.carrier.reset();
  app.notices.flash(name + "; Ctrl+Z brings it back");
}

void select(App& app, Item item) {
  app.editor.selection = item;
  app.tool = Tool::Orbit;
}

std::string nextHandles(App& app) {
  const std::size_t next = (static_cast<std::size_t>(app.editor.handles) + 1) % kHandlesNames.size();
  app.editor.handles = static_cast<Handles>(next);
  return fmt::format("Handles: {}", kHandlesNames[next]);
}

void undo(App& app) { travel(app, &Session::undo, "Undone", "undo"); }
void redo(App& app) { travel(app, &Session::redo, "Redone", "redo"); }

bool isSeenFrom(const Camera& camera, Side side) {
  return camera.orientation == levelOrientation(kTowardsSides[static_cast<int>(side)]);
}

void lookFrom(App& app, Side side) {
  app.view.camera.orientation = levelOrientation(kTowardsSides[static_cast<int>(side)]);
}

std::string nextSide(App& app) {
  const Camera& camera = app.view.camera;
  const Side side = isSeenFrom(camera, Side::Front)   ? Side::Right
                    : isSeenFrom(camera, Side::Right) ? Side::Top
                                                      : Side::Front;
  lookFrom(app, side);
  return kSideNames[static_cast<int>(side)];
}

}  // namespace cloth::actions
