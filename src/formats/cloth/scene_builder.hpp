// Statements to a scene. They are gathered first, since lines that set different values may stand in any
// order: `Stuck 49 0` above `Size 50 50`, `Density` above `Fabric`.
#pragma once

#include <deque>

#include "formats/cloth/diagnostics.hpp"
#include "formats/cloth/statement.hpp"
#include "scene/checks.hpp"

namespace cloth {

class SceneBuilder {
 public:
  explicit SceneBuilder(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  /// Adds each line of `text`, which the diagnostics must know. With `everySheet`, a sheet's line acts on
  /// all of them.
  void addLines(std::string_view text, AssetFinder& assets, bool everySheet = false);
  void add(Statement statement, bool everySheet = false);
  /// Throws an InputError with all that was found wrong.
  Scene build();

 private:
  template <typename Content>
  struct Placed {
    Content content;
    std::array<const char*, 2> places;
    std::size_t order = 0;
  };
  /// The lines of one sheet, or those that all share.
  struct Part {
    const char* place = nullptr;
    std::vector<Placed<Setting>> settings;
    std::deque<Placed<ParticleEdit>> setup;
  };

  void startSheet(const ClothLine& line, const char* place);
  void countObstacle(const Edit& edit, const char* place);
  void applySettings(Scene& scene, const Part& own, Sheet& sheet, std::int64_t& particles);
  void applySetup(const Part& own, Sheet& sheet);
  void applyTimeline(Scene& scene);
  bool fitsGrid(const ParticleEdit& line, const std::array<const char*, 2>& places, const Sheet& sheet);
  void judgeBreaking(const Sheet& sheet, double breaking, const char* place);
  /// Reports the fault, if there is one, and returns whether there was.
  bool report(const Fault& fault, const char* place);

  Diagnostics& diagnostics_;
  Part shared_;
  std::vector<Part> sheets_;
  int current_ = Edit::kEverySheet;
  std::vector<Setting> worldSettings_;
  std::vector<Obstacle> obstacles_;
  std::vector<Placed<Edit>> obstacleEdits_;
  std::deque<Placed<Event>> events_;
  std::size_t statements_ = 0;
  std::int64_t obstacleCount_ = 0;
  std::int64_t triangleCount_ = 0;
  bool hasFabric_ = false;
  bool gridInDoubt_ = false;  ///< a `Size` line had an error, so indices cannot be judged
};

}  // namespace cloth
