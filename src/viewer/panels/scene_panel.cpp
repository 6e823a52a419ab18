#include "viewer/panels/scene_panel.hpp"

#include <fmt/format.h>

#include "formats/cloth/printer.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/input/arranging.hpp"
#include "viewer/input/imports.hpp"
#include "viewer/input/placement.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/rounding.hpp"

namespace cloth {
namespace {

constexpr int kMostRowsInView = 6;

struct Addition {
  const char* name;
  const char* help;
  std::function<void(App&)> add;
};

/// `make` takes the centre and the radius of the room for it.
Addition solid(const char* name, Shape (*make)(glm::dvec3, double)) {
  return {name, "Add one below the cloth", [make](App& app) {
            const Sphere room = roomBelowCloth(*app.now().start);
            WrittenShape written = writtenShape(make(room.centre, room.radius));
            for (double& number : written.numbers) number = toDecimals(number, decimalsFor(room.radius) + 3);
            Obstacle obstacle;
            obstacle.shape = written.form.make(written.numbers);
            actions::add(app, obstacle);
          }};
}

std::span<const Addition> additions() {
  using V = glm::dvec3;
  static const std::vector<Addition> all{
      solid("Sphere",
            [](V at, double r) -> Shape {
              return Sphere{at, r};
            }),
      solid("Box",
            [](V at, double r) -> Shape {
              return Box{at, V(2 * r)};
            }),
      solid("Capsule",
            [](V at, double r) -> Shape {
              return Capsule{at - V(2 * r, 0, 0), at + V(2 * r, 0, 0), r / 2};
            }),
      solid("Cylinder",
            [](V at, double r) -> Shape {
              return Cylinder{at - V(0, r, 0), at + V(0, r, 0), r};
            }),
      solid("Floor",
            [](V at, double r) -> Shape {
              return Plane{{0, at.y - r, 0}};
            }),
      solid("Plane",
            [](V at, double r) -> Shape {
              return Plane{at - V(0, r, 0), {0.3, 1, 0}};
            }),
      solid("Pole",
            [](V at, double r) -> Shape {
              return Capsule{at - V(4 * r, 0, 0), at + V(4 * r, 0, 0), r / 16, true};
            }),
      {"Mesh...", "Add an obstacle from a file", askForMesh},
      {"Cloth", "Add a sheet above the others", actions::addPlainSheet},
      {"Shape...", "Add a sheet from a mesh's file", askForShape},
      {"Mannequin", "Add a figure that walks on the spot", addMannequin}};
  return all;
}

std::string summaryOf(const Scene& scene, Item item) {
  if (!item.isSheet()) {
    const Obstacle& obstacle = scene.obstacles[item.index];
    const auto* mesh = std::get_if<Mesh>(&obstacle.shape);
    if (obstacle.removed) return "removed";
    return mesh ? mesh->path.filename().string() : printEdit({obstacle}).substr(nameOf(obstacle).size() + 1);
  }
  const Sheet& sheet = scene.sheets[item.index];
  return fmt::format("{}, {}", sheet.fabric ? nameOf(*sheet.fabric) : "springs",
                     sheet.shape ? sheet.shape->path().filename().string()
                                 : fmt::format("{}×{}", sheet.size.x, sheet.size.y));
}

}  // namespace

void ScenePanel::drawList() {
  const Scene& scene = *app_.now().edited;
  const auto sheets = static_cast<int>(scene.sheets.size());
  const int count = sheets + static_cast<int>(scene.obstacles.size());
  const float height =
      static_cast<float>(std::min(count, kMostRowsInView)) * ImGui::GetTextLineHeightWithSpacing();
  ImGui::BeginChild("list", {0, height});
  ui::forVisibleRows(count, [&](int row) {
    const Item item = row < sheets ? Item{Item::Kind::Sheet, row} : Item{Item::Kind::Obstacle, row - sheets};
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetColorU32(ImGuiCol_ButtonActive));
    if (ImGui::Selectable(nameOf(scene, item).c_str(), app_.selected() == item)) actions::select(app_, item);
    ImGui::PopStyleColor();
    ui::skipTo(6.2F);
    ui::text(summaryOf(scene, item),
             ImGui::GetColorU32(app_.selected() == item ? ImGuiCol_Text : ImGuiCol_TextDisabled));
  });
  ImGui::EndChild();
}

void ScenePanel::draw() {
  const auto count = static_cast<int>(additions().size());
  for (int i = 0; i < count; ++i) {
    const Addition& addition = additions()[i];
    if (ui::rowButton(addition.name, i % 4, std::min(4, count - i / 4 * 4), addition.help))
      addition.add(app_);
  }
  drawList();
  const std::optional<Item> item = app_.selected();
  if (!item) return ui::dimText("Click one here or in the scene to move, turn or scale it.");
  ImGui::Separator();
  item->isSheet() ? sheet_.draw(item->index) : obstacle_.draw(item->index);
}

bool ScenePanel::drawMatches(std::string_view words) {
  bool any = false;
  for (const Addition& addition : additions()) {
    if (!ui::mentions(addition.name, words)) continue;
    if (ui::rowButton(fmt::format("Add: {}", addition.name).c_str(), 0, 1, addition.help)) addition.add(app_);
    any = true;
  }
  if (!ObstaclePanel::hasRowFor(words)) return any;
  const std::optional<Item> item = app_.selected();
  ui::dimText("An option of obstacles. Pick one:");
  drawList();
  if (item && !item->isSheet()) obstacle_.draw(item->index, words);
  if (item && item->isSheet() && app_.now().edited->sheets[item->index].shape)
    sheet_.drawShapeLine(item->index, words);
  return true;
}

}  // namespace cloth
