#include "obstacle_panel.hpp"

#include <fmt/core.h>

#include <array>

#include "assets.hpp"
#include "attributes.hpp"
#include "file_commands.hpp"
#include "printer.hpp"
#include "rounding.hpp"
#include "subject.hpp"
#include "widgets.hpp"

namespace cloth {
namespace {

/// Room for a new obstacle, clear of the cloth and below it.
struct Spot {
  glm::dvec3 centre;
  double radius;
};

Spot spotBelowCloth(const Frame& frame) {
  const Points cloth = clothPoints(frame);
  const Bounds bounds = boundsOf(cloth.empty() ? particlePoints(frame) : cloth);
  if (bounds.empty() || radiusOf(bounds) == 0) return {{0, -2, 0}, 1};
  const double radius = rounded(radiusOf(bounds) / 3);
  const glm::dvec3 centre{bounds.centre().x, bounds.low[1] - 1.2 * radius, bounds.centre().z};
  return {glm::round(centre * 1e4) / 1e4, radius};
}

void addShape(App& app, Shape shape) {
  Obstacle obstacle;
  obstacle.shape = std::move(shape);
  if (app.edit({obstacle})) app.notices.flash("Added " + printEdit({obstacle}));
}

/// Scaled and moved into the spot, since a model's units are anyone's guess.
void addMeshAt(App& app, const std::filesystem::path& file, const Spot& spot) {
  Obstacle obstacle;
  const Mesh& mesh = obstacle.shape.emplace<Mesh>(loadMesh(file));
  const Bounds bounds = boundsOf(mesh.content->vertices);
  if (radiusOf(bounds) > 0) obstacle.scale = rounded(1.2 * spot.radius / radiusOf(bounds));
  obstacle.offset = spot.centre - obstacle.scale * glm::dvec3(bounds.centre());
  app.edit({obstacle});
}

void drawAddButtons(App& app) {
  constexpr std::array kNames{"Sphere", "Box", "Capsule", "Cylinder", "Floor", "Plane", "Pole", "Mesh..."};
  int pressed = -1;
  for (int i = 0; i < std::ssize(kNames); ++i) {
    if (ui::rowButton(kNames[i], i % 4, 4, "Add one below the cloth")) pressed = i;
  }
  if (pressed < 0) return;
  const Spot spot = spotBelowCloth(app.frame());
  const auto& [centre, r] = spot;
  const glm::dvec3 along{2 * r, 0, 0};
  const std::array<Shape, 7> shapes{Sphere{centre, r},
                                    Box{centre, glm::dvec3(2 * r)},
                                    Capsule{centre - along, centre + along, r / 2},
                                    Cylinder{centre - along, centre + along, r / 2},
                                    Plane{{0, centre.y - r, 0}},
                                    Plane{centre - glm::dvec3(0, r, 0), {0.3, 1, 0}},
                                    Capsule{centre - 2.0 * along, centre + 2.0 * along, r / 16, true}};
  if (pressed < std::ssize(shapes)) return addShape(app, shapes[pressed]);
  app.fileRequest = {"Choose a mesh",
                     FileRequest::Purpose::Asset,
                     {".obj", ".stl", ".ply", ".gltf", ".glb"},
                     sceneFolder(app) / "",
                     [&app, spot](const std::filesystem::path& file) { addMeshAt(app, file, spot); }};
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
