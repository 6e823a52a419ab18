#include "viewer/panels/corner_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "surface/frame_queries.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {

CornerPanel::Corner& CornerPanel::corner(int particle) {
  if (start_ != app_.now().start) corners_.clear();
  start_ = app_.now().start;
  const auto [entry, isNew] = corners_.try_emplace(particle, Corner{start_->positions[particle]});
  Corner& corner = entry->second;
  if (!isNew && !app_.isCurrent()) return corner;

  const std::vector<Pull>& pulls = app_.now().dragger.pulls();
  const auto pull = std::ranges::find(pulls, particle, &Pull::particle);
  const Pin* pin = findPin(app_.frame(), particle);
  corner.pinned = pin != nullptr && (pull == pulls.end() || pull->kind != Pull::Kind::Grab);
  if (corner.pinned) corner.place = pin->anchor + (pull != pulls.end() ? pull->goal : pin->offset);
  return corner;
}

void CornerPanel::drawCorner(const Grid& grid, glm::ivec2 at, double speed) {
  const int particle = grid.at(at.x, at.y);
  if (!app_.frame().topology->links[particle].exists()) return;
  Corner& state = corner(particle);
  const bool switched = ImGui::Checkbox(fmt::format("{} {}", at.x, at.y).c_str(), &state.pinned);
  ui::tooltip("Pinned. Pinned again, a corner glides back to its position.");
  ui::startValues();
  const bool moved = ui::dragVector("##place", state.place, speed);
  ui::tooltip("Position x y z (m)");
  if (state.pinned && (switched || moved)) {
    app_.usePinDragger([=, place = state.place](PinDragger& dragger, Engine& engine) {
      dragger.glide(engine, particle, place);
    });
  } else if (switched) {
    app_.usePinDragger(
        [=](PinDragger& dragger, Engine& engine) { dragger.setPinned(engine, particle, false); });
  }
}

void CornerPanel::draw(int sheet) {
  const Frame& frame = app_.frame();
  if (sheet >= std::ssize(frame.topology->grids)) return;
  const Grid& grid = frame.topology->grids[sheet];
  const double speed = glm::length(frame.scene->sheets[sheet].spacing() * glm::dvec2(grid.size())) / 400;
  for (int i = 0; i < 4; ++i) {
    const glm::ivec2 last{i % 2, i / 2};
    // A single row or column has fewer corners.
    if (last.x >= grid.sizeU || last.y >= grid.sizeV) continue;
    ImGui::PushID(i);
    drawCorner(grid, last * (grid.size() - 1), speed);
    ImGui::PopID();
  }
}

}  // namespace cloth
