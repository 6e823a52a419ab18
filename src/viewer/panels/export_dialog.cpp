#include <fmt/format.h>

#include <climits>

#include "cloth/error.hpp"
#include "viewer/panels/file_commands.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

struct ExportKind {
  const char* name;
  const char* ending;
  const char* help;
};

constexpr std::array<ExportKind, 8> kExportKinds{{
    {"Video", ".mp4", "An .mp4, as seen from here"},
    {"GIF", ".gif", "As seen from here"},
    {"Picture", ".png", "The last frame. With %04d in the name, each frame"},
    {"glTF", ".glb", "The animation in one file, for game engines, Blender and the web"},
    {"USD", ".usda", "Every frame exactly, with tears that open"},
    {"OBJ", ".obj", "The last frame as a mesh. With %04d in the name, each frame"},
    {"PC2", ".pc2", "A point cache, which plays on the .obj"},
    {"Table", ".csv", "Energies, stretch and work, with a row for each frame"},
}};

void drawExportKinds(FileRequest& request) {
  for (int i = 0; i < std::ssize(kExportKinds); ++i) {
    const ExportKind& kind = kExportKinds[i];
    if (ui::rowButton(kind.name, i, std::ssize(kExportKinds), kind.help,
                      request.suggestion.extension() == kind.ending))
      request.wantedExtension = kind.ending;
  }
}

void drawExportTiming(ExportOrder& order, double timeStep) {
  ui::label("Frames", "The first and the last. Those that have not been run yet are run for the export");
  ImGui::SetNextItemWidth(ui::shareOfRow(2));
  glm::ivec2 range{order.first, order.frames};
  ImGui::DragInt2("##frames", &range.x, 1, 0, INT_MAX, "%d");
  order.first = std::max(range.x, 0);
  order.frames = std::max(range.y, 0);
  ImGui::SameLine();
  ui::dimText(fmt::format("{:.3g} s to {:.3g} s", order.first * timeStep, order.frames * timeStep));

  ui::label("Rate", "Samples for each simulated second");
  ImGui::SetNextItemWidth(ui::shareOfRow(2));
  const auto nameOfRate = [](std::optional<double> rate) {
    return rate ? fmt::format("{} a second", *rate) : std::string("One a step");
  };
  if (ImGui::BeginCombo("##rate", nameOfRate(order.meshes.fps).c_str(), ImGuiComboFlags_HeightLarge)) {
    for (const std::optional<double> rate :
         {std::optional<double>(), {12}, {15}, {24}, {25}, {30}, {48}, {50}, {60}, {120}}) {
      if (ImGui::Selectable(nameOfRate(rate).c_str(), rate == order.meshes.fps)) order.meshes.fps = rate;
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  ImGui::Checkbox("Loop", &order.meshes.loop);
  ui::tooltip(
      "Blends the end into the start, so that it repeats with no jump. Start after the cloth has got going");
}

void drawMeshOptions(ExportOptions& options) {
  ui::label("Mesh scale", "Converts meshes to another program's units");
  ImGui::SetNextItemWidth(ui::shareOfRow(4));
  if (double scale = options.scale; ImGui::InputDouble("##scale", &scale, 0, 0, "%g") && scale > 0)
    options.scale = scale;
  ImGui::SameLine();
  ImGui::Checkbox("z is up", &options.zUp);
  ImGui::SameLine();
  ImGui::Checkbox("Obstacles", &options.obstacles);
  ImGui::SameLine();
  ImGui::Checkbox("Exact", &options.exact);
  ui::tooltip("A larger .glb, with no rounding, which needs no extension of glTF");
}

void drawExportOptions(App& app, ExportOrder& order) {
  drawExportKinds(*app.fileRequest);
  drawExportTiming(order, app.parameters().world.timeStep);
  if (!isPicturePath(app.fileRequest->suggestion)) return drawMeshOptions(order.meshes);
  ui::label("Picture size", "In pixels");
  ImGui::InputInt2("##size", &order.video.size.x);
  order.video.size = glm::clamp(order.video.size, 1, kLargestPictureSide);
}

}  // namespace

void askToExport(App& app) {
  if (app.exportJob) return app.notices.flash("An export is still running");
  const auto order = std::make_shared<ExportOrder>();
  order->frames = app.frame().step > 0 ? static_cast<int>(app.frame().step) : app.parameters().world.frames;
  order->video.size.x =
      std::max(2 * static_cast<int>(static_cast<float>(order->video.size.y) * app.aspect() / 2), 2);
  const auto start = [&app, order](const std::filesystem::path& file) {
    if (order->first > order->frames) throw InputError("The first frame comes after the last.");
    order->path = file;
    order->video.view = app.view;
    if (!isPicturePath(file)) makeExporter(file);  // throws for a name that it cannot write
    app.startExport(*order);
  };
  std::vector<std::string> extensions;
  extensions.reserve(kExportKinds.size());
  for (const ExportKind& kind : kExportKinds) extensions.emplace_back(kind.ending);
  app.fileRequest = {"Export",   FileRequest::Purpose::Output,
                     extensions, app.document().unusedName(app.document().folder(), ".mp4"),
                     start,      [&app, order] { drawExportOptions(app, *order); }};
}

}  // namespace cloth
