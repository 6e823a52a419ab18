#include "viewer/panels/plot_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "viewer/panels/graph.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace cloth {
namespace {

struct Series {
  const char* name;
  ImU32 colour;
  double (*of)(const TracePoint&);
};

void drawPlot(const Snapshot& now, const char* title, std::initializer_list<Series> all) {
  const std::deque<TracePoint>& trace = now.trace.points();
  glm::dvec2 low{trace.front().time, 0};
  glm::dvec2 high{trace.back().time, 0};
  std::vector<std::vector<glm::dvec2>> curves;
  ui::text(title);
  for (const Series& series : all) {
    std::vector<glm::dvec2>& curve = curves.emplace_back();
    for (const TracePoint& point : trace) {
      if (!std::isfinite(series.of(point))) continue;
      low = glm::min(low, curve.emplace_back(point.time, series.of(point)));
      high = glm::max(high, curve.back());
    }
    ImGui::SameLine();
    ui::text(series.name, series.colour);
  }
  const glm::dvec2 caption{0, 0.45 * (high.y - low.y)};
  const ui::Graph graph(title, ui::lines(4.5F), low, high + caption);
  graph.timeMark(now.frame.time);
  for (std::size_t i = 0; i < curves.size(); ++i) graph.line(curves[i], std::data(all)[i].colour);
  graph.caption({0, 0}, fmt::format("{:.3g} to {:.3g}", low.y, high.y));
  if (!ImGui::IsItemHovered()) return;
  const auto after = std::ranges::lower_bound(trace, graph.underPointer().x, {}, &TracePoint::time);
  const TracePoint& point = after != trace.end() ? *after : trace.back();
  std::string reading = fmt::format("{:.2f} s", point.time);
  for (const Series& series : all) reading += fmt::format("\n{} {:.4g}", series.name, series.of(point));
  ui::tooltip(reading);
}

void drawStageTimes(const StepReport& report) {
  ui::text(fmt::format("A step takes {:.2f} ms", report.milliseconds));
  for (std::size_t stage = 0; stage < kStageNames.size(); ++stage) {
    const double milliseconds = report.stageMilliseconds[stage];
    if (milliseconds < 5e-4) continue;
    ui::label(kStageNames[stage], {}, true);
    ImGui::ProgressBar(static_cast<float>(milliseconds / report.milliseconds), {ui::shareOfRow(1), 0},
                       fmt::format("{:.3f} ms", milliseconds).c_str());
  }
}

}  // namespace

void drawPlotPanel(const Snapshot& now) {
  if (now.trace.points().empty()) return ui::dimText("There is nothing to plot before the first step.");
  using P = const TracePoint&;
  drawPlot(now, "Energy, J",
           {{"kinetic", kAccentColour, [](P p) { return p.measures.kinetic; }},
            {"gravity", kGreenColour, [](P p) { return p.measures.gravitational; }},
            {"elastic", kWarmColour, [](P p) { return p.measures.elastic; }},
            {"sum", kTextColour,
             [](P p) { return p.measures.kinetic + p.measures.gravitational + p.measures.elastic; }}});
  drawPlot(now, "Stretch, %",
           {{"mean", kAccentColour, [](P p) { return 100 * p.measures.stretchMean; }},
            {"most", kWarmColour, [](P p) { return 100 * p.measures.stretchMax; }}});
  drawPlot(now, "Substeps", {{"a step", kAccentColour, [](P p) { return static_cast<double>(p.substeps); }}});
  drawStageTimes(now.trace.report());
}

}  // namespace cloth
