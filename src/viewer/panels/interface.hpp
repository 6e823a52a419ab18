#pragma once

#include "viewer/input/mouse.hpp"
#include "viewer/panels/attribute_panel.hpp"
#include "viewer/panels/corner_panel.hpp"
#include "viewer/panels/curve_panel.hpp"
#include "viewer/panels/file_dialog.hpp"
#include "viewer/panels/pattern_panel.hpp"
#include "viewer/panels/scene_panel.hpp"

namespace cloth {

/// Lays out all of the panels.
class Interface {
 public:
  Interface(App& app, const Mouse& mouse) : app_(app), mouse_(mouse) {}

  void draw();
  /// How much of a window of this width the panel takes; 0 while it is hidden.
  float panelWidth(float windowWidth) const;

 private:
  void drawSidePanel();
  void chooseSheet();
  void drawSections();
  void drawMatches();

  App& app_;
  const Mouse& mouse_;
  AttributePanel attributes_{app_};
  CornerPanel corners_{app_};
  CurvePanel curves_{app_};
  PatternPanel pattern_{app_};
  ScenePanel scene_{app_};
  FileDialog files_{app_};
  std::optional<Item> shownSelection_;
  int sheet_ = 0;
  std::array<char, 64> search_{};
};

}  // namespace cloth
