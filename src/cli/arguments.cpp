#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/cloth/line_reader.hpp"
#include "formats/examples.hpp"
#include "scene/attributes/value_kinds.hpp"
#include "scene/edits/checks.hpp"
#include "scene/scene_limits.hpp"
#include "viewer/drawing_device.hpp"

namespace cloth {
namespace {

constexpr double kMaxFrames = 2e9;
const Value kRate{.name = "F", .min = 0.01, .max = 1000};
constexpr std::array<std::string_view, 4> kCommands{"run", "render", "check", "examples"};

/// Numbers read as they do in a scene, where 010 is ten and 1/60 is allowed.
std::vector<double> flagNumbers(const std::string& flag, const std::string& text,
                                std::initializer_list<Value> list) {
  LineReader reader(text, Comma::Separates);
  reader.splitAtTimes();
  std::vector<double> numbers;
  try {
    for (const Value& value : list) {
      if (reader.atEnd()) throw LineError{nullptr, fmt::format("'{}' lacks {}", text, value.name)};
      numbers.push_back(reader.number());
      if (const Fault fault = faultOfValue(flag, value, numbers.back())) throw InputError(*fault);
    }
    if (!reader.atEnd()) throw LineError{nullptr, fmt::format("'{}' has too many numbers", text)};
  } catch (const LineError& error) {
    throw InputError(fmt::format("{}: {}", flag, error.message));
  }
  return numbers;
}

template <typename Number, typename Target>
void addNumber(CLI::App& app, const std::string& flag, const Value& value, Target& target,
               const std::string& help) {
  const auto store = [flag, value, &target](const std::string& text) {
    target = static_cast<Number>(flagNumbers(flag, text, {value})[0]);
  };
  app.add_option_function<std::string>(flag, store, help)->type_name(std::string(value.name));
}

/// Calls `take` for each use of an option or positional, with its text untouched.
CLI::Option* addRepeatable(CLI::App& app, const std::string& name, const std::string& help,
                           const std::function<void(const std::string&)>& take) {
  const auto takeAll = [take](const CLI::results_t& texts) {
    std::ranges::for_each(texts, take);
    return true;
  };
  return app.add_option(name, takeAll, help)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

CLI::Option* addSceneOptions(CLI::App& app, Arguments& arguments) {
  addRepeatable(app, "--set", "Acts as this line at the end of the file, on every sheet; repeatable",
                [&](const std::string& line) { arguments.overrides.push_back(line); })
      ->type_name("'LINE'");
  addNumber<int>(app, "--threads", values::whole("N", 1, 4096, 0), arguments.threads,
                 "Threads to simulate with (default: all cores); results do not depend on it");
  return addRepeatable(app, "FILE",
                       "A .cloth or CS184 .json scene, a mesh to drop on a floor, or the name of an example",
                       [&](const std::string& file) { arguments.files.emplace_back(file); });
}

CLI::Option* addBatchOptions(CLI::App& app, Arguments& arguments, const std::string& outputHelp) {
  addSceneOptions(app, arguments)->required();
  addNumber<int>(app, "--frames", values::whole("N", 0, kMaxFrames, 0), arguments.frames,
                 "Steps to run (default: the scene's Frames)");
  addNumber<int>(app, "--skip", values::whole("N", 0, kMaxFrames, 0), arguments.skip,
                 "Further steps to run first, before output begins");
  return addRepeatable(app, "--out", outputHelp,
                       [&](const std::string& path) { arguments.outputs.emplace_back(path); })
      ->type_name("PATH");
}

void addRunOptions(CLI::App& run, Arguments& arguments) {
  addBatchOptions(run, arguments,
                  "Exports to x.pc2, x.obj, x_%04d.obj, x.glb, x.usda, x.cloth or x.csv; repeatable");
  addNumber<double>(run, "--fps", kRate, arguments.fps,
                    "Samples per simulated second, in all outputs but .csv (default: one a step)");
  run.add_flag("--loop", arguments.loop,
               "Blends the end into the start, so that the animation repeats with no jump");
  run.add_flag("--obstacles", arguments.obstacles, "Puts the obstacles into .obj, .glb and .usda too");
  run.add_flag("--exact", arguments.exact,
               "Keeps a large .glb in plain floats, with no rounding and no glTF extension");
  run.add_flag("--until-rest", arguments.untilRest, "Stops early once the cloth is at rest");
  addNumber<double>(run, "--scale", values::positive("S", "", 0, 0), arguments.scale,
                    "Multiplies exported meshes by S");
  const auto setUp = [&](const std::string& axis) {
    if (!sameWord(axis, "y") && !sameWord(axis, "z"))
      throw InputError("--up takes y or z, not '" + axis + "'");
    arguments.zUp = sameWord(axis, "z");
  };
  run.add_option_function<std::string>(
         "--up", setUp, "The axis that points up in exported meshes (default: y, which a .glb should keep)")
      ->type_name("y|z");
  const auto track = [&arguments, axis = 0](const std::string& text) mutable {
    if (axis == 0) arguments.tracked.emplace_back();
    TrackedParticle& particle = arguments.tracked.back();
    if (axis == 0 && sameWord(text, "vertex")) {
      particle.isVertex = true;
    } else {
      const char* name = particle.isVertex ? "I" : axis == 0 ? "U" : "V";
      const Value index = values::whole(name, -kMaxParticles, kMaxParticles, 0);
      particle.numbers[axis] = static_cast<int>(flagNumbers("--track", text, {index})[0]);
    }
    axis = 1 - axis;
  };
  addRepeatable(run, "--track", "Adds this particle's x,y,z to the .csv; 'vertex I' for a Shape; repeatable",
                track)
      ->type_size(2)
      ->type_name("U V");
}

void addCompareOptions(CLI::App& app, Arguments& arguments) {
  CLI::Option* compare = app.add_option_function<std::string>(
                                "--compare", [&](const std::string& list) { arguments.compare = list; },
                                "Two to four runs side by side, each a Movement with optional substeps or "
                                "'adaptive': 'euler, euler 4, rk4'")
                             ->type_name("'RUNS'");
  app.add_option_function<std::string>(
         "--plots", [&](const std::string& list) { arguments.plots = parsePlots(list); },
         "The comparison's plots, or 'none' (default: 'energy, log error, evaluations')")
      ->type_name("'PLOTS'")
      ->needs(compare);
}

void addRenderOptions(CLI::App& render, Arguments& arguments) {
  addBatchOptions(render, arguments, "x.png (the last frame), x_%04d.png (each), x.mp4 or x.gif")->required();
  addCompareOptions(render, arguments);
  const auto setSize = [&](const std::string& text) {
    const auto side = [](std::string_view name) { return values::whole(name, 1, kMaxTextureSide, 0); };
    const std::vector<double> size = flagNumbers("--size", text, {side("the width"), side("the height")});
    arguments.size = {size[0], size[1]};
  };
  render.add_option_function<std::string>("--size", setSize, "In pixels (default: 1280x720)")
      ->type_name("WxH");
  addNumber<double>(render, "--fps", kRate, arguments.fps,
                    "Pictures per second of a video, which plays in real time at any rate");
  render
      .add_option("--device", arguments.device, "What draws, from --devices (default: the first that works)")
      ->type_name("N|window");
  // As with --version, nothing else is then required.
  render.set_version_flag("--devices", DrawingDevice::list, "List what can draw here, and exit");
}

/// Any other word is a FILE, so `sim rendr` and `sim help` would be told only that there is no such scene.
void checkForMistypedCommand(const std::filesystem::path& file) {
  std::error_code ignored;
  if (file.has_extension() || exists(file, ignored) || findExample(file.string())) return;
  const std::string word = file.string();
  const std::string guess = word == "help" || word == "version" ? fmt::format("; did you mean '--{}'?", word)
                                                                : didYouMean(word, kCommands);
  if (!guess.empty())
    throw InputError(fmt::format("there is no subcommand, file or example '{}'{}", word, guess));
}

}  // namespace

std::optional<Arguments> parseArguments(int argc, const char* const* argv) {
  Arguments arguments;
  CLI::App app(
      "A cloth simulator. With no subcommand, it opens FILE, or the list of examples, in the viewer.", "sim");
  app.set_version_flag("--version", "sim " CLOTH_VERSION, "Print the version and exit");
  app.footer("Exit status: 0 done, 1 the system failed, 2 bad input or usage, 3 the simulation blew up.");
  app.require_subcommand(0, 1);
  addSceneOptions(app, arguments);
  addCompareOptions(app, arguments);

  const auto subcommand = [&](Command command, const char* name, const char* help) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&arguments, command] { arguments.command = command; });
  };
  addRunOptions(subcommand(Command::Run, "run", "Simulate with no display, and export"), arguments);
  addRenderOptions(subcommand(Command::Render, "render", "Make pictures or a video, with no display"),
                   arguments);
  CLI::App& check = subcommand(Command::Check, "check", "Validate scenes");
  addSceneOptions(check, arguments)->required()->expected(1, -1)->allow_extra_args();
  check.add_flag("--print", arguments.print, "Writes the scene to stdout as clean .cloth text");
  subcommand(Command::Examples, "examples", "List the examples, or print one")
      .add_option("NAME", arguments.example, "The example to print")
      ->type_name("");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& answered) {
    app.exit(answered);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    const std::string guess = chosen.empty() && argc > 1 ? didYouMean(argv[1], kCommands) : "";
    throw InputError(fmt::format("{}{}\nSee 'sim {}--help'.", error.what(), guess,
                                 chosen.empty() ? "" : chosen.front()->get_name() + ' '));
  }
  if (arguments.command != Command::Check && arguments.files.size() > 1)
    throw InputError("give one FILE only");
  if (arguments.command == Command::View && !arguments.files.empty())
    checkForMistypedCommand(arguments.files.front());
  if (arguments.compare && (arguments.files.empty() ||
                            (arguments.command != Command::View && arguments.command != Command::Render)))
    throw InputError("--compare needs a FILE, in the viewer or with 'sim render'");
  return arguments;
}

std::vector<Method> comparedMethods(const Arguments& arguments, const Scene& scene) {
  try {
    return parseMethods(arguments.compare.value_or(""), scene);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--compare: {}", error.what()));
  }
}

}  // namespace cloth
