#include "scene/fabrics.hpp"

namespace cloth {
namespace {

struct FabricPreset {
  double density;
  std::array<double, 2> stretch;
  double shear;
  double bend;
  double damping;
  std::array<double, 3> front;
  std::array<double, 3> back;
};

// clang-format off
/// In the order of Fabric.
constexpr std::array<FabricPreset, 7> kFabricPresets{{
  // kg/m², stretch u and v, shear, bend, damping, front, back
  {0.083, {770, 1790},   40,  1e-6,   0.002, {0.72, 0.09, 0.2},  {0.86, 0.36, 0.33}},  // silk
  {0.104, {2800, 4500},  100, 1e-5,   0.002, {0.2, 0.56, 0.6},   {0.62, 0.8, 0.78}},   // cotton
  {0.23,  {60, 100},     25,  6e-6,   0.02,  {0.88, 0.63, 0.16}, {0.76, 0.48, 0.14}},  // knit
  {0.018, {3000, 3000},  800, 1e-6,   0.002, {0.95, 0.74, 0.79}, {0.97, 0.89, 0.9}},   // tissue
  {0.48,  {2900, 2800},  200, 4e-5,   0.002, {0.24, 0.42, 0.28}, {0.42, 0.54, 0.38}},  // wool
  {0.4,   {3200, 6000},  600, 1.1e-4, 0.002, {0.16, 0.27, 0.47}, {0.56, 0.64, 0.75}},  // denim
  {0.3,   {2800, 10500}, 800, 1.5e-4, 0.002, {0.83, 0.75, 0.59}, {0.72, 0.63, 0.47}},  // canvas
}};
// clang-format on

}  // namespace

void weave(Sheet& sheet, Fabric fabric) {
  const FabricPreset& preset = kFabricPresets.at(static_cast<std::size_t>(fabric));
  const Mechanics classic;
  sheet.fabric = fabric;
  Mechanics& mechanics = sheet.mechanics;
  mechanics.density = preset.density;
  mechanics.stretch = {preset.stretch[0], preset.stretch[1]};
  mechanics.shear = preset.shear;
  mechanics.bend = {preset.bend, preset.bend};
  mechanics.damping = preset.damping;
  mechanics.farSprings = {};
  // What is replaced goes back to its default, so that it cannot make equal sheets compare unequal.
  mechanics.mass = classic.mass;
  mechanics.nearSprings = classic.nearSprings;
  mechanics.crossSprings = classic.crossSprings;
  sheet.appearance.front = {preset.front[0], preset.front[1], preset.front[2], 1};
  sheet.appearance.back = {preset.back[0], preset.back[1], preset.back[2], 1};
}

void nameEveryFabric(Scene& scene) {
  for (Sheet& sheet : scene.sheets) sheet.fabric = sheet.fabric.value_or(Fabric::Cotton);
}

Scene fabricDefaults() {
  Scene scene;
  World& world = scene.world;
  world.stepMilliseconds.reset();
  world.timeStep = 1.0 / 60;
  world.gravity = {0, -9.81, 0};
  world.drag = 0;
  world.movement = Movement::Fast;
  world.background.reset();
  world.air = 1.2;
  world.friction = 0.4;
  world.selfCollision = true;
  world.shading = Shading::Fabric;

  Sheet& sheet = scene.sheets.front();
  sheet.size = {64, 64};
  sheet.dimensions = glm::dvec2(1);
  weave(sheet, Fabric::Cotton);
  return scene;
}

}  // namespace cloth
