#pragma once

#include "render/renderer.hpp"
#include "viewer/compare/plot_choice.hpp"
#include "viewer/compare/screen_area.hpp"

namespace cloth {

/// The runs stand side by side, over their plots.
struct ComparisonLayout {
  ComparisonLayout(const ScreenArea& whole, std::size_t runs, const PlotChoices& plots);

  ScreenArea tile(std::size_t run) const { return tiles.column(run, runs).inset({1, 0}, {1, 0}); }
  float tileAspect() const { return tile(0).size.x / tile(0).size.y; }

  std::size_t runs;
  ScreenArea tiles;
  std::vector<std::pair<std::size_t, ScreenArea>> plots;  ///< each with its index among the choices
};

/// Draws a comparison, for the window and for a film alike.
class ComparisonPainter {
 public:
  /// Draws the cloths that have changed into their textures.
  void render(const ComparisonState& state, const View& view, const ComparisonLayout& layout,
              float pixelsPerUnit = 1);
  /// Puts those, their names and the plots into ImGui's present window.
  void draw(const ComparisonState& state, const PlotChoices& plots, const ComparisonLayout& layout) const;

 private:
  struct Tile {
    Renderer renderer;
    GlTexture picture;
    std::shared_ptr<const Topology> topology;  ///< with `step`, it tells the frame that was drawn
    std::int64_t step = 0;
    View view;
  };

  std::array<Tile, kMostMethods> tiles_;
};

/// Begins a window with no frame that fills ImGui's display.
void beginWholeDisplay();

/// What ImGui's last frame looks like.
Image pictureOfInterface(Canvas& canvas, glm::ivec2 pixels);

}  // namespace cloth
