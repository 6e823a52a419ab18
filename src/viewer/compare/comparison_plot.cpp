#include "viewer/compare/comparison_plot.hpp"

#include <fmt/format.h>

#include <cmath>

#include "viewer/compare/axis.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

constexpr ImU32 kPlotPaper = IM_COL32(22, 24, 28, 255);
constexpr ImU32 kPlotRule = IM_COL32(48, 53, 62, 255);
constexpr ImU32 kPlotInk = IM_COL32(160, 167, 178, 255);
constexpr ImU32 kReferenceInk = IM_COL32(104, 110, 120, 255);

/// With 1e-5 for 1e-05, and 2e6 for 2e+06.
std::string tickLabel(double value) {
  std::string text = fmt::format("{:.5g}", value);
  const std::size_t exponent = text.find('e');
  if (exponent == std::string::npos) return text;
  return text.substr(0, exponent + 1) + std::to_string(std::stoi(text.substr(exponent + 1)));
}

class ComparisonPlot {
 public:
  ComparisonPlot(ImDrawList& list, const ScreenArea& area, const ComparisonState& state,
                 const PlotChoice& plot)
      : list_(list), area_(area), state_(state), plot_(plot) {}

  void draw() const {
    write(plot_.title, area_.corner + glm::vec2(ui::lines(0.7F), ui::lines(0.5F)), {0, 0}, kTextColour);
    const char* use = plot_.quantity == &RunReading::error ? "Against" : "Grey is";
    if (showsReference() || plot_.quantity == &RunReading::error) {
      write(state_.reference.blewUpAt
                ? fmt::format("The reference blew up at {:.4g} s", *state_.reference.blewUpAt)
                : fmt::format("{} {}", use, state_.reference.name),
            area_.corner + glm::vec2(ui::lines(0.7F), ui::lines(1.6F)), {0, 0}, kPlotInk);
    }
    list_.AddRectFilled(ui::toImGui(paper_.corner), ui::toImGui(paper_.end()), kPlotPaper);
    drawAxes();
    if (showsReference()) drawCurve(state_.reference, kReferenceInk, ui::lines(0.35F));
    for (std::size_t i = 0; i < state_.runs.size(); ++i)
      drawCurve(state_.runs[i], colourOfRun(i), ui::lines(0.13F));
    drawReadOut();
  }

 private:
  /// It has no error, and its work would dwarf the others'.
  bool showsReference() const { return plot_.quantity == &RunReading::energy; }

  Axis valueAxis() const {
    std::vector<double> values;
    const auto add = [&](const ComparedRun& run) {
      for (const RunReading& reading : run.readings) values.push_back(reading.*plot_.quantity);
    };
    std::ranges::for_each(state_.runs, add);
    if (showsReference()) add(state_.reference);
    return {values, plot_.logarithmic};
  }

  glm::vec2 placeOf(double timeShare, double valueShare) const {
    return paper_.corner + paper_.size * glm::vec2(timeShare, 1 - valueShare);
  }

  /// `pivot` is the part of the text that lies at `place`, from (0, 0) to (1, 1).
  void write(const std::string& text, glm::vec2 place, glm::vec2 pivot, ImU32 colour) const {
    const glm::vec2 size = ui::toGlm(ImGui::CalcTextSize(text.c_str()));
    list_.AddText(ui::toImGui(glm::floor(place - pivot * size)), colour, text.c_str());
  }

  void drawAxes() const {
    for (const double tick : values_.ticks(static_cast<int>(paper_.size.y / ui::lines(1.6F)))) {
      const double share = values_.shareOf(tick);
      list_.AddLine(ui::toImGui(placeOf(0, share)), ui::toImGui(placeOf(1, share)), kPlotRule);
      write(tickLabel(tick), placeOf(0, share) - glm::vec2(ui::lines(0.3F), 0), {1, 0.5F}, kPlotInk);
    }
    for (const double tick : times_.ticks(static_cast<int>(paper_.size.x / ui::lines(3)))) {
      const double share = times_.shareOf(tick);
      list_.AddLine(ui::toImGui(placeOf(share, 0)), ui::toImGui(placeOf(share, 1)), kPlotRule);
      write(tickLabel(tick) + " s", placeOf(share, 0) + glm::vec2(0, ui::lines(0.4F)), {0.5F, 0}, kPlotInk);
    }
  }

  /// That of a run which blew up ends in a cross.
  void drawCurve(const ComparedRun& run, ImU32 colour, float width) const {
    std::vector<ImVec2> points;
    for (const RunReading& reading : run.readings) {
      const double share = values_.shareOf(reading.*plot_.quantity);
      if (std::isfinite(share)) points.push_back(ui::toImGui(placeOf(times_.shareOf(reading.time), share)));
    }
    list_.AddPolyline(points.data(), static_cast<int>(points.size()), colour, 0, width);
    if (!run.blewUpAt || points.empty()) return;
    const glm::vec2 end = ui::toGlm(points.back());
    for (const float slope : {-1.0F, 1.0F}) {
      const glm::vec2 arm = ui::lines(0.35F) * glm::vec2(1, slope);
      list_.AddLine(ui::toImGui(end - arm), ui::toImGui(end + arm), kAlarmColour, ui::lines(0.13F));
    }
  }

  void drawReadOut() const {
    if (!ImGui::IsWindowHovered() ||
        !ImGui::IsMouseHoveringRect(ui::toImGui(paper_.corner), ui::toImGui(paper_.end())))
      return;
    const double share = (ImGui::GetMousePos().x - paper_.corner.x) / paper_.size.x;
    const double time = std::min(share * lastTime_, state_.time);
    list_.AddLine(ui::toImGui(placeOf(time / lastTime_, 0)), ui::toImGui(placeOf(time / lastTime_, 1)),
                  kPlotInk);
    ImGui::BeginTooltip();
    for (std::size_t i = 0; i < state_.runs.size(); ++i) {
      const ComparedRun& run = state_.runs[i];
      const auto reading = std::ranges::lower_bound(run.readings, time, {}, &RunReading::time);
      const std::string value =
          reading == run.readings.end()
              ? "blown up"
              : fmt::format("{:.5g} at {:.4g} s", (*reading).*plot_.quantity, reading->time);
      ui::text(fmt::format("{}: {}", run.name, value), colourOfRun(i));
    }
    ImGui::EndTooltip();
  }

  ImDrawList& list_;
  ScreenArea area_;
  const ComparisonState& state_;
  const PlotChoice& plot_;
  ScreenArea paper_ = area_.inset({ui::lines(3.8F), ui::lines(3.3F)}, {ui::lines(1.3F), ui::lines(1.9F)});
  double lastTime_ = std::max({state_.plannedTime, state_.time, 1e-9});
  Axis times_{std::array{0.0, lastTime_}, false};
  Axis values_ = valueAxis();
};

}  // namespace

ImU32 colourOfRun(std::size_t run) {
  constexpr std::array<ImU32, kMostMethods> kColours{kWarmColour, kAccentColour, kGreenColour,
                                                     IM_COL32(206, 150, 240, 255)};
  return kColours.at(run);
}

void drawComparisonPlot(ImDrawList& list, const ScreenArea& area, const ComparisonState& state,
                        const PlotChoice& plot) {
  list.PushClipRect(ui::toImGui(area.corner), ui::toImGui(area.end()), true);
  ComparisonPlot(list, area, state, plot).draw();
  list.PopClipRect();
}

}  // namespace cloth
