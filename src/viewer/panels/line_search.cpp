#include "viewer/panels/line_search.hpp"

#include <fmt/format.h>

#include "viewer/input/actions.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

struct LineGuide {
  const char* names;
  const char* otherWords;
  const char* how;
  std::optional<Tool> tool = {};
};

constexpr std::array<LineGuide, 10> kLineGuides{{
    {"Stuck", "pins fix", "Pins particles: click one, or drag a box or a brush.", Tool::Pin},
    {"Free", "unpin", "Unpins particles: click a pin, or choose Free below the scene and drag.", Tool::Pin},
    {"Attach", "pins", "Pins particles to an obstacle, which carries them along.", Tool::Attach},
    {"Sew", "seams stitch", "Joins two borders: click one, and then the other.", Tool::Sew},
    {"Move", "pins", "Moves pins: drag one. A recording keeps it.", Tool::Orbit},
    {"Cut", "tear", "Breaks the links along a trail. A recording or a pose keeps it.", Tool::Cut},
    {"Hole, Punch", "", "Makes a hole. A recording or a pose keeps it.", Tool::Punch},
    {"At, Ramp", "timeline keys animate", "Change a value over time. They are under Curves over time."},
    {"Pos", "pose", "Sets where particles start. Save as writes them for a Pose."},
    {"Remove", "delete duplicate", "Click a sheet or an obstacle; Delete and Duplicate are below the scene."},
}};

}  // namespace

bool drawLineMatches(App& app, std::string_view words) {
  bool any = false;
  for (const LineGuide& guide : kLineGuides) {
    if (!ui::mentions(guide.names, words) && !ui::mentions(guide.otherWords, words)) continue;
    any = true;
    ImGui::PushID(guide.names);
    ui::label(guide.names);
    ImGui::BeginGroup();
    if (guide.tool) {
      const std::string name = fmt::format("The {} tool", kToolNames[static_cast<int>(*guide.tool)].name);
      if (ui::rowButton(name.c_str(), 0, 1, {}, app.tool == guide.tool))
        app.notices.flash(actions::chooseTool(app, *guide.tool));
    }
    ui::dimText(guide.how);
    ImGui::EndGroup();
    ImGui::PopID();
  }
  return any;
}

}  // namespace cloth
