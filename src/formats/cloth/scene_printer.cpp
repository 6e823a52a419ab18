// Which lines a scene needs, and in what order.
#include <fmt/format.h>

#include "core/output_file.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/overwrite_guard.hpp"
#include "scene/attributes.hpp"
#include "scene/fabrics.hpp"
#include "scene/shape/shape_attributes.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

/// Writes the far end as -1 where that keeps a line true at another Size. Single indices of a classic sheet
/// stay as the classic format has them.
IndexRange countedFromEnd(IndexRange range, int size, bool classic) {
  const bool single = range.first == range.last;
  if (range.last != size - 1 || (single && (classic || size == 1))) return range;
  return {single ? -1 : range.first, -1, range.step};
}

class ScenePrinter {
 public:
  ScenePrinter(const Scene& scene, std::filesystem::path folder)
      : scene_(tidied(scene)), folder_(std::move(folder)) {}

  std::string print() && {
    for (int sheet = 0; sheet < std::ssize(scene_.sheets); ++sheet) {
      if (scene_.sheets.size() > 1) line("Cloth");
      if (scene_.sheets[sheet].shape) line(Edit{scene_.sheets[sheet].shape});
      settings(Scope::Sheet, sheet);
      setup(scene_.sheets[sheet]);
      line("");
    }
    settings(Scope::World, 0);
    obstacles();
    timeline();
    return std::move(text_);
  }

 private:
  void line(std::string_view text) { text_.append(text).push_back('\n'); }
  void line(const Edit& edit) { line(printEdit(edit, folder_)); }

  /// Prints the classic attributes, and whatever else differs from the defaults with or without a fabric. So
  /// a fabric's figures are spelled out, and the file keeps its meaning if a preset is ever tuned.
  void settings(Scope scope, int sheet) {
    Scene classic;
    Scene loaded = scene_.sheets[sheet].fabric ? fabricDefaults() : Scene{};
    for (const Attribute& row : attributes()) {
      if (row.scope != scope || !describes(row.id, sheet)) continue;
      const Setting setting = currentSetting(scene_, row.id, sheet);
      const bool changesLoaded = changes(loaded, setting);
      if (setting.automatic && !changesLoaded) continue;
      const bool changesClassic = row.id == AttributeId::Fabric || changes(classic, setting);
      if (row.classic || changesLoaded || changesClassic) line(Edit{setting});
    }
  }

  bool describes(AttributeId id, int sheet) const {
    if (id == AttributeId::Fabric) return scene_.sheets[sheet].fabric.has_value();
    if (!appliesTo(attribute(id), scene_.sheets[sheet].kind())) return false;
    return id != AttributeId::Ks && id != AttributeId::Kd && isInForce(scene_, id, sheet);
  }

  static bool changes(Scene& scene, const Setting& setting) {
    const Scene before = scene;
    writeSetting(scene.world, scene.sheets.front(), setting);
    return scene != before;
  }

  void setup(const Sheet& sheet) {
    for (ParticleEdit edit : sheet.setup) {
      Selection* particles = std::get_if<Selection>(selectionOf(edit));
      if (particles && !std::holds_alternative<Pos>(edit)) {
        *particles = {countedFromEnd(particles->u, sheet.size.x, !sheet.fabric),
                      countedFromEnd(particles->v, sheet.size.y, !sheet.fabric)};
      }
      line(Edit{edit});
    }
    for (const Seam& seam : sheet.seams) line(Edit{seam});
  }

  void obstacles() {
    if (!scene_.obstacles.empty()) line("");
    for (const Obstacle& obstacle : scene_.obstacles) {
      line(Edit{obstacle});
      for (const Edit& extra : extrasOf(obstacle)) line(extra);
    }
  }

  /// What an obstacle's own line cannot say. Takes each obstacle in turn.
  std::vector<Edit> extrasOf(const Obstacle& obstacle) {
    const int number = obstaclesSoFar_++;
    std::vector<Edit> extras;
    if (obstacle.place != glm::dvec3(0)) extras.emplace_back().change = Place{number, obstacle.place};
    if (obstacle.turnDegrees != glm::dvec3(0))
      extras.emplace_back().change = Turn{number, obstacle.turnDegrees};
    if (obstacle.removed) extras.emplace_back().change = Remove{number};
    return extras;
  }

  void timeline() {
    if (!scene_.timeline.empty()) line("");
    auto sheet = static_cast<int>(scene_.sheets.size()) - 1;
    for (const Event& event : scene_.timeline) {
      if (event.edit.sheet != Edit::kEverySheet && event.edit.sheet != sheet) {
        sheet = event.edit.sheet;
        line(fmt::format("Cloth {}", sheet));
      }
      line(printEvent(event, folder_));
      if (const auto* added = obstacleIn(event.edit)) {
        for (const Edit& extra : extrasOf(*added)) line(printEvent({event.time, std::nullopt, extra}));
      }
    }
  }

  Scene scene_;
  std::filesystem::path folder_;
  std::string text_;
  int obstaclesSoFar_ = 0;
};

}  // namespace

std::string printScene(const Scene& scene, const std::filesystem::path& folder) {
  return ScenePrinter(scene, folder).print();
}

void saveScene(const Scene& scene, const std::filesystem::path& file) {
  OverwriteGuard(scene).check(file);
  writeFile(file, printScene(scene, absolute(file).parent_path()));
}

}  // namespace cloth
