#include "scene/builder/scene_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "cloth/error.hpp"
#include "core/cases.hpp"
#include "scene/attributes/obstacle_forms.hpp"
#include "scene/builder/mesh_units.hpp"
#include "scene/fabrics.hpp"
#include "scene/pattern/seam_checks.hpp"
#include "scene/scene_limits.hpp"
#include "scene/selection/seams.hpp"
#include "scene/shape/shape_attributes.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

/// Lines are applied by phase, then in file order. The fabric gives defaults, so it comes first; the grid
/// and Damping decide which springs a Stretch stands for when KS or KD sets only half of them.
int phaseOf(AttributeId id) {
  if (id == AttributeId::Fabric) return 0;
  return id == AttributeId::Damping || !attribute(id).takesAt() ? 1 : 2;
}

SheetKind kindOfSheet(const Placed<ShapeLine>* shape) {
  return shape ? shape->content.kind() : SheetKind::Grid;
}

/// The lines of both lists, in file order.
template <typename List>
std::vector<const typename List::value_type*> interleaved(const List& shared, const List& own) {
  std::vector<const typename List::value_type*> lines;
  lines.reserve(shared.size() + own.size());
  for (const auto& line : shared) lines.push_back(&line);
  for (const auto& line : own) lines.push_back(&line);
  std::ranges::inplace_merge(lines, lines.begin() + std::ssize(shared), {},
                             [](auto* line) { return line->order; });
  return lines;
}

}  // namespace

void SceneBuilder::add(Statement statement, Origin origin) {
  const std::size_t order = statements_++;
  const int sheet = origin == Origin::Override ? Edit::kEverySheet : current_;
  if (const auto* line = std::get_if<ClothLine>(&statement.content))
    return startSheet(*line, statement.place);
  if (auto* event = std::get_if<Event>(&statement.content)) {
    countObstacle(event->edit, statement.values, statement.place);
    event->edit.sheet = sheet;
    events_.push_back(std::move(*event));
    eventPlaces_.push_back(statement.values);
    return;
  }
  Edit& edit = std::get<Edit>(statement.content);
  countObstacle(edit, statement.values, statement.place);
  Part& part = sheet == Edit::kEverySheet ? shared_ : sheets_[sheet];
  std::visit(Cases{[&](Setting& setting) {
                     if (!belongsToSheet(edit))
                       return addWorldSetting({std::move(setting), sheet}, statement.place);
                     const AttributeId id = setting.attribute;
                     hasFabric_ = hasFabric_ || id == AttributeId::Fabric;
                     // Only an attribute's last line counts, which also bounds the memory that repeats take.
                     std::erase_if(part.settings,
                                   [&](const auto& old) { return old.content.attribute == id; });
                     part.settings.push_back({std::move(setting), statement.values, order});
                   },
                   [&](ParticleEdit& line) {
                     part.setup.push_back({std::move(line), statement.values, order});
                   },
                   [&](Boxed<Obstacle>& obstacle) { obstacles_.push_back(*obstacle); },
                   [&](Boxed<ShapeLine>& line) {
                     hasFabric_ = true;
                     part.shape = {*line, statement.values, order};
                   },
                   [&](Boxed<Seam>& seam) {
                     part.seams.push_back({*seam, statement.values, order});
                   },
                   [&](auto&) {
                     obstacleEdits_.push_back({edit, statement.values, order});
                   }},
             edit.change);
}

void SceneBuilder::addWorldSetting(WorldLine line, const char* place) {
  const auto old = std::ranges::find(worldLines_, line.setting.attribute,
                                     [](const WorldLine& other) { return other.setting.attribute; });
  if (old != worldLines_.end()) {
    // Under a Cloth it looks like that sheet's own, beside another sheet's or in place of a shared default.
    const bool looksOwn = line.sheet != Edit::kEverySheet && line.sheet != old->sheet && sheets_.size() > 1;
    if (looksOwn && (old->sheet != Edit::kEverySheet || old->setting != line.setting)) {
      diagnostics_.warning(place,
                           fmt::format("{} belongs to the whole scene and not to a sheet, so this line "
                                       "replaces the one above for every Cloth",
                                       attribute(line.setting.attribute).label()));
    }
    worldLines_.erase(old);
  }
  worldLines_.push_back(std::move(line));
}

void SceneBuilder::startSheet(const ClothLine& line, const char* place) {
  if (!line.returnsTo) {
    if (std::ssize(sheets_) == kMaxSheets)
      diagnostics_.fail(place, fmt::format("too many sheets; the limit is {}", kMaxSheets));
    current_ = static_cast<int>(sheets_.size());
    sheets_.emplace_back().place = place;
  } else if (*line.returnsTo < std::ssize(sheets_)) {
    current_ = *line.returnsTo;
  } else {
    gridInDoubt_ = true;
    diagnostics_.error(place,
                       fmt::format("there is no sheet {} to return to: {} started above, counted from 0; "
                                   "'Cloth' alone starts one",
                                   *line.returnsTo, sheets_.size()));
  }
}

void SceneBuilder::countObstacle(const Edit& edit, const ValuePlaces& values, const char* place) {
  const auto* obstacle = obstacleIn(edit);
  if (!obstacle) return;
  triangleCount_ += triangleCount(*obstacle);
  if (const Fault fault = faultOfObstacleTotals(++obstacleCount_, triangleCount_))
    diagnostics_.fail(place, *fault);
  if (std::holds_alternative<Mesh>(obstacle->shape)) meshes_.push_back({*obstacle, values});
}

bool SceneBuilder::report(const Fault& fault, const char* place) {
  if (fault) diagnostics_.error(place, *fault);
  return fault.has_value();
}

void SceneBuilder::warn(const Doubt& doubt, const char* place) {
  if (doubt) diagnostics_.warning(place, *doubt);
}

Scene SceneBuilder::build() {
  Scene scene = hasFabric_ ? fabricDefaults() : Scene{};
  for (const WorldLine& line : worldLines_) writeSetting(scene.world, scene.sheets.front(), line.setting);

  if (sheets_.empty()) sheets_.emplace_back();
  scene.sheets.resize(sheets_.size(), Sheet(scene.sheets.front()));
  for (const Part& own : sheets_) kinds_.insert(kindOfSheet(shapeOf(own)));
  std::int64_t particles = 0;
  for (std::size_t i = 0; i < sheets_.size(); ++i)
    applySettings(scene, sheets_[i], scene.sheets[i], particles);
  for (std::size_t i = 0; i < sheets_.size(); ++i) applySetup(sheets_[i], scene.sheets[i]);
  for (int i = 0; i < std::ssize(sheets_); ++i) applySeams(scene, i);

  applyObstacles(scene);
  checkTimeline(scene);
  diagnostics_.throwErrors();
  checkPinsOfTimeline(scene);
  scene.timeline = std::move(events_);
  return tidied(std::move(scene));
}

void SceneBuilder::applySettings(Scene& scene, const Part& own, Sheet& sheet, std::int64_t& particles) {
  const Placed<ShapeLine>* shape = shapeOf(own);
  auto lines = interleaved(shared_.settings, own.settings);
  std::erase_if(lines, [&](auto* line) {
    const bool isShared = std::ranges::count(shared_.settings, line->order, &Placed<Setting>::order) > 0;
    return !admits(*line, isShared, shape);
  });
  std::ranges::stable_sort(lines, {}, [](auto* line) { return phaseOf(line->content.attribute); });
  if (shape && shape->content.isPattern()) sheet.distance = Sheet::kPatternDistance;
  for (const Placed<Setting>* line : lines) writeSetting(scene.world, sheet, line->content);
  const auto placeOf = [&](AttributeId id) {
    const auto last =
        std::find_if(lines.rbegin(), lines.rend(), [&](auto* line) { return line->content.attribute == id; });
    return last == lines.rend() ? own.place : (*last)->places[0];
  };
  if (shape) applyShape(*shape, scene.world, sheet);
  particles += sheet.isMesh() ? sheet.mesh->vertexCount() : sheet.particleCount();
  if (const Fault fault = faultOfParticleCount(particles))
    diagnostics_.fail(shape ? shape->places[0] : placeOf(AttributeId::Size), *fault);
  judgeBreaking(sheet, sheet.mechanics.breaking, placeOf(AttributeId::Breaking));
  warn(doubtOfOutline(sheet), placeOf(AttributeId::Outline));
}

auto SceneBuilder::shapeOf(const Part& own) const -> const Placed<ShapeLine>* {
  if (shared_.shape && (!own.shape || own.shape->order < shared_.shape->order)) return &*shared_.shape;
  return own.shape ? &*own.shape : nullptr;
}

bool SceneBuilder::admits(const Placed<Setting>& line, bool isShared, const Placed<ShapeLine>* shape) {
  const Fault fault = faultOfAttribute(line.content, kindOfSheet(shape));
  if (!fault) return true;
  const bool suitsOtherSheet = isShared && std::ranges::any_of(kinds_, [&](SheetKind kind) {
                                 return !faultOfAttribute(line.content, kind);
                               });
  if (suitsOtherSheet || (!shape && gridInDoubt_)) return false;
  // As elsewhere, a line replaces what stands above it.
  if (shape && line.order < shape->order && attribute(line.content.attribute).group == Group::Grid) {
    warn(fault, line.places[0]);
  } else {
    report(fault, line.places[0]);
  }
  return false;
}

void SceneBuilder::applyShape(const Placed<ShapeLine>& line, const World& world, Sheet& sheet) {
  sheet.shape = line.content;
  if (lastShaped_ && lastShaped_->shape == sheet.shape && lastShaped_->subdivisions == sheet.subdivisions &&
      (!line.content.isPattern() || lastShaped_->distance == sheet.distance)) {
    return replaceGrid(sheet, lastShaped_->mesh);
  }
  try {
    shapeSheet(sheet);
  } catch (const InputError& cause) {
    gridInDoubt_ = true;
    return diagnostics_.error(line.places[0], cause.what());
  }
  lastShaped_ = sheet;
  if (line.content.isPattern()) return warn(doubtOfSeams(*sheet.mesh->garment), line.places[0]);
  for (const Doubt& doubt :
       {doubtOfMeshFlaws(sheet), doubtOfShapeUnits(sheet), doubtOfShapeUpAxis(sheet, world)})
    warn(doubt, line.places[0]);
}

void SceneBuilder::judgeBreaking(const Sheet& sheet, double breaking, const char* place) {
  if (breaking == 0 || gridInDoubt_ || report(faultOfBreaking(sheet, breaking), place)) return;
  warn(doubtOfBreakingLength(sheet, breaking), place);
  warn(doubtOfBreakingUnderLimit(sheet, breaking), place);
}

bool SceneBuilder::fits(const ParticleEdit& line, const ValuePlaces& places, ParticleFinder& finder) {
  if (gridInDoubt_) return false;
  const auto [fault, value] = faultOfLine(line, finder);
  return !report(fault, places[value] ? places[value] : places[0]);
}

void SceneBuilder::applySetup(const Part& own, Sheet& sheet) {
  auto lines = interleaved(shared_.setup, own.setup);
  for (const Placed<ParticleEdit>* line : lines) {
    if (std::holds_alternative<Attach>(line->content))
      report(faultOfObstacleNumber({line->content}, std::ssize(obstacles_)), line->places[0]);
  }
  const auto isPos = [](auto* line) { return std::holds_alternative<Pos>(line->content); };
  // The other lines may go by where these put the particles, so they come first.
  ParticleFinder finder(sheet);
  sheet.setup.reserve(lines.size());
  for (const Placed<ParticleEdit>* line : lines) {
    if (isPos(line) && fits(line->content, line->places, finder)) sheet.setup.push_back(line->content);
  }
  std::erase_if(lines, [&](auto* line) { return isPos(line) || !fits(line->content, line->places, finder); });
  for (const Placed<ParticleEdit>* line : lines) sheet.setup.push_back(line->content);

  PinTracker pins(sheet);
  for (const Placed<ParticleEdit>* line : lines) warn(pins.doubtOf(line->content), line->places[0]);
}

void SceneBuilder::applySeams(Scene& scene, int sheet) {
  if (gridInDoubt_) return;
  std::vector<Seam>& seams = scene.sheets[sheet].seams;
  for (const Placed<Seam>* line : interleaved(shared_.seams, sheets_[sheet].seams)) {
    if (std::ranges::count(seams, line->content) > 0) continue;
    const auto [fault, value] = faultOfSeam(scene, sheet, line->content);
    if (!report(fault, line->places[value])) seams.push_back(line->content);
  }
}

void SceneBuilder::applyObstacles(Scene& scene) {
  scene.obstacles = std::move(obstacles_);
  for (const Placed<Edit>& line : obstacleEdits_) {
    if (report(faultOfObstacleNumber(line.content, std::ssize(scene.obstacles)), line.places[0])) continue;
    applyEdit(scene, line.content);
  }
  const double sideOfCloth = longestSideOfCloth(scene);
  for (const Placed<Obstacle>& mesh : meshes_) {
    warn(doubtOfMeshUnits(mesh.content, sideOfCloth), mesh.places[0]);
    warn(doubtOfMeshUpAxis(mesh.content, scene.world), mesh.places[0]);
  }
}

template <typename Key>
std::vector<std::uint32_t> SceneBuilder::eventsBy(Key key) const {
  std::vector<std::uint32_t> order(events_.size());
  std::iota(order.begin(), order.end(), 0U);
  const auto keyAt = [&](std::uint32_t index) { return key(events_[index]); };
  if (!std::ranges::is_sorted(order, {}, keyAt)) std::ranges::stable_sort(order, {}, keyAt);
  return order;
}

void SceneBuilder::checkTimeline(const Scene& scene) {
  std::int64_t obstacles = std::ssize(scene.obstacles);
  std::vector<ParticleFinder> finders(scene.sheets.begin(), scene.sheets.end());
  for (const std::uint32_t index : eventsBy([](const Event& event) { return event.time; })) {
    const Edit& edit = events_[index].edit;
    const ValuePlaces& places = eventPlaces_[index];
    if (obstacleIn(edit)) ++obstacles;
    report(faultOfObstacleNumber(edit, obstacles), places[0]);
    const auto* setting = std::get_if<Setting>(&edit.change);
    if (setting) warn(doubtOfLateSetting(*setting), places[0]);
    for (const Sheet& sheet : sheetsOf(scene, edit)) {
      if (const auto* line = std::get_if<ParticleEdit>(&edit.change))
        fits(*line, places, finders[&sheet - scene.sheets.data()]);
      if (setting) report(faultOfAttribute(*setting, sheet.kind()), places[0]);
      if (const Setting* breaking = settingIn(edit, AttributeId::Breaking))
        judgeBreaking(sheet, breaking->numbers[0], places[0]);
    }
  }
}

void SceneBuilder::checkPinsOfTimeline(const Scene& scene) {
  if (events_.empty()) return;
  // A ramp takes hold of its pins after the `At` lines of its own time, and those that are nearest to its
  // step.
  const auto whenItActs = [timeStep = scene.world.timeStep](const Event& event) {
    if (!event.rampEnd) return std::pair(event.time, 0);
    return std::pair(std::max(event.time, (std::floor(event.time / timeStep + 1e-6) + 0.5) * timeStep), 1);
  };
  std::vector<PinTracker> trackers(scene.sheets.begin(), scene.sheets.end());
  for (const std::uint32_t index : eventsBy(whenItActs)) {
    const Edit& edit = events_[index].edit;
    const auto* line = std::get_if<ParticleEdit>(&edit.change);
    if (!line) continue;
    // A line that all sheets share is in doubt only if it does nothing on any of them.
    Doubt doubt;
    bool acts = false;
    for (const Sheet& sheet : sheetsOf(scene, edit)) {
      PinTracker& pins = trackers[&sheet - scene.sheets.data()];
      pins.follow(*line);
      doubt = pins.doubtOf(*line);
      acts = acts || !doubt;
    }
    if (!acts) warn(doubt, eventPlaces_[index][0]);
  }
}

}  // namespace cloth
