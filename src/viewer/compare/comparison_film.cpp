#include "viewer/compare/comparison_film.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {

ComparisonFilm::ComparisonFilm(glm::ivec2 size, std::size_t runs, const PlotChoices& plots)
    : size_(size), plots_(plots), layout_({{0, 0}, size}, runs, plots) {
  // Text grows with the picture, as far as it stays legible and its atlas small.
  const glm::vec2 scales = glm::vec2(size) / glm::vec2(1024, 576);
  const float scale = std::clamp(std::min(scales.x, scales.y), 0.7F, 6.0F);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().DisplaySize = ui::toImGui(size);
  applyTheme(scale);
  addPanelFont(scale);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

ComparisonFilm::~ComparisonFilm() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

Image ComparisonFilm::shoot(const ComparisonState& state, const View& view) {
  painter_.render(state, view, layout_);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  beginWholeDisplay();
  painter_.draw(state, plots_, layout_);
  ImGui::End();
  ImGui::Render();
  return pictureOfInterface(canvas_, size_);
}

}  // namespace cloth
