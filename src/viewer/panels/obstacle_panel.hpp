#pragma once

#include "scene/attributes/obstacle_forms.hpp"
#include "viewer/app.hpp"

namespace cloth {

/// A control for each number and word of an obstacle's line, and for its `Place` and `Turn`.
class ObstaclePanel {
 public:
  explicit ObstaclePanel(App& app) : app_(app) {}

  /// Only the rows whose names hold the words.
  void draw(int index, std::string_view words = {});
  static bool hasRowFor(std::string_view words);

 private:
  bool editOption(const ObstacleOption& option, Obstacle& obstacle) const;
  void chooseMotion(int index, const Mesh& mesh);
  void drawLiveRows(int index, std::string_view words);

  App& app_;
  /// What the controls show until the simulation has caught up with them.
  std::optional<std::pair<int, Obstacle>> sent_;
  std::filesystem::path clipFile_;
  std::shared_ptr<std::vector<std::string>> clips_;  ///< of that file, once it has been read
};

}  // namespace cloth
