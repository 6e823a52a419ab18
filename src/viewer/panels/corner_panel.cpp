#include "viewer/panels/corner_panel.hpp"

#include <algorithm>

#include "engine/particle_lines.hpp"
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

void CornerPanel::drawCorner(int particle, const std::string& name, double speed) {
  Corner& state = corner(particle);
  const bool switched = ImGui::Checkbox(name.c_str(), &state.pinned);
  ui::tooltip("Pinned. Pinned again, a corner glides back to its position.");
  ui::startValues();
  const bool moved = ui::dragVector("##place", state.place, speed);
  ui::tooltip("Position x y z (m)");
  if (switched) app_.hold({particle}, state.pinned ? kHeldInPlace : kHeldByNothing);
  if (state.pinned && (switched || moved)) {
    app_.usePinDragger([=, place = state.place](PinDragger& dragger, Engine& engine) {
      dragger.glide(engine, particle, place);
    });
  }
}

void CornerPanel::draw(int sheet) {
  const Frame& frame = app_.frame();
  if (sheet >= std::ssize(frame.layout().sheets)) return;
  const double speed = frame.layout().sheets[sheet].diagonal() / 400;
  const ParticleLines lines(frame);
  for (const int particle : lines.cornersOf(sheet)) {
    ImGui::PushID(particle);
    drawCorner(particle, lines.nameOf(particle), speed);
    ImGui::PopID();
  }
}

}  // namespace cloth
