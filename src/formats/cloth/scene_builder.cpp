#include "formats/cloth/scene_builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/source_text.hpp"
#include "scene/edit_parts.hpp"
#include "scene/fabrics.hpp"
#include "scene/obstacle_forms.hpp"
#include "scene/scene_limits.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

/// Lines are applied by phase, then in file order. The fabric gives defaults, so it comes first; the grid
/// and Damping decide which springs a Stretch stands for when KS or KD sets only half of them.
int phaseOf(AttributeId id) {
  if (id == AttributeId::Fabric) return 0;
  return id == AttributeId::Damping || !attribute(id).takesAt() ? 1 : 2;
}

bool countsOnlyAtStart(AttributeId id) {
  return attribute(id).invalidates == Invalidates::Start || id == AttributeId::Frames;
}

/// Whether any of the particles passes. It stops at the end of the first row in which one does.
template <typename Test>
bool anyParticle(const Selection& particles, const Sheet& sheet, Test test) {
  bool found = false;
  const IndexRange rows = particles.v.within(sheet.size.y);
  for (int row = rows.first; row <= rows.last && !found; row += rows.step) {
    Selection{particles.u, IndexRange::only(row)}.forEach(sheet.size,
                                                          [&](int u, int v) { found = found || test(u, v); });
  }
  return found;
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

void SceneBuilder::addLines(std::string_view text, AssetFinder& assets, bool everySheet) {
  while (!text.empty()) {
    const std::string_view line = takeLine(text);
    try {
      if (std::optional<Statement> statement = parseLine(line, assets))
        add(std::move(*statement), everySheet);
    } catch (LineError& error) {
      gridInDoubt_ = gridInDoubt_ || lowerCase(line.substr(0, 40)).find("size") != std::string::npos;
      diagnostics_.error(error.place, std::move(error.message));
    }
  }
}

void SceneBuilder::add(Statement statement, bool everySheet) {
  const std::size_t order = statements_++;
  const int sheet = everySheet ? Edit::kEverySheet : current_;
  if (const auto* line = std::get_if<ClothLine>(&statement.content)) {
    startSheet(*line, statement.place);
    return;
  }
  if (auto* event = std::get_if<Event>(&statement.content)) {
    countObstacle(event->edit, statement.place);
    event->edit.sheet = sheet;
    events_.push_back({std::move(*event), statement.values, order});
    return;
  }
  Edit& edit = std::get<Edit>(statement.content);
  countObstacle(edit, statement.place);
  Part& part = sheet == Edit::kEverySheet ? shared_ : sheets_[sheet];
  std::visit(Cases{[&](Setting& setting) {
                     hasFabric_ = hasFabric_ || setting.attribute == AttributeId::Fabric;
                     // Only an attribute's last line counts, which also bounds the memory that repeats take.
                     const AttributeId id = setting.attribute;
                     if (belongsToSheet(edit)) {
                       std::erase_if(part.settings,
                                     [&](const auto& old) { return old.content.attribute == id; });
                       part.settings.push_back({std::move(setting), statement.values, order});
                     } else {
                       std::erase_if(worldSettings_, [&](const Setting& old) { return old.attribute == id; });
                       worldSettings_.push_back(std::move(setting));
                     }
                   },
                   [&](ParticleEdit& line) {
                     part.setup.push_back({line, statement.values, order});
                   },
                   [&](Obstacle& obstacle) { obstacles_.push_back(std::move(obstacle)); },
                   [&](auto&) {
                     obstacleEdits_.push_back({edit, statement.values, order});
                   }},
             edit.change);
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

void SceneBuilder::countObstacle(const Edit& edit, const char* place) {
  const auto* obstacle = std::get_if<Obstacle>(&edit.change);
  if (!obstacle) return;
  triangleCount_ += triangleCount(*obstacle);
  if (const Fault fault = faultOfObstacleTotals(++obstacleCount_, triangleCount_))
    diagnostics_.fail(place, *fault);
}

bool SceneBuilder::report(const Fault& fault, const char* place) {
  if (fault) diagnostics_.error(place, *fault);
  return fault.has_value();
}

Scene SceneBuilder::build() {
  Scene scene = hasFabric_ ? fabricDefaults() : Scene{};
  for (const Setting& setting : worldSettings_) writeSetting(scene.world, scene.sheets.front(), setting);

  if (sheets_.empty()) sheets_.emplace_back();
  scene.sheets.resize(sheets_.size(), Sheet(scene.sheets.front()));
  std::int64_t particles = 0;
  for (std::size_t i = 0; i < sheets_.size(); ++i)
    applySettings(scene, sheets_[i], scene.sheets[i], particles);
  for (std::size_t i = 0; i < sheets_.size(); ++i) applySetup(sheets_[i], scene.sheets[i]);

  scene.obstacles = std::move(obstacles_);
  for (const Placed<Edit>& line : obstacleEdits_) {
    if (report(faultOfObstacleNumber(line.content, std::ssize(scene.obstacles)), line.places[0])) continue;
    applyEdit(scene, line.content);
  }
  applyTimeline(scene);
  diagnostics_.throwErrors();
  return tidied(std::move(scene));
}

void SceneBuilder::applySettings(Scene& scene, const Part& own, Sheet& sheet, std::int64_t& particles) {
  auto lines = interleaved(shared_.settings, own.settings);
  std::ranges::stable_sort(lines, {}, [](auto* line) { return phaseOf(line->content.attribute); });
  for (const Placed<Setting>* line : lines) writeSetting(scene.world, sheet, line->content);
  const auto placeOf = [&](AttributeId id) {
    const auto last =
        std::find_if(lines.rbegin(), lines.rend(), [&](auto* line) { return line->content.attribute == id; });
    return last == lines.rend() ? own.place : (*last)->places[0];
  };
  particles += std::int64_t{sheet.size.x} * sheet.size.y;
  if (const Fault fault = faultOfParticleCount(particles))
    diagnostics_.fail(placeOf(AttributeId::Size), *fault);
  judgeBreaking(sheet, sheet.mechanics.breaking, placeOf(AttributeId::Breaking));
  if (!anyParticle({}, sheet, [&](int u, int v) { return sheet.contains(u, v); })) {
    diagnostics_.warning(placeOf(AttributeId::Outline), "this Outline leaves no particle of the sheet");
  }
}

void SceneBuilder::judgeBreaking(const Sheet& sheet, double breaking, const char* place) {
  if (breaking == 0 || gridInDoubt_ || report(faultOfBreaking(sheet, breaking), place)) return;
  const double ratio = breaking > 1 ? breaking : breaking / std::max(sheet.spacing().x, sheet.spacing().y);
  if (breaking <= 1) {
    diagnostics_.warning(place,
                         fmt::format("Breaking {} is not above 1, so it is read as a length: {:.4g} times "
                                     "the spacing",
                                     breaking, ratio));
  }
  if (const double limit = sheet.mechanics.limit; limit > 0 && 1 + limit <= ratio) {
    diagnostics_.warning(place,
                         fmt::format("Limit {} keeps the cloth from ever stretching as far as Breaking {}, "
                                     "so it will not tear",
                                     limit, breaking));
  }
}

bool SceneBuilder::fitsGrid(const ParticleEdit& line, const std::array<const char*, 2>& places,
                            const Sheet& sheet) {
  const Selection* particles = selectionOf(line);
  if (!particles) return true;
  return !gridInDoubt_ && !report(faultOfRange(particles->u, 0, sheet.size), places[0]) &&
         !report(faultOfRange(particles->v, 1, sheet.size), places[1]);
}

void SceneBuilder::applySetup(const Part& own, Sheet& sheet) {
  auto lines = interleaved(shared_.setup, own.setup);
  std::erase_if(lines, [&](auto* line) { return !fitsGrid(line->content, line->places, sheet); });
  sheet.setup.reserve(lines.size());
  for (const Placed<ParticleEdit>* line : lines) sheet.setup.push_back(line->content);

  const std::vector<bool> pinned = pinnedAtStart(sheet);
  const auto isPinned = [&](int u, int v) { return pinned[v * sheet.size.x + u]; };
  const auto exists = [&](int u, int v) { return sheet.contains(u, v); };
  const bool outlined = sheet.outline.shape != Outline::Shape::Rectangle;
  for (const Placed<ParticleEdit>* line : lines) {
    const auto* move = std::get_if<Move>(&line->content);
    if (move && !anyParticle(move->particles, sheet, isPinned)) {
      diagnostics_.warning(line->places[0], "Move acts on pins, and none of these particles is Stuck");
    }
    const auto* stuck = std::get_if<Stuck>(&line->content);
    if (stuck && outlined && !anyParticle(stuck->particles, sheet, exists)) {
      diagnostics_.warning(line->places[0], "this pins nothing: it lies outside the Outline");
    }
  }
}

void SceneBuilder::applyTimeline(Scene& scene) {
  std::vector<Placed<Event>*> byTime;
  byTime.reserve(events_.size());
  for (Placed<Event>& event : events_) byTime.push_back(&event);
  std::ranges::stable_sort(byTime, {}, [](auto* event) { return event->content.time; });

  std::int64_t obstacles = std::ssize(scene.obstacles);
  scene.timeline.reserve(byTime.size());
  for (Placed<Event>* event : byTime) {
    const Edit& edit = event->content.edit;
    const char* place = event->places[0];
    obstacles += std::holds_alternative<Obstacle>(edit.change) ? 1 : 0;
    report(faultOfObstacleNumber(edit, obstacles), place);
    const auto* setting = std::get_if<Setting>(&edit.change);
    if (setting && countsOnlyAtStart(setting->attribute)) {
      diagnostics_.warning(place, fmt::format("{} counts only at the start, so it does nothing later",
                                              attribute(setting->attribute).name));
    }
    for (const Sheet& sheet : sheetsOf(scene, edit)) {
      if (const auto* line = std::get_if<ParticleEdit>(&edit.change)) fitsGrid(*line, event->places, sheet);
      if (settingIn(edit, AttributeId::Breaking)) judgeBreaking(sheet, setting->numbers[0], place);
    }
    scene.timeline.push_back(std::move(event->content));
  }
  events_.clear();
}

}  // namespace cloth
