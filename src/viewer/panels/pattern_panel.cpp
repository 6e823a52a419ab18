#include "viewer/panels/pattern_panel.hpp"

#include <fmt/format.h>

#include "scene/shape/shaped_mesh.hpp"
#include "viewer/panels/scene_painter.hpp"

namespace cloth {
namespace {

/// More would be finer than the panel's pixels, and slow to draw.
constexpr std::size_t kMostFilledTriangles = 20'000;
constexpr std::size_t kMostThreads = 250;
/// The strain that is drawn in full colour.
constexpr float kFullStrain = 0.1F;

ImU32 colourOfSeam(std::size_t seam) {
  constexpr float kGoldenTurn = 0.382F;  // neighbours get hues that are far apart
  return ImColor::HSV(std::fmod(static_cast<float>(seam) * kGoldenTurn, 1.0F), 0.6F, 1);
}

ImU32 colourOfStrain(float strain) {
  const glm::vec3 colour = glm::mix(glm::vec3(0.27F, 0.3F, 0.35F), glm::vec3(0.9F, 0.3F, 0.25F),
                                    std::clamp(strain / kFullStrain, 0.0F, 1.0F));
  return ImColor(colour.r, colour.g, colour.b);
}

class SeamPainter : ScenePainter {
 public:
  explicit SeamPainter(const App& app) : ScenePainter(app), frame_(app.frame()) {}

  void drawThreads(int sheet) const {
    const std::vector<Garment::SeamLine>& seams = frame_.scene->sheets[sheet].mesh->garment->seams;
    std::size_t pairs = 0;
    for (const Garment::SeamLine& line : seams) pairs += line.size();
    for (std::size_t seam = 0; seam < seams.size(); ++seam) {
      for (std::size_t step = 0; step < seams[seam].size(); step += pairs / kMostThreads + 2)
        drawLine(sheet, seams[seam][step], colourOfSeam(seam), 0.07F);
    }
  }

  void drawSeam(int sheet, std::size_t seam) const {
    const Garment::SeamLine& line = frame_.scene->sheets[sheet].mesh->garment->seams[seam];
    for (std::size_t step = 1; step < line.size(); ++step) {
      for (const int side : {0, 1})
        drawLine(sheet, {line[step - 1][side], line[step][side]}, colourOfSeam(seam), 0.2F);
    }
  }

 private:
  void drawLine(int sheet, Segment ends, ImU32 colour, float width) const {
    const int first = frame_.layout().sheets[sheet].vertices.first;
    const std::optional<glm::vec2> from = onScreen(frame_.positions[first + ends[0]]);
    const std::optional<glm::vec2> to = onScreen(frame_.positions[first + ends[1]]);
    if (from && to) list_.AddLine(ui::toImGui(*from), ui::toImGui(*to), colour, ui::lines(width));
  }

  const Frame& frame_;
};

/// The UVs of a garment, as an item of the panel.
class FlatDrawing {
 public:
  explicit FlatDrawing(const ShapedMesh& shaped)
      : shaped_(shaped), corner_(ui::toGlm(ImGui::GetCursorScreenPos())) {
    for (const glm::vec2 uv : shaped.polygons.uvs) extent_ = glm::max(extent_, uv);
    scale_ = ImGui::GetContentRegionAvail().x;
    ImGui::InvisibleButton("pattern", {scale_, std::max(extent_.y * scale_, 1.0F)});
  }

  void fill(std::span<const float> strain) const {
    if (shaped_.facets.size() > kMostFilledTriangles) return;
    for (int first = 0; first < 3 * std::ssize(shaped_.facets); first += 3) {
      list_.PrimReserve(3, 3);
      for (int side = first; side < first + 3; ++side) {
        const std::uint32_t vertex = shaped_.vertexOfSide(side);
        list_.PrimVtx(at(vertex), ImGui::GetFontTexUvWhitePixel(), colourOfStrain(strain[vertex]));
      }
    }
  }

  void outline() const {
    for (int side = 0; side < std::ssize(shaped_.cloth.twinOfSide); ++side) {
      if (shaped_.cloth.twinOfSide[side] == ClothMesh::kNoSide)
        list_.AddLine(at(shaped_.vertexOfSide(side)),
                      at(shaped_.vertexOfSide(side - side % 3 + (side + 1) % 3)), kTextColour);
    }
  }

  /// Returns the distance from the pointer.
  float drawSeam(std::size_t seam, float width) const {
    float distance = std::numeric_limits<float>::max();
    for (const int side : {0, 1}) {
      for (const auto& pair : shaped_.garment->seams[seam]) {
        list_.PathLineTo(at(pair[side]));
        distance =
            std::min(distance, glm::distance(ui::toGlm(at(pair[side])), ui::toGlm(ImGui::GetMousePos())));
      }
      list_.PathStroke(colourOfSeam(seam), 0, ui::lines(width));
    }
    return distance;
  }

 private:
  ImVec2 at(std::uint32_t vertex) const {
    const glm::vec2 uv = shaped_.polygons.uvs[vertex];
    return ui::toImGui(corner_ + glm::vec2(uv.x + (1 - extent_.x) / 2, extent_.y - uv.y) * scale_);
  }

  const ShapedMesh& shaped_;
  glm::vec2 corner_;
  glm::vec2 extent_{0};
  float scale_ = 1;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

}  // namespace

void PatternPanel::draw(int sheet) {
  const Frame& frame = app_.frame();
  const ShapedMesh& shaped = *frame.scene->sheets[sheet].mesh;
  const Pattern& pattern = *shaped.garment->pattern;
  ui::dimText(fmt::format("{} panels, {} seams, {:.2f} m² of cloth", pattern.panels.size(),
                          pattern.stitches.size(), shaped.cloth.area));
  meter_.measure(frame, strain_);
  if (frame.hasOpenSeams) std::ranges::fill(strain_, 0);

  const FlatDrawing drawing(shaped);
  const bool isHovered = ImGui::IsItemHovered();
  drawing.fill(std::span(strain_).subspan(frame.layout().sheets[sheet].vertices.first));
  drawing.outline();
  std::vector<float> distances(pattern.stitches.size());
  for (std::size_t seam = 0; seam < distances.size(); ++seam) distances[seam] = drawing.drawSeam(seam, 0.12F);
  if (!isHovered || distances.empty()) return;
  const auto seam = static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
  drawing.drawSeam(seam, 0.3F);
  SeamPainter(app_).drawSeam(sheet, seam);
  const auto [one, other] = pattern.stitches[seam].sides;
  ImGui::SetTooltip("%s\nis sewn to %s", pattern.describe(one).c_str(), pattern.describe(other).c_str());
}

void drawOpenSeams(const App& app) {
  const Frame& frame = app.frame();
  for (int sheet = 0; frame.hasOpenSeams && sheet < std::ssize(frame.scene->sheets); ++sheet) {
    if (frame.scene->sheets[sheet].kind() == SheetKind::Pattern) SeamPainter(app).drawThreads(sheet);
  }
}

}  // namespace cloth
