// Statements to a scene, whatever format they came from. They are gathered first, since lines that set
// different values may stand in any order: `Stuck 49 0` above `Size 50 50`, `Density` above `Fabric`.
#pragma once

#include <deque>
#include <set>

#include "core/diagnostics.hpp"
#include "scene/builder/statement.hpp"
#include "scene/builder/warnings.hpp"
#include "scene/selection/selection_checks.hpp"

namespace cloth {

/// What a line says, and where it stands in its file.
template <typename Content>
struct Placed {
  Content content;
  ValuePlaces places;
  std::size_t order = 0;
};

class SceneBuilder {
 public:
  /// Where a statement comes from. An override follows the file, and acts on every sheet.
  enum class Origin { File, Override };

  explicit SceneBuilder(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  /// Spares a long timeline the copying, and so the twofold memory, of a list that grows.
  void reserveEvents(std::size_t count) { events_.reserve(count); }
  /// The statement must have passed faultOfEdit and faultOfTiming.
  void add(Statement statement, Origin origin = Origin::File);
  /// Tells that a `Size` or `Shape` line could not be read, so that no index is blamed for it.
  void doubtGrid() { gridInDoubt_ = true; }
  bool hasObstacles() const { return !obstacles_.empty(); }
  /// Throws an InputError with all that was found wrong.
  Scene build();

 private:
  /// The lines of one sheet, or those that all share.
  struct Part {
    const char* place = nullptr;
    std::vector<Placed<Setting>> settings;
    std::deque<Placed<ParticleEdit>> setup;
    std::vector<Placed<Seam>> seams;
    std::optional<Placed<ShapeLine>> shape;
  };
  struct WorldLine {
    Setting setting;
    int sheet;  ///< in whose part of the file it stands
  };

  void startSheet(const ClothLine& line, const char* place);
  void addWorldSetting(WorldLine line, const char* place);
  void countObstacle(const Edit& edit, const ValuePlaces& values, const char* place);
  void applySettings(Scene& scene, const Part& own, Sheet& sheet, std::int64_t& particles);
  /// Null for a grid.
  const Placed<ShapeLine>* shapeOf(const Part& own) const;
  /// Whether the line is to be written to the sheet. If not, it reports what there is to report.
  bool admits(const Placed<Setting>& line, bool isShared, const Placed<ShapeLine>* shape);
  void applyShape(const Placed<ShapeLine>& line, const World& world, Sheet& sheet);
  void applySetup(const Part& own, Sheet& sheet);
  void applySeams(Scene& scene, int sheet);
  void applyObstacles(Scene& scene);
  void checkTimeline(const Scene& scene);
  void checkPinsOfTimeline(const Scene& scene);
  /// The indices of the events, in the order of `key`, and else in that of the file.
  template <typename Key>
  std::vector<std::uint32_t> eventsBy(Key key) const;
  bool fits(const ParticleEdit& line, const ValuePlaces& places, ParticleFinder& finder);
  void judgeBreaking(const Sheet& sheet, double breaking, const char* place);
  /// Reports the fault, if there is one, and returns whether there was.
  bool report(const Fault& fault, const char* place);
  void warn(const Doubt& doubt, const char* place);

  Diagnostics& diagnostics_;
  Part shared_;
  std::vector<Part> sheets_;
  int current_ = Edit::kEverySheet;
  std::vector<WorldLine> worldLines_;
  std::vector<Obstacle> obstacles_;
  std::vector<Placed<Obstacle>> meshes_;  ///< those of the timeline too
  std::vector<Placed<Edit>> obstacleEdits_;
  std::vector<Event> events_;
  std::deque<ValuePlaces> eventPlaces_;
  std::size_t statements_ = 0;
  std::int64_t obstacleCount_ = 0;
  std::int64_t triangleCount_ = 0;
  std::optional<Sheet> lastShaped_;  ///< sheets that share a `Shape` line share its mesh
  std::set<SheetKind> kinds_;
  bool hasFabric_ = false;
  bool gridInDoubt_ = false;
};

}  // namespace cloth
