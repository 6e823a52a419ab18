#include "viewer/input/actions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/particle_lines.hpp"
#include "render/camera/extents.hpp"
#include "render/camera/framing.hpp"
#include "scene/attributes.hpp"
#include "viewer/rounding.hpp"

namespace cloth::actions {
namespace {

std::string switched(std::string_view what, bool on) { return fmt::format("{} {}", what, on ? "on" : "off"); }

std::string flip(std::string_view what, bool& flag) {
  flag = !flag;
  return switched(what, flag);
}

/// Steps through none and two styles.
template <typename Style>
std::string cycle(std::string_view what, Style& style, const std::array<const char*, 3>& names) {
  const int next = (static_cast<int>(style) + 1) % 3;
  style = static_cast<Style>(next);
  return fmt::format("{}: {}", what, names[next]);
}

void setNumber(App& app, AttributeId id, double number) { app.edit({Setting{id, {number}}}); }

std::optional<int> randomParticle(App& app) {
  const std::vector<int> joined = app.frame().topology->joinedParticles();
  if (joined.empty()) return std::nullopt;
  return joined[app.random() % joined.size()];
}

/// A metre a second in air. Without air, wind is a force: then about a quarter of a particle's weight.
double windStep(const Scene& scene) {
  if (scene.world.air > 0) return 1;
  const double gravity = glm::length(scene.world.gravity);
  return currentSetting(scene, AttributeId::Mass).numbers[0] * (gravity > 0 ? gravity : 10) / 4;
}

}  // namespace

std::string nextMovement(App& app) {
  const std::size_t count = attribute(AttributeId::Movement).values[0].choices.size();
  const std::size_t next = (static_cast<std::size_t>(app.parameters().world.movement) + 1) % count;
  setNumber(app, AttributeId::Movement, static_cast<double>(next));
  return fmt::format("Movement {}", nameOf(app.parameters().world.movement));
}

std::string toggleAdaptive(App& app) {
  const bool on = !app.parameters().world.adaptive;
  setNumber(app, AttributeId::Adaptive, on ? 1 : 0);
  const Movement movement = app.parameters().world.movement;
  if (takesAdaptive(movement) || movement == Movement::Null) return switched("Adaptive step", on);
  return fmt::format("{}; but {} has its own", switched("Adaptive step", on), nameOf(movement));
}

std::string togglePause(App& app) {
  app.setPaused(!app.paused());
  return app.paused() ? "Paused" : "Running";
}

std::string singleStep(App& app) {
  app.pauseAnd(&Session::step);
  return "One step";
}

std::string frameBack(App& app) {
  app.pauseAnd([](Session& session) { session.seek(session.engine().stepCount() - 1); });
  return app.frame().step > app.now().firstKept ? "A frame back" : "The history begins here";
}

std::string frameForward(App& app) {
  app.pauseAnd(&Session::step);
  return "A frame forward";
}

std::string reset(App& app) {
  app.runner().post(&Session::reset);
  return "Reset";
}

std::string toggleAllPins(App& app) {
  // Only the simulation's thread knows how many there are by now.
  app.usePinDragger([&runner = app.runner()](PinDragger& dragger, Engine& engine) {
    dragger.toggleAllPins(engine);
    const std::size_t count = dragger.releasedCount();
    const char* done = engine.frame().pins.empty() ? "Released" : "Pinned";
    runner.tell({count == 0 ? "Nothing is pinned"
                            : fmt::format("{} {} particle{}", done, count, count == 1 ? "" : "s")});
  });
  return {};
}

std::string randomHole(App& app) {
  const std::optional<int> particle = randomParticle(app);
  if (!particle) return "No cloth is left";
  const ParticleLines lines(app.frame());
  app.edit(lines.holeAt(SurfacePoint::at(*particle)));
  return "A hole at " + lines.nameOf(*particle);
}

std::string randomGash(App& app) {
  const std::optional<int> particle = randomParticle(app);
  if (!particle) return "No cloth is left";
  const ParticleLines lines(app.frame());
  app.edit(lines.gashAt(*particle, std::uniform_real_distribution(0.0, std::numbers::pi)(app.random)));
  return "A gash at " + lines.nameOf(*particle);
}

std::string describeWind(const World& world) {
  const double power = world.windPower * glm::length(world.windDirection);
  return power == 0 ? "Calm" : fmt::format("Wind {:.3g}{}", std::abs(power), world.air > 0 ? " m/s" : "");
}

std::string addWind(App& app, glm::vec3 onScreen) {
  const World& world = app.parameters().world;
  const double step = windStep(app.parameters());
  const glm::dvec3 wind =
      world.windDirection * world.windPower + step * glm::dvec3(app.view.camera.orientation * onScreen);
  const double power = glm::length(wind) < 0.02 * step ? 0 : rounded(glm::length(wind), 4);
  const glm::dvec3 way = power > 0 ? toDecimals(wind / power, 4) : world.windDirection;
  app.edit({Setting{AttributeId::Wind, {way.x, way.y, way.z, power}}});
  return describeWind(app.parameters().world);
}

std::string calm(App& app) {
  const World world = app.parameters().world;
  const glm::dvec3 way = world.windDirection;
  app.edit({Setting{AttributeId::Wind, {way.x, way.y, way.z, 0}}});
  if (world.gustPower != 0) app.edit({Setting{AttributeId::Gust, {0, world.gustSize}}});
  return "Calm";
}

std::string nextParticleStyle(App& app) {
  return cycle("Particles", app.view.display.particles, kParticleStyleNames);
}

std::string nextObstacleStyle(App& app) {
  return cycle("Obstacles", app.view.display.obstacles, kObstacleStyleNames);
}

std::string toggleSurface(App& app) { return flip("Cloth surface", app.view.display.surface); }
std::string toggleNormals(App& app) { return flip("Normals", app.view.display.normals); }
std::string toggleKeepInFocus(App& app) { return flip("Keep in focus", app.keepInFocus); }

std::string toggleBlending(App& app) {
  const bool on = !app.parameters().world.blending;
  setNumber(app, AttributeId::Blending, on ? 1 : 0);
  const bool opaque = std::ranges::all_of(app.parameters().sheets, [](const Sheet& sheet) {
    return sheet.appearance.front.a == 1 && sheet.appearance.back.a == 1;
  });
  return switched("Blending", on) + (on && opaque ? "; lower a colour's alpha to see through" : "");
}

std::string focus(App& app) {
  app.view.camera = focusOnCloth(app.view.camera, app.frame(), app.aspect());
  return "Focus on the cloth";
}

std::string resetArcballs(App& app) {
  app.view.camera.orientation = app.home().camera.orientation;
  app.view.toLight = app.home().toLight;
  return "Arcballs reset";
}

Setting viewSetting(const View& view, AttributeId id) {
  Setting setting{id};
  for (const glm::dvec3 vector :
       id == AttributeId::Camera ? Points{view.camera.eye(), view.camera.target} : Points{view.toLight}) {
    for (int i = 0; i < 3; ++i) setting.numbers.push_back(toDecimals(vector[i], 4));
  }
  return setting;
}

std::string keepView(App& app) {
  for (const AttributeId id : {AttributeId::Camera, AttributeId::Light})
    app.edit({viewSetting(app.view, id)});
  return "Camera and Light are now this view";
}

std::string chooseTool(App& app, Tool tool) {
  app.tool = tool;
  const ToolName& name = kToolNames[static_cast<int>(tool)];
  return fmt::format("{}: {}", name.name, name.use);
}

}  // namespace cloth::actions
