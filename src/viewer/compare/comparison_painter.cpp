#include "viewer/compare/comparison_painter.hpp"

#include <fmt/format.h>
#include <imgui_impl_opengl3.h>

#include "viewer/compare/comparison_plot.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

constexpr float kShareOfTiles = 0.55F;

/// `pivot` is the corner of the tile that it stands in.
void drawTileTag(ImDrawList& list, const ScreenArea& tile, glm::vec2 pivot, const std::string& text,
                 ImU32 colour) {
  const glm::vec2 margin{ui::lines(0.45F), ui::lines(0.25F)};
  const ScreenArea room = tile.inset(glm::vec2(ui::lines(0.5F)), glm::vec2(ui::lines(0.5F)));
  const float wrap = std::max(room.size.x - 2 * margin.x, 1.0F);
  const glm::vec2 size = ui::toGlm(ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap)) + 2.0F * margin;
  const glm::vec2 corner = glm::floor(room.corner + pivot * (room.size - size));
  list.AddRectFilled(ui::toImGui(corner), ui::toImGui(corner + size), kCardColour, ui::lines(0.25F));
  list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), ui::toImGui(corner + margin), colour, text.c_str(),
               nullptr, wrap);
}

}  // namespace

ComparisonLayout::ComparisonLayout(const ScreenArea& whole, std::size_t runs, const PlotChoices& plots)
    : runs(runs), tiles(whole) {
  const auto shown = static_cast<std::size_t>(std::ranges::count(plots, true, &PlotChoice::shown));
  if (shown == 0) return;
  tiles.size.y = std::ceil(kShareOfTiles * whole.size.y);
  const ScreenArea below = whole.inset({0, tiles.size.y}, {0, 0});
  for (std::size_t i = 0; i < plots.size(); ++i) {
    if (plots[i].shown) this->plots.emplace_back(i, below.column(this->plots.size(), shown));
  }
}

void ComparisonPainter::render(const ComparisonState& state, const View& view, const ComparisonLayout& layout,
                               float pixelsPerUnit) {
  for (std::size_t i = 0; i < state.runs.size(); ++i) {
    Tile& tile = tiles_.at(i);
    const Frame& frame = state.runs[i].frame;
    const glm::ivec2 size = glm::max(glm::ivec2(glm::round(layout.tile(i).size * pixelsPerUnit)), 1);
    const bool isNewFrame = frame.topology != tile.topology || frame.step != tile.step;
    if (!isNewFrame && view == tile.view && size == tile.renderer.canvas().size()) continue;
    if (isNewFrame) tile.renderer.setFrame(frame);
    tile.renderer.draw(view, size);
    fillTexture(tile.picture, size, tile.renderer.canvas().read(Backdrop::Opaque).pixels.data(),
                GL_CLAMP_TO_EDGE);
    tile.topology = frame.topology;
    tile.step = frame.step;
    tile.view = view;
  }
}

void ComparisonPainter::draw(const ComparisonState& state, const PlotChoices& plots,
                             const ComparisonLayout& layout) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRectFullScreen();
  for (std::size_t i = 0; i < state.runs.size(); ++i) {
    const ComparedRun& run = state.runs[i];
    const ScreenArea tile = layout.tile(i);
    list.AddImage(ui::textureId(tiles_.at(i).picture), ui::toImGui(tile.corner), ui::toImGui(tile.end()));
    drawTileTag(list, tile, {0, 0}, run.name, colourOfRun(i));
    if (run.blewUpAt) {
      drawTileTag(list, tile, {0, 1},
                  fmt::format("Blew up at {:.4g} s, in frame {}", *run.blewUpAt, run.frame.step + 1),
                  kAlarmColour);
    } else {
      drawTileTag(list, tile, {0, 1}, fmt::format("{:.2f} s", run.frame.time), kTextColour);
    }
  }
  for (const auto& [index, area] : layout.plots) drawComparisonPlot(list, area, state, plots[index]);
  list.PopClipRect();
}

void beginWholeDisplay() {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("comparison", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(2);
}

Image pictureOfInterface(Canvas& canvas, glm::ivec2 pixels) {
  const glm::vec2 drawn = canvas.resize(pixels);
  canvas.begin();
  ImDrawData& data = *ImGui::GetDrawData();
  const ImVec2 ownScale =
      std::exchange(data.FramebufferScale, ui::toImGui(drawn / ui::toGlm(data.DisplaySize)));
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(&data);
  data.FramebufferScale = ownScale;
  canvas.end();
  return canvas.read(Backdrop::Opaque);
}

}  // namespace cloth
