#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "viewer/compare/plot_choice.hpp"

namespace cloth {

enum class Command { View, Run, Check, Render, Examples };

/// `--track U V`, or `--track vertex I`.
struct TrackedParticle {
  bool isVertex = false;
  glm::ivec2 numbers{0};  ///< I is the second
};

/// The command line, as a plain value.
struct Arguments {
  Command command = Command::View;
  std::vector<std::filesystem::path> files;  ///< one for run and render, at most one for the viewer
  std::vector<std::string> overrides;        ///< --set
  int threads = 0;                           ///< 0 is all cores

  // run and render
  std::optional<int> frames;
  int skip = 0;
  std::vector<std::filesystem::path> outputs;
  std::optional<double> fps;

  // run
  bool untilRest = false;
  bool loop = false;
  bool obstacles = false;
  bool exact = false;
  double scale = 1;
  bool zUp = false;
  std::vector<TrackedParticle> tracked;

  // render
  glm::ivec2 size{1280, 720};
  std::string device;  ///< empty for the first that works

  // render and the viewer
  std::optional<std::string> compare;
  PlotChoices plots = kUsualPlots;

  bool print = false;   ///< of check
  std::string example;  ///< of examples; empty for the list
};

/// Nothing if --help or --version has been answered. Throws InputError on bad usage.
std::optional<Arguments> parseArguments(int argc, const char* const* argv);

/// Those of --compare, whose defaults are the scene's. Throws InputError.
std::vector<Method> comparedMethods(const Arguments& arguments, const Scene& scene);

}  // namespace cloth
