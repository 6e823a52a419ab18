#include "viewer/panels/file_commands.hpp"

#include <array>

#include "core/output_file.hpp"
#include "formats/export/posed_scene.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

enum class SaveForm { Parameters, Pose, Recording, EarlierRecording };

constexpr std::array<std::array<const char*, 2>, 4> kSaveForms{{
    {"Parameters", "The scene as it is laid out and tuned, with its comments. Ctrl+S then saves there."},
    {"Pose", "Those, with the cloth starting where it is now."},
    {"Recording", "The scene with every edit, drag and cut since the last reset. It replays exactly."},
    {"Earlier take", "The recording from before the last reset."},
}};

Scene sceneToSave(const Session& session, SaveForm form) {
  const Engine& engine = session.engine();
  if (form == SaveForm::Pose) return posedScene(engine.frame(), engine.editedScene()->timeline);
  return form == SaveForm::Recording ? engine.recording() : session.earlierTake().value();
}

void drawSaveForms(const App& app, SaveForm& form) {
  const int count = app.now().hasEarlierTake ? 4 : 3;
  for (int i = 0; i < count; ++i) {
    const auto each = static_cast<SaveForm>(i);
    if (ui::rowButton(kSaveForms[i][0], i, count, {}, form == each)) form = each;
  }
  ui::dimText(kSaveForms[static_cast<int>(form)][1]);
}

void drawExportOptions(ExportOrder& order) {
  ui::dimText(
      "Replays this take into .mp4, .gif, .png, .glb, .pc2, .obj or .csv. With %04d in the name, a .png or "
      ".obj of each frame.");
  ui::label("Frames");
  ImGui::InputInt("##frames", &order.frames, 0);
  order.frames = std::max(order.frames, 0);
  ui::label("Picture size", "Of pictures and videos, in pixels");
  ImGui::InputInt2("##size", &order.video.size.x);
  order.video.size = glm::clamp(order.video.size, 1, kLargestPictureSide);
  ui::label("Mesh scale", "Converts meshes to another program's units");
  ImGui::SetNextItemWidth(ui::shareOfRow(2));
  if (double scale = order.meshes.scale; ImGui::InputDouble("##scale", &scale, 0, 0, "%g") && scale > 0)
    order.meshes.scale = scale;
  ImGui::SameLine();
  ImGui::Checkbox("z is up", &order.meshes.zUp);
}

}  // namespace

void askToLoad(App& app) {
  std::vector<std::string> extensions = meshExtensions();
  extensions.insert(extensions.begin(), {".cloth", ".json"});
  app.fileRequest = {"Open a scene", FileRequest::Purpose::Scene, extensions, app.document().folder(),
                     [&app](const std::filesystem::path& file) { app.open(file); }};
}

void askToSave(App& app) {
  const auto form = std::make_shared<SaveForm>(SaveForm::Parameters);
  const auto save = [&app, form](const std::filesystem::path& file) {
    // The dialog stays open, with the user's choices, if the folder cannot be written.
    const OutputFile trial(file);
    if (*form == SaveForm::Parameters) return app.saveDocument(file);
    app.save(file, [form = *form](const Session& session) { return sceneToSave(session, form); });
  };
  app.fileRequest = {"Save as",
                     FileRequest::Purpose::Output,
                     {".cloth"},
                     app.document().suggestedFile(),
                     save,
                     [&app, form] { drawSaveForms(app, *form); },
                     [&app, form](const std::filesystem::path& file) {
                       return *form == SaveForm::Parameters && app.document().holds(file);
                     }};
}

void saveOrAsk(App& app) {
  const Document& document = app.document();
  if (document.wasNamed() && document.holds(document.file())) return app.saveDocument(document.file());
  askToSave(app);
}

void askToExport(App& app) {
  if (app.exportJob) return app.notices.flash("An export is still running");
  const auto order = std::make_shared<ExportOrder>();
  order->frames = app.frame().step > 0 ? static_cast<int>(app.frame().step) : app.parameters().world.frames;
  order->video.size.x =
      std::max(2 * static_cast<int>(static_cast<float>(order->video.size.y) * app.aspect() / 2), 2);
  const auto start = [&app, order](const std::filesystem::path& file) {
    order->path = file;
    order->video.view = app.view;
    if (!isPicturePath(file)) makeExporter(file);  // throws for a name that it cannot write
    app.startExport(*order);
  };
  app.fileRequest = {"Export",
                     FileRequest::Purpose::Output,
                     {".mp4", ".gif", ".png", ".glb", ".pc2", ".obj", ".csv"},
                     app.document().unusedName(app.document().folder(), ".mp4"),
                     start,
                     [order] { drawExportOptions(*order); }};
}

}  // namespace cloth
