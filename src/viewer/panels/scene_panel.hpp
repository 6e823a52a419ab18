#pragma once

#include "viewer/panels/obstacle_panel.hpp"
#include "viewer/panels/sheet_panel.hpp"

namespace cloth {

/// Adds sheets and obstacles, lists those that there are, and shows the controls of the selected one.
class ScenePanel {
 public:
  explicit ScenePanel(App& app) : app_(app) {}

  void draw();
  /// The buttons and controls whose names hold the words. Returns whether there are any.
  bool drawMatches(std::string_view words);

 private:
  void drawList();

  App& app_;
  ObstaclePanel obstacle_{app_};
  SheetPanel sheet_{app_};
};

}  // namespace cloth
