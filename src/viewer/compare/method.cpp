#include "viewer/compare/method.hpp"

#include <fmt/format.h>

#include <sstream>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "engine/engine.hpp"
#include "formats/parser.hpp"
#include "scene/attributes.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

constexpr int kReferenceFiner = 4;
constexpr int kFewestReferenceSubsteps = 16;
constexpr int kFewestFastReferenceSubsteps = 128;

/// Each word is read as the line that it stands for, so it has that line's aliases and errors.
Method parseMethod(const std::string& text, const Scene& scene) {
  Scene settings;
  settings.world.substeps = scene.world.substeps;
  std::istringstream words(text);
  std::string word;
  if (!(words >> word)) throw InputError("a run in the list has no Movement");
  try {
    applyEdit(settings, parseEdit(settings, "Movement " + word));
    while (words >> word)
      applyEdit(settings, parseEdit(settings, sameWord(word, "adaptive") ? word : "Substeps " + word));
  } catch (const InputError& error) {
    // The line and its caret would show words that the user never wrote.
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find('\n'));
    constexpr std::string_view kLead = "error: ";
    if (const std::size_t lead = cause.find(kLead); lead != std::string_view::npos)
      cause.remove_prefix(lead + kLead.size());
    throw InputError(fmt::format("in '{}': {}", text.substr(text.find_first_not_of(' ')), cause));
  }
  return {settings.world.movement, settings.world.substeps, settings.world.adaptive};
}

/// Verlet takes as many substeps as the stiffest spring asks for.
int stableSubsteps(const Scene& scene) {
  return Engine(withMethod(scene, {Movement::Verlet, std::nullopt}), ThreadLimits{1}).step().substeps;
}

}  // namespace

std::string nameOf(const Method& method, double timeStep) {
  const std::string name(nameOf(method.movement));
  if (method.movement == Movement::Rk45 || (method.adaptive && takesAdaptive(method.movement)))
    return name + ", adaptive";
  if (!method.substeps && choosesItsSubsteps(method.movement)) return name + ", auto step";
  return fmt::format("{}, step {:.3g} s", name, timeStep / method.substeps.value_or(1));
}

std::vector<Method> parseMethods(std::string_view text, const Scene& scene) {
  std::vector<Method> methods;
  std::istringstream list{std::string(text)};
  for (std::string item; std::getline(list, item, ',');) methods.push_back(parseMethod(item, scene));
  if (methods.size() < kFewestMethods || methods.size() > kMostMethods)
    throw InputError("give two to four runs with commas between them, as in 'euler, euler 4, rk4'");
  return methods;
}

std::string printMethods(std::span<const Method> methods) {
  std::string text;
  for (const Method& method : methods) {
    text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", nameOf(method.movement),
                        method.substeps ? std::to_string(*method.substeps) : "auto",
                        method.adaptive ? " adaptive" : "");
  }
  return text;
}

Scene withMethod(Scene scene, const Method& method) {
  scene.world.movement = method.movement;
  scene.world.substeps = method.substeps;
  scene.world.adaptive = method.adaptive;
  std::erase_if(scene.timeline, [](const Event& event) {
    return settingIn(event.edit, AttributeId::Movement) || settingIn(event.edit, AttributeId::Substeps) ||
           settingIn(event.edit, AttributeId::Adaptive);
  });
  return scene;
}

/// Real fabrics are too stiff for Runge-Kutta to keep up, so theirs is the fast solver itself.
Method referenceFor(const Scene& scene, std::span<const Method> methods) {
  const bool isFabric = scene.world.movement == Movement::Fast;
  int substeps = isFabric ? kFewestFastReferenceSubsteps
                          : std::max(kFewestReferenceSubsteps, kReferenceFiner * stableSubsteps(scene));
  for (const Method& method : methods)
    substeps = std::max(substeps, kReferenceFiner * method.substeps.value_or(1));
  return {isFabric ? Movement::Fast : Movement::RungeKutta, std::min(substeps, kMaxSubsteps)};
}

}  // namespace cloth
