#include "viewer/panels/obstacle_panel.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/cloth/printer.hpp"
#include "scene/attributes.hpp"
#include "viewer/input/imports.hpp"
#include "viewer/input/placement.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

void addShape(App& app, Shape shape) {
  Obstacle obstacle;
  obstacle.shape = std::move(shape);
  if (app.edit({obstacle})) app.notices.flash("Added " + printEdit({obstacle}));
}

void drawAddButtons(App& app) {
  constexpr std::array kNames{"Sphere", "Box", "Capsule", "Cylinder", "Floor", "Plane", "Pole", "Mesh..."};
  int pressed = -1;
  for (int i = 0; i < std::ssize(kNames); ++i) {
    if (ui::rowButton(kNames[i], i % 4, 4, "Add one below the cloth")) pressed = i;
  }
  if (pressed < 0) return;
  const auto [centre, r] = roomBelowCloth(app.frame());
  const glm::dvec3 along{2 * r, 0, 0};
  const std::array<Shape, 7> shapes{Sphere{centre, r},
                                    Box{centre, glm::dvec3(2 * r)},
                                    Capsule{centre - along, centre + along, r / 2},
                                    Cylinder{centre - along, centre + along, r / 2},
                                    Plane{{0, centre.y - r, 0}},
                                    Plane{centre - glm::dvec3(0, r, 0), {0.3, 1, 0}},
                                    Capsule{centre - 2.0 * along, centre + 2.0 * along, r / 16, true}};
  if (pressed < std::ssize(shapes)) return addShape(app, shapes[pressed]);
  askForMesh(app);
}

void drawObstacleRow(App& app, int index) {
  const Obstacle obstacle = app.parameters().obstacles[index];
  ImGui::PushID(index);
  ui::label(fmt::format("{} {}", index, nameOf(obstacle)), printEdit({obstacle}));
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
  glm::dvec3 place = obstacle.place;
  if (ui::dragVector("##place", place, app.home().camera.distance / 1000)) app.edit({Place{index, place}});
  ui::tooltip("Offset x y z (m)");
  ImGui::SameLine();
  if (ui::removeButton()) app.edit({Remove{index}});
  ImGui::PopID();
}

}  // namespace

void drawObstaclePanel(App& app) {
  std::vector<int> present;
  for (int i = 0; i < std::ssize(app.parameters().obstacles); ++i) {
    if (!app.parameters().obstacles[i].removed) present.push_back(i);
  }
  ui::forVisibleRows(present.size(), [&](int row) { drawObstacleRow(app, present[row]); });
  drawAddButtons(app);
}

}  // namespace cloth
