#pragma once

#include "viewer/panels/attribute_panel.hpp"

namespace cloth {

/// Where a sheet lies and what it is, and the lines that pin, attach and sew it.
class SheetPanel {
 public:
  explicit SheetPanel(App& app) : app_(app) {}

  void draw(int sheet);
  /// The `scale`, `rotate` and `offset` of a mesh, as far as their names hold the words.
  void drawShapeLine(int sheet, std::string_view words = {});

 private:
  void drawLines(int sheet);

  App& app_;
  AttributePanel attributes_{app_};
  /// What the controls show while one is held, since the scene may spell a rotation otherwise.
  std::optional<ShapeLine> dragged_;
};

}  // namespace cloth
