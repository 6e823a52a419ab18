#include "viewer/panels/file_commands.hpp"

#include <array>

#include "core/output_file.hpp"
#include "formats/export/png_bytes.hpp"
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

void saveScreenshot(App& app, const std::function<Image()>& take) {
  try {
    const std::filesystem::path file = app.document().unusedName({}, ".png");
    writeFile(file, pngBytes(take()));
    app.notices.flash("Saved " + absolute(file).string());
  } catch (const std::runtime_error& error) {
    app.notices.problem = error.what();
  }
}

}  // namespace cloth
