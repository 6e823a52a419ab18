#include "viewer/files/scene_text.hpp"

#include <algorithm>
#include <map>

#include "core/source_text.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/cloth/scene_reader.hpp"
#include "scene/fabrics.hpp"
#include "scene/shape/shape_attributes.hpp"
#include "scene/tidy.hpp"
#include "viewer/arrange/pin_lines.hpp"
#include "viewer/files/source_lines.hpp"

namespace cloth {
namespace {

constexpr int kShared = Edit::kEverySheet;

Scene sceneIn(const SceneText& source) {
  Diagnostics diagnostics;
  SceneBuilder builder(diagnostics);
  AssetFinder assets({}, TextureDecoding::OnDemand);
  if (!source.folder.empty()) assets.addFolder(source.folder);
  readLines(diagnostics.addSource("", source.text), SceneBuilder::Origin::File, assets, builder, diagnostics);
  return builder.build();
}

/// The same for all ways to write a sheet's pins.
Sheet withPlainPins(Sheet sheet, std::span<const Holder> holders) {
  std::erase_if(sheet.setup, [](const ParticleEdit& line) { return holderOf(line).has_value(); });
  std::vector<int> pinned;
  for (int particle = 0; particle < std::ssize(holders); ++particle) {
    if (holders[particle] != kHeldByNothing) pinned.push_back(particle);
  }
  // Only a Move can tell them from no pins.
  for (const int particle : sheet.isMesh() ? std::vector<int>() : pinned)
    sheet.setup.emplace_back(Stuck{Selection::only(particle % sheet.size.x, particle / sheet.size.x)});
  tidySetup(sheet);
  return sheet;
}

bool sayTheSame(Scene one, Scene other) {
  if (one.sheets.size() != other.sheets.size()) return false;
  for (std::size_t i = 0; i < one.sheets.size(); ++i) {
    const std::vector<Holder> holders = holdersAfter(one.sheets[i], one.sheets[i].setup);
    if (holders != holdersAfter(other.sheets[i], other.sheets[i].setup)) return false;
    for (Scene* scene : {&one, &other})
      scene->sheets[i] = withPlainPins(std::move(scene->sheets[i]), holders);
  }
  return one == other;
}

int likenessOfSheets(const Sheet& one, const Sheet& other) {
  const std::array alike{true,
                         one.size == other.size,
                         one.base == other.base,
                         one.shape == other.shape,
                         one.setup == other.setup,
                         one.mechanics == other.mechanics,
                         one.appearance == other.appearance};
  return static_cast<int>(std::ranges::count(alike, true));
}

/// Brings a text's lines into line with a scene, one family of them after another.
class Reviser {
 public:
  using Line = SourceLines::Line;

  Reviser(const SceneText& old, const Scene& scene, const std::filesystem::path& folder)
      : old_(sceneIn(old)), scene_(scene), lines_(old.text, old.folder, folder) {}

  std::string revise() && {
    reviseSheetList();
    for (int sheet = 0; sheet < std::ssize(scene_.sheets); ++sheet) reviseShape(sheet);
    for (int sheet = 0; sheet < std::ssize(scene_.sheets); ++sheet) {
      reviseSettings(Scope::Sheet, sheet);
      revisePins(sheet);
      reviseOtherSetup(sheet);
      reviseSeams(sheet);
    }
    reviseSettings(Scope::World, kShared);
    reviseObstacles();
    reviseTimeline();
    return lines_.text();
  }

 private:
  template <typename Kind>
  std::vector<Line> linesOf(int sheet) {
    return lines_.where([&](const SourceLine& line) { return line.sheet == sheet && line.change<Kind>(); });
  }

  void reviseSheetList() {
    const auto count = static_cast<int>(scene_.sheets.size());
    const std::vector<int> fates = traceEntries(
        static_cast<int>(old_.sheets.size()), count,
        [&](int old, int now) { return likenessOfSheets(old_.sheets[old], scene_.sheets[now]); });
    const std::vector<Line> own = lines_.where(&SourceLine::isOfSheet);
    if (std::ranges::none_of(own, [](Line line) { return line->as<ClothLine>() != nullptr; })) {
      for (const Line line : own) line->sheet = 0;
      if (count > 1 && own.empty()) lines_.add(ClothLine{}, 0);
      if (count > 1 && !own.empty()) lines_.startSheetAt(own.front());
    }
    for (const Line line : own) {
      if (line->sheet == kShared) continue;
      line->sheet = fates[line->sheet];
      const ClothLine* cloth = line->as<ClothLine>();
      if (line->sheet < 0) {
        lines_.erase(line);
      } else if (cloth && cloth->returnsTo && cloth->returnsTo != line->sheet) {
        lines_.rewrite(line, ClothLine{line->sheet});
      }
    }
    for (std::size_t old = 0; old < fates.size(); ++old) {
      if (fates[old] >= 0) oldSheets_.push_back(&old_.sheets[old]);
    }
    while (std::ssize(oldSheets_) < count) {
      lines_.add(ClothLine{}, static_cast<int>(oldSheets_.size()));
      oldSheets_.push_back(nullptr);
    }
  }

  void reviseShape(int sheet) {
    const Boxed<ShapeLine>& shape = scene_.sheets[sheet].shape;
    if (oldSheets_[sheet] && oldSheets_[sheet]->shape == shape) return;
    std::vector<LineContent> wanted;
    if (shape) wanted.emplace_back(Edit{shape});
    lines_.reconcile(linesOf<Boxed<ShapeLine>>(sheet), wanted, sheet);
  }

  bool isInSiUnits() {
    const auto selectsThem = [](const SourceLine& line) {
      return line.change<Boxed<ShapeLine>>() ||
             (line.as<Edit>() && settingIn(*line.as<Edit>(), AttributeId::Fabric));
    };
    return !lines_.where(selectsThem).empty();
  }

  /// Those that act on the sheet, or for the world all of its own.
  std::vector<Line> settingsOf(Scope scope, int sheet) {
    return lines_.where([&](const SourceLine& line) {
      const Setting* setting = line.change<Setting>();
      if (!setting || attribute(setting->attribute).scope != scope) return false;
      return scope == Scope::World || line.sheet == sheet ||
             (line.sheet == kShared && appliesTo(attribute(setting->attribute), scene_.sheets[sheet].kind()));
    });
  }

  Scene outcomeOf(std::vector<Line> settings) {
    Scene loaded = isInSiUnits() ? fabricDefaults() : Scene{};
    std::ranges::stable_sort(
        settings, {}, [](Line line) { return line->change<Setting>()->attribute != AttributeId::Fabric; });
    for (const Line line : settings) writeSetting(loaded.world, loaded.sheets[0], *line->change<Setting>());
    return loaded;
  }

  void reviseSettings(Scope scope, int sheet) {
    const Sheet& wanted = scene_.sheets[std::max(sheet, 0)];
    Scene loaded = outcomeOf(settingsOf(scope, sheet));
    for (const Attribute& row : attributes()) {
      const bool isFabric = row.id == AttributeId::Fabric;
      if (row.scope != scope || !appliesTo(row, wanted.kind()) || row.id == AttributeId::Ks ||
          row.id == AttributeId::Kd)
        continue;
      if (isFabric ? !wanted.fabric : !isInForce(scene_, row.id, sheet)) continue;
      const Setting setting = currentSetting(scene_, row.id, sheet);
      // In its old place, unless a line below then overrules it.
      for (const bool inPlace : {true, false}) {
        Scene with = loaded;
        writeSetting(with.world, with.sheets[0], setting);
        if (isFabric ? loaded.sheets[0].fabric == wanted.fabric : with == loaded) break;
        writeLine(setting, scope, sheet, inPlace);
        loaded = outcomeOf(settingsOf(scope, sheet));
      }
    }
  }

  void writeLine(const Setting& setting, Scope scope, int sheet, bool inPlace) {
    std::vector<Line> own = settingsOf(scope, sheet);
    std::erase_if(own, [&](Line line) { return scope == Scope::Sheet && line->sheet != sheet; });
    const auto old = std::find_if(own.rbegin(), own.rend(),
                                  [&](Line line) { return settingIn(*line->as<Edit>(), setting.attribute); });
    if (old == own.rend()) {
      lines_.add(Edit{setting}, sheet, own);
    } else {
      lines_.rewrite(*old, Edit{setting});
      if (!inPlace) lines_.moveAfter(*old, own.back());
    }
  }

  static std::vector<ParticleEdit> editsIn(std::span<const Line> lines) {
    std::vector<ParticleEdit> edits;
    for (const Line line : lines) edits.push_back(*line->change<ParticleEdit>());
    return edits;
  }

  template <typename Kind>
  static std::vector<LineContent> asLines(const std::vector<Kind>& changes) {
    std::vector<LineContent> lines;
    lines.reserve(changes.size());
    for (const Kind& change : changes) lines.emplace_back(Edit{change});
    return lines;
  }

  void revisePins(int index) {
    const Sheet& sheet = scene_.sheets[index];
    std::vector<Line> own = linesOf<ParticleEdit>(index);
    std::erase_if(own, [](Line line) { return !holderOf(*line->change<ParticleEdit>()); });
    std::vector<ParticleEdit> all = editsIn(linesOf<ParticleEdit>(kShared));
    const std::vector<Holder> byShared = holdersAfter(sheet, all);
    std::vector<ParticleEdit> candidates = editsIn(own);
    all.insert(all.end(), candidates.begin(), candidates.end());
    const std::vector<Holder> wanted = holdersAfter(sheet, sheet.setup);
    if (holdersAfter(sheet, all) == wanted) return;
    candidates.insert(candidates.end(), sheet.setup.begin(), sheet.setup.end());
    lines_.reconcile(own, asLines(pinLinesBetween(sheet, byShared, wanted, candidates)), index);
  }

  void reviseOtherSetup(int index) {
    for (std::size_t kind = 0; kind < std::variant_size_v<ParticleEdit>; ++kind) {
      const auto isOther = [&](const ParticleEdit& line) { return line.index() != kind || holderOf(line); };
      const auto ofKind = [&](std::vector<ParticleEdit> lines) {
        std::erase_if(lines, isOther);
        return lines;
      };
      const Sheet* old = oldSheets_[index];
      std::vector<ParticleEdit> wanted = ofKind(scene_.sheets[index].setup);
      if (old && old->size == scene_.sheets[index].size && ofKind(old->setup) == wanted) continue;
      for (const ParticleEdit& shared : editsIn(linesOf<ParticleEdit>(kShared))) std::erase(wanted, shared);
      std::vector<Line> own = linesOf<ParticleEdit>(index);
      std::erase_if(own, [&](Line line) { return isOther(*line->change<ParticleEdit>()); });
      lines_.reconcile(own, asLines(wanted), index);
    }
  }

  void reviseSeams(int sheet) {
    std::vector<Seam> wanted = scene_.sheets[sheet].seams;
    for (const Line shared : linesOf<Boxed<Seam>>(kShared))
      std::erase(wanted, **shared->change<Boxed<Seam>>());
    lines_.reconcile(linesOf<Boxed<Seam>>(sheet), asLines(wanted), sheet);
  }

  template <typename Kind>
  void reviseWorldLines(const std::vector<Kind>& wanted) {
    lines_.reconcile(lines_.where([](const SourceLine& line) { return line.change<Kind>(); }),
                     asLines(wanted), kShared);
  }

  void reviseObstacles() {
    if (old_.obstacles == scene_.obstacles) return;
    std::vector<Boxed<Obstacle>> obstacles;
    std::vector<Place> places;
    std::vector<Turn> turns;
    std::vector<Remove> removals;
    for (const Obstacle& obstacle : scene_.obstacles) {
      const auto number = static_cast<int>(obstacles.size());
      obstacles.emplace_back(obstacle);
      if (obstacle.place != glm::dvec3(0)) places.push_back({number, obstacle.place});
      if (obstacle.turnDegrees != glm::dvec3(0)) turns.push_back({number, obstacle.turnDegrees});
      if (obstacle.removed) removals.push_back({number});
    }
    reviseWorldLines(obstacles);
    reviseWorldLines(places);
    reviseWorldLines(turns);
    reviseWorldLines(removals);
  }

  /// Takes what the line says out of `missing`, if all of it is there.
  bool strikeOff(const SourceLine& line, std::multimap<double, Event>& missing) const {
    std::vector<std::multimap<double, Event>::iterator> found;
    Event event = *line.as<Event>();
    const bool isForAll = line.isOfSheet() && line.sheet == kShared;
    for (int each = 0; each < (isForAll ? std::ssize(scene_.sheets) : 1); ++each) {
      if (line.isOfSheet()) event.edit.sheet = isForAll ? each : line.sheet;
      const auto [first, last] = missing.equal_range(event.time);
      found.push_back(std::find_if(first, last, [&](const auto& entry) { return entry.second == event; }));
      if (found.back() == last) return false;
    }
    for (const auto& entry : found) missing.erase(entry);
    return true;
  }

  void reviseTimeline() {
    std::multimap<double, Event> missing;
    for (const Event& event : scene_.timeline) missing.emplace(event.time, event);
    std::map<int, std::pair<std::vector<Line>, std::vector<LineContent>>> bySheet;
    for (const Line line : lines_.where([](const SourceLine& line) { return line.as<Event>(); })) {
      if (!strikeOff(*line, missing))
        bySheet[line->isOfSheet() ? line->sheet : kShared].first.push_back(line);
    }
    for (const auto& [time, event] : missing) bySheet[event.edit.sheet].second.emplace_back(event);
    for (const auto& [sheet, lists] : bySheet) lines_.reconcile(lists.first, lists.second, sheet);
  }

  Scene old_;
  const Scene& scene_;
  SourceLines lines_;
  std::vector<const Sheet*> oldSheets_;  ///< by new sheet; null for one that was added
};

std::string commentsIn(std::string_view text) {
  std::string comments;
  while (!text.empty()) {
    if (const std::string_view comment = commentOf(takeLine(text)); !comment.empty())
      comments.append(comment) += '\n';
  }
  return comments;
}

}  // namespace

std::string revisedText(const SceneText& old, const Scene& scene, const std::filesystem::path& folder) {
  try {
    Scene wanted = scene;
    tidyTimeline(wanted);
    const SceneText revised{Reviser(old, wanted, folder).revise(), folder};
    if (sayTheSame(sceneIn(revised), std::move(wanted))) return revised.text;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // The scene itself is sound, and must be saved.
  }
  return commentsIn(old.text) + printScene(scene, folder);
}

}  // namespace cloth
