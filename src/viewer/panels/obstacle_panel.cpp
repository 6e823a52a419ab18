#include "viewer/panels/obstacle_panel.hpp"

#include "scene/attributes/value_kinds.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/input/imports.hpp"
#include "viewer/panels/value_widgets.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

constexpr std::string_view kMotionWords = "play clip cache from loop skip fps animation";

/// What is in force while an option is not written.
std::vector<double> standInFor(const ObstacleOption& option, const World& world) {
  if (option.name == "friction") return {world.friction};
  const double each = option.name == "color" ? 0.77 : option.name == "scale" ? 1 : 0;
  std::vector<double> numbers(option.values.size(), each);
  return numbers;
}

bool editShape(Obstacle& obstacle) {
  WrittenShape written = writtenShape(obstacle.shape);
  ui::label(written.form.name, written.form.help);
  if (const auto* mesh = std::get_if<Mesh>(&obstacle.shape)) {
    ui::dimText(mesh->path.filename().string());
    return false;
  }
  if (!ui::editValues(written.form.values, written.numbers, written.form.help)) return false;
  obstacle.shape = written.form.make(written.numbers);
  return true;
}

bool editOne(const Value& value, double& number, std::string_view help) {
  ui::label(value.name, help);
  ImGui::PushID(std::string(value.name).c_str());
  const bool changed = ui::editValues({&value, 1}, {&number, 1}, help);
  ImGui::PopID();
  return changed;
}

bool editPlayback(Mesh& mesh, const World& world) {
  Playback playback = *mesh.playback;
  if (double fps = playback.fps.value_or(1 / world.timeStep); playback.isCache()) {
    if (editOne(values::positive("fps", "", 1, 240), fps, "Samples a second.")) playback.fps = fps;
  } else {
    editOne(values::nonNegative("from", "s", 0, 10), playback.from,
            "It holds its rest pose, and eases into the clip by this time.");
  }
  editOne(values::nonNegative("skip", "s", 0, 10), playback.skip,
          "It starts as it would be this much later.");
  ui::label("loop", "It repeats.");
  ImGui::Checkbox("##loop", &playback.loop);
  if (playback == *mesh.playback) return false;
  mesh.playback = std::move(playback);
  return true;
}

}  // namespace

bool ObstaclePanel::hasRowFor(std::string_view words) {
  const auto named = [&](const ObstacleOption& option) { return ui::mentions(option.name, words); };
  return std::ranges::any_of(obstacleOptions(), named) || ui::mentions("Place Turn", words) ||
         ui::mentions(kMotionWords, words);
}

bool ObstaclePanel::editOption(const ObstacleOption& option, Obstacle& obstacle) const {
  std::vector<double> numbers = option.read(obstacle);
  bool isSet = !numbers.empty();
  if (!isSet) numbers = standInFor(option, app_.parameters().world);
  ui::label(option.name, option.help, !isSet);
  // These two follow the world or the mesh's file unless they are written, which no number can say.
  const bool isColour = option.name == "color";
  if (isColour || option.name == "friction") {
    const bool switched = ImGui::Checkbox(isSet ? "###own" : "its own###own", &isSet);
    if (switched && isSet) option.write(obstacle, numbers);
    if (switched && !isSet) isColour ? obstacle.color.reset() : obstacle.friction.reset();
    if (switched || !isSet) return switched;
    ImGui::SameLine();
  }
  const bool changed =
      isColour ? ui::editColour(numbers) : ui::editValues(option.values, numbers, option.help);
  if (changed) option.write(obstacle, numbers);
  return changed;
}

void ObstaclePanel::chooseMotion(int index, const Mesh& mesh) {
  const Playback* playback = mesh.playback ? &*mesh.playback : nullptr;
  const std::string shown = !playback                ? "nothing"
                            : playback->isCache()    ? playback->cache.filename().string()
                            : playback->clip.empty() ? "the first clip"
                                                     : playback->clip;
  ui::label("play", "A clip of the mesh's file, or a point cache.");
  if (!ImGui::BeginCombo("##play", shown.c_str())) return;
  if (std::exchange(clipFile_, mesh.path.file()) != mesh.path.file()) {
    clips_ = std::make_shared<std::vector<std::string>>();
    app_.fileTasks.start("Reading " + clipFile_.filename().string(), [clips = clips_, file = clipFile_] {
      return [clips, names = clipNamesOf(file)] { *clips = names; };
    });
  }
  if (ImGui::Selectable("nothing", !playback)) playClip(app_, index, std::nullopt);
  for (const std::string& clip : *clips_) {
    ImGui::PushID(&clip);
    if (ImGui::Selectable(clip.c_str(), clip == shown)) playClip(app_, index, clip);
    ImGui::PopID();
  }
  if (ImGui::Selectable("a point cache...")) askForCache(app_, index);
  ImGui::EndCombo();
}

void ObstaclePanel::drawLiveRows(int index, std::string_view words) {
  if (index >= std::ssize(app_.parameters().obstacles)) return;
  Place place{index, app_.parameters().obstacles[index].place};
  Turn turn{index, app_.parameters().obstacles[index].turnDegrees};
  if (ui::mentions("Place", words) &&
      ui::editVector("Place", "m", place.offset, "A further offset. While the cloth runs, this pushes it."))
    app_.edit({place});
  if (ui::mentions("Turn", words) &&
      ui::editVector("Turn", "degrees", turn.degrees,
                     "A further rotation. While the cloth runs, this pushes it."))
    app_.edit({turn});
}

void ObstaclePanel::draw(int index, std::string_view words) {
  if (app_.isCurrent()) sent_.reset();
  const Item item{Item::Kind::Obstacle, index};
  Obstacle obstacle = sent_ && sent_->first == index ? sent_->second : app_.now().edited->obstacles[index];
  ImGui::PushID(index);
  bool changed = words.empty() && editShape(obstacle);
  if (auto* mesh = std::get_if<Mesh>(&obstacle.shape); mesh && ui::mentions(kMotionWords, words)) {
    chooseMotion(index, *mesh);
    if (mesh->playback) changed |= editPlayback(*mesh, app_.parameters().world);
  }
  for (const ObstacleOption& option : obstacleOptions()) {
    ImGui::PushID(&option);
    if (ui::mentions(option.name, words)) changed |= editOption(option, obstacle);
    ImGui::PopID();
  }
  drawLiveRows(index, words);
  if (obstacle.removed && ImGui::Button("A line removes it: bring it back")) {
    obstacle.removed = false;
    changed = true;
  }
  ImGui::PopID();
  if (!changed) return;
  sent_.emplace(index, obstacle);
  app_.adjust("A change of " + nameOf(*app_.now().edited, item), [item, obstacle](Scene& scene) {
    requireItem(scene, item);
    scene.obstacles[item.index] = obstacle;
  });
}

}  // namespace cloth
