#include "viewer/compare/plot_choice.hpp"

#include <fmt/format.h>

#include <sstream>

#include "cloth/error.hpp"
#include "core/source_text.hpp"

namespace cloth {

PlotChoices parsePlots(std::string_view text) {
  PlotChoices plots = kUsualPlots;
  for (PlotChoice& plot : plots) plot.shown = false;
  if (sameWord(text, "none")) return plots;
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  for (std::string word; words >> word;) {
    const bool logarithmic = sameWord(word, "log") && words >> word;
    const auto plot =
        std::ranges::find_if(plots, [&](const PlotChoice& each) { return sameWord(word, each.name); });
    if (plot == plots.end())
      throw InputError(
          fmt::format("there is no plot '{}'; give energy, error or evaluations, each with or without 'log' "
                      "before it, or none",
                      word));
    plot->shown = true;
    plot->logarithmic = logarithmic;
  }
  return plots;
}

std::string printPlots(const PlotChoices& plots) {
  std::string text;
  for (const PlotChoice& plot : plots) {
    if (plot.shown)
      text += fmt::format("{}{}{}", text.empty() ? "" : ", ", plot.logarithmic ? "log " : "", plot.name);
  }
  return text.empty() ? "none" : text;
}

}  // namespace cloth
