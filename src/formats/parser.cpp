#include "formats/parser.hpp"

#include <fmt/format.h>

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/source_text.hpp"
#include "formats/cloth/scene_reader.hpp"
#include "formats/cloth/statement_parser.hpp"
#include "formats/cs184/translation.hpp"
#include "formats/examples.hpp"
#include "formats/patterns/pattern_reader.hpp"
#include "formats/patterns/pattern_scene.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

enum class Source { Disk, Example };

LoadedScene interpret(std::string bytes, const std::filesystem::path& file, Source source,
                      std::span<const std::string> overrides, TextureDecoding textures) {
  Diagnostics diagnostics;
  SceneBuilder builder(diagnostics);
  AssetFinder assets({}, textures);
  if (source == Source::Disk) assets.addFolder(file.parent_path());

  const std::string_view text = diagnostics.addSource(file.string(), decodeText(std::move(bytes)));
  const bool isJson = sameWord(file.extension().string(), ".json");
  const bool isPattern = isJson && looksLikePattern(text);
  if (isPattern) {
    addPattern(text, file, builder, diagnostics);
  } else if (isJson) {
    translateCs184(text, builder, diagnostics);
  } else {
    builder.reserveEvents(countTimedLines(text) + overrides.size());
    readLines(text, SceneBuilder::Origin::File, assets, builder, diagnostics);
  }
  assets.addFolder({});  // a path typed on the command line may well start from the working folder
  for (const std::string& line : overrides)
    readLines(diagnostics.addSource("--set", line), SceneBuilder::Origin::Override, assets, builder,
              diagnostics);

  if (isPattern && !builder.hasObstacles()) addMannequin(text.data(), builder, diagnostics);

  LoadedScene loaded{
      builder.build(), file.filename().string(), {}, diagnostics.warnings(), assets.filesRead()};
  if (source == Source::Example) return loaded;
  for (const std::string& name : assets.borrowed()) {
    loaded.warnings.push_back(
        fmt::format("{}: note: '{}' is not beside it; using the one from the examples", file.string(), name));
  }
  return loaded;
}

Edit& editOf(Edit& edit) { return edit; }
Edit& editOf(Event& event) { return event.edit; }

/// `Wanted` is Edit or Event.
template <typename Wanted>
Wanted parseSingle(const Scene& scene, std::string_view line, int sheet, std::string_view otherwise) {
  Diagnostics diagnostics;
  AssetFinder assets({std::filesystem::path()});
  std::string_view rest = diagnostics.addSource("<line>", std::string(line));
  const char* place = rest.data();
  try {
    std::optional<ParsedLine> parsed = parseLine(takeLine(rest), assets);
    Statement* statement = parsed ? &parsed->statement : nullptr;
    if (!rest.empty()) throw LineError{rest.data(), "expected one line only"};
    if (!statement || !std::holds_alternative<Wanted>(statement->content)) {
      throw LineError{place, std::string(otherwise)};
    }
    place = statement->values[0];
    Edit& edit = editOf(std::get<Wanted>(statement->content));
    edit.sheet = sheet;
    checkEdit(scene, edit);
    return std::get<Wanted>(std::move(statement->content));
  } catch (const LineError& error) {
    diagnostics.fail(error.place, error.message);
  } catch (const InputError& error) {
    diagnostics.fail(place, error.what());
  }
}

}  // namespace

LoadedScene loadScene(const std::filesystem::path& file, std::span<const std::string> overrides,
                      TextureDecoding textures) {
  std::error_code error;
  const bool bareAndAbsent = !file.has_parent_path() && !exists(file, error);
  if (const Example* example = bareAndAbsent ? findExample(file.string()) : nullptr) {
    LoadedScene loaded =
        interpret(std::string(example->text), example->name, Source::Example, overrides, textures);
    loaded.warnings.insert(
        loaded.warnings.begin(),
        fmt::format("note: '{}' is not on disk; using the built-in example", file.string()));
    return loaded;
  }
  std::string bytes;
  try {
    bytes = readFile(file, kMaxSceneBytes);
  } catch (const InputError& cause) {
    throw InputError(fmt::format("{}: error: cannot read the scene: {}{}", file.string(), cause.what(),
                                 bareAndAbsent ? ", and no such example" + exampleHint(file.string()) : ""));
  }
  LoadedScene loaded = interpret(std::move(bytes), file, Source::Disk, overrides, textures);
  loaded.file = absolute(file);
  return loaded;
}

LoadedScene readScene(std::string_view bytes, const std::filesystem::path& file,
                      std::span<const std::string> overrides) {
  return interpret(std::string(bytes), file, Source::Disk, overrides, TextureDecoding::AtOnce);
}

Scene parseScene(std::string_view text) { return readScene(text, "<text>").scene; }

Edit parseEdit(const Scene& scene, std::string_view line, int sheet) {
  return parseSingle<Edit>(scene, line, sheet,
                           "expected a line that changes something now, without At, Ramp or Cloth");
}

Event parseEvent(const Scene& scene, std::string_view line, int sheet) {
  return parseSingle<Event>(scene, line, sheet, "expected a line that starts with At or Ramp");
}

}  // namespace cloth
