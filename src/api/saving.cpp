// A simulation as bytes, and its present frame as a file.
#include <fmt/format.h>

#include "api/simulation_parts.hpp"
#include "core/archive.hpp"
#include "core/output_file.hpp"
#include "core/random.hpp"
#include "core/source_text.hpp"
#include "engine/saved_run.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/cloth/statement_parser.hpp"
#include "formats/export/exporter.hpp"
#include "formats/export/posed_scene.hpp"
#include "formats/overwrite_guard.hpp"

namespace cloth {
namespace {

constexpr std::string_view kSignature = "cloth " CLOTH_VERSION "\n";

/// Scenes and edits travel as text, whose paths start from the folder of the files.
struct SavedSimulation {
  struct Line {
    double time = 0;
    int sheet = 0;
    std::string text;
    void archive(Archive& archive) { archive(time, sheet, text); }
  };

  std::string origin;  ///< where the files were; empty if that was a temporary folder
  SceneFiles::Bundle files;
  std::array<std::string, 3> scenes;
  std::vector<Line> recorded;
  std::string state;
  std::size_t recordingLimit = 0;
  std::vector<std::string> warnings;

  void archive(Archive& archive) {
    archive(origin, files, scenes, recorded, state, recordingLimit, warnings);
  }
};

std::array<Scene*, 3> scenesOf(SavedRun& run) { return {&run.start, &run.edited, &run.parameters}; }

std::string checksumOf(std::string_view bytes) {
  std::uint64_t hash = bytes.size();
  for (std::size_t at = 0; at < bytes.size(); at += sizeof hash) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
    hash = mixBits(hash ^ word);
  }
  return fmt::format("{:016x}", hash);
}

SavedSimulation readSaved(std::string_view bytes) {
  if (!bytes.starts_with(kSignature))
    throw InputError("this is no simulation that release " CLOTH_VERSION " has saved");
  bytes.remove_prefix(kSignature.size());
  const std::string_view contents = bytes.substr(std::min(checksumOf("").size(), bytes.size()));
  if (!bytes.starts_with(checksumOf(contents))) throw InputError("the saved simulation is damaged");
  return Archive(contents).exchange(SavedSimulation());
}

Event readRecorded(const SavedSimulation::Line& line, AssetFinder& assets) {
  try {
    const std::optional<ParsedLine> parsed = parseLine(line.text, assets);
    return {line.time, std::nullopt, {std::get<Edit>(parsed.value().statement.content).change, line.sheet}};
  } catch (const LineError& error) {
    throw InputError(fmt::format("{}: {}", line.text, error.message));
  }
}

/// The temporary files would be gone by the time that the scene is read, so they go into NAME.files beside
/// it.
void saveWithPrivateFiles(const Scene& scene, const SceneFiles& files, const std::filesystem::path& file) {
  const std::filesystem::path folder = weakly_canonical(absolute(file).parent_path());
  const std::string from = files.privateFolder().lexically_proximate(folder).generic_string();
  const std::string to = file.stem().string() + ".files";
  std::string text = printScene(scene, folder);
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  OutputFile output(file);
  output.write(text);
  writeBundle(files.privateFiles(), folder / to);
  output.commit();
}

}  // namespace

std::string Simulation::serialize() const {
  const SceneFiles& files = parts_->files;
  const std::filesystem::path base = files.base();
  SavedRun run = parts_->engine.checkpoint().save();
  SavedSimulation saved{files.privateFolder().empty() ? base.string() : "",
                        files.bundle(base),
                        {},
                        {},
                        std::move(run.state),
                        parts_->engine.recordingLimit(),
                        parts_->warnings};
  for (std::size_t i = 0; i < saved.scenes.size(); ++i) saved.scenes[i] = printScene(*scenesOf(run)[i], base);
  for (const Event& event : run.recorded)
    saved.recorded.push_back({event.time, event.edit.sheet, printEdit(event.edit, base)});
  Archive archive;
  archive(saved);
  const std::string contents = std::move(archive).written();
  return fmt::format("{}{}{}", kSignature, checksumOf(contents), contents);
}

Simulation Simulation::deserialize(std::string_view bytes) {
  SavedSimulation saved = readSaved(bytes);
  SceneFiles files;
  // With no files of its own, a scene's bare names are the examples', whatever the working folder holds.
  const std::filesystem::path folder = saved.files.empty() ? "/" : files.unbundle(saved.files, saved.origin);
  SavedRun run;
  for (std::size_t i = 0; i < saved.scenes.size(); ++i) {
    const bool isRepeated = i > 0 && saved.scenes[i] == saved.scenes[i - 1];
    *scenesOf(run)[i] =
        isRepeated ? *scenesOf(run)[i - 1] : readScene(saved.scenes[i], folder / "saved.cloth").scene;
  }
  AssetFinder assets({folder});
  for (const SavedSimulation::Line& line : saved.recorded) run.recorded.push_back(readRecorded(line, assets));
  run.state = std::move(saved.state);

  auto parts = std::make_unique<Parts>(cloth::Checkpoint::load(std::move(run)), std::move(files));
  parts->engine.setRecordingLimit(saved.recordingLimit);
  parts->warnings = std::move(saved.warnings);
  return Simulation(std::move(parts));
}

void Simulation::save(const std::filesystem::path& file) const {
  const Engine& engine = parts_->engine;
  const bool isScene = sameWord(file.extension().string(), ".cloth");
  if (!isScene && !sameWord(file.extension().string(), ".obj"))
    throw InputError(fmt::format("cannot save '{}': its name must end in .obj or .cloth", file.string()));
  const std::shared_ptr<const Scene> scene = engine.editedScene();
  OverwriteGuard(*scene, parts_->sceneFile).check(file);
  if (isScene && !parts_->files.privateFolder().empty())
    return saveWithPrivateFiles(posedScene(engine.frame(), scene->timeline), parts_->files, file);

  ExportOptions options;
  options.timeline = scene->timeline;
  options.sceneFile = parts_->sceneFile;
  const std::unique_ptr<Exporter> exporter = makeExporter(file, options);
  exporter->add({engine.frame()});
  exporter->finish();
}

}  // namespace cloth
