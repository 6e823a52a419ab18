#include "scene/tidy.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "scene/attributes.hpp"
#include "scene/selection/particle_finder.hpp"

namespace cloth {
namespace {

/// For each particle, the index of the set-up line that has the last word on it.
using Winners = std::vector<int>;
constexpr int kNoLine = -1;

const Selection& cellsOf(const ParticleSet& set) { return std::get<Selection>(set); }

std::array<int, 6> sortKey(const Selection& s) {
  return {s.v.first, s.u.first, s.v.last, s.u.last, s.v.step, s.u.step};
}

/// Among the lines of these kinds. Empty if there are none.
template <typename... Kinds>
Winners winnersAmong(const Sheet& sheet) {
  Winners winners;
  std::set<std::array<int, 6>> seen;  // a range that is repeated is walked only once
  for (auto index = static_cast<int>(sheet.setup.size()) - 1; index >= 0; --index) {
    const ParticleEdit& line = sheet.setup[index];
    if (!(std::holds_alternative<Kinds>(line) || ...)) continue;
    winners.resize(static_cast<std::size_t>(sheet.size.x) * sheet.size.y, kNoLine);
    const Selection& particles = cellsOf(*selectionOf(line));
    const bool single = particles.u.first == particles.u.last && particles.v.first == particles.v.last;
    if (!single && !seen.insert(sortKey(particles)).second) continue;
    particles.forEach(sheet.size, [&](int u, int v) {
      int& winner = winners.at(v * sheet.size.x + u);
      if (winner == kNoLine) winner = index;
    });
  }
  return winners;
}

/// Splits rising indices into evenly spaced runs whose members are all `alike`.
template <typename Alike>
std::vector<IndexRange> evenRuns(const std::vector<int>& indices, Alike alike) {
  std::vector<IndexRange> runs;
  for (std::size_t first = 0; first < indices.size();) {
    const int step = first + 1 < indices.size() ? indices[first + 1] - indices[first] : 1;
    std::size_t end = first + 1;
    while (end < indices.size() && indices[end] - indices[end - 1] == step &&
           alike(indices[first], indices[end])) {
      ++end;
    }
    if (end - first < 3) end = first + 1;  // two corners read better as two lines
    runs.push_back({indices[first], indices[end - 1], end - first > 1 ? step : 1});
    first = end;
  }
  return runs;
}

/// Appends the lines of one kind that say what the winners of that kind say, as few as come easily.
template <typename Kind>
void appendWinners(const Sheet& sheet, const Winners& winners, std::vector<ParticleEdit>& lines) {
  if (winners.empty()) return;
  const auto lineAt = [&](int u, int v) {
    const int winner = winners[v * sheet.size.x + u];
    return winner == kNoLine ? nullptr : std::get_if<Kind>(&sheet.setup[winner]);
  };
  const auto withParticles = [](Kind line, const ParticleSet& particles) {
    line.particles = particles;
    return line;
  };
  const auto alike = [&](const Kind* a, const Kind* b) { return withParticles(*a, b->particles) == *b; };

  std::map<std::array<int, 3>, std::vector<int>> rowsOfRun;
  std::vector<int> columns;
  for (int v = 0; v < sheet.size.y; ++v) {
    columns.clear();
    for (int u = 0; u < sheet.size.x; ++u) {
      if (lineAt(u, v)) columns.push_back(u);
    }
    for (const IndexRange& run :
         evenRuns(columns, [&](int a, int b) { return alike(lineAt(a, v), lineAt(b, v)); })) {
      rowsOfRun[{run.first, run.last, run.step}].push_back(v);
    }
  }
  std::vector<Kind> merged;
  for (const auto& [run, rows] : rowsOfRun) {
    const IndexRange us{run[0], run[1], run[2]};
    const auto alikeInRows = [&](int a, int b) { return alike(lineAt(us.first, a), lineAt(us.first, b)); };
    for (const IndexRange& vs : evenRuns(rows, alikeInRows)) {
      merged.push_back(withParticles(*lineAt(us.first, vs.first), Selection{us, vs}));
    }
  }
  std::ranges::sort(merged, {}, [](const Kind& line) { return sortKey(cellsOf(line.particles)); });
  lines.insert(lines.end(), merged.begin(), merged.end());
}

/// A graded Move cannot be split by particle, so those that still count are kept whole.
void appendMoves(const Sheet& sheet, std::vector<ParticleEdit>& lines) {
  const Winners winners = winnersAmong<Move>(sheet);
  if (winners.empty()) return;
  const std::vector<bool> pinned = pinnedAtStart(sheet);
  std::set<int> counting;
  for (std::size_t i = 0; i < winners.size(); ++i) {
    if (pinned[i] && winners[i] != kNoLine) counting.insert(winners[i]);
  }
  std::vector<Move> moves;
  bool overlap = false;
  for (const int index : counting) {
    Move& move = moves.emplace_back(std::get<Move>(sheet.setup[index]));
    auto& cells = std::get<Selection>(move.particles);
    cells = {cells.u.within(sheet.size.x), cells.v.within(sheet.size.y)};
    cells.forEach(sheet.size, [&](int u, int v) {
      const int particle = v * sheet.size.x + u;
      overlap = overlap || (pinned[particle] && winners[particle] != index);
    });
  }
  if (!overlap)
    std::ranges::sort(moves, {}, [](const Move& move) { return sortKey(cellsOf(move.particles)); });
  lines.insert(lines.end(), moves.begin(), moves.end());
}

template <typename Kind, typename Key>
void appendSorted(const Sheet& sheet, std::vector<ParticleEdit>& lines, Key key) {
  std::vector<Kind> found;
  for (const ParticleEdit& line : sheet.setup) {
    if (const auto* wanted = std::get_if<Kind>(&line)) found.push_back(*wanted);
  }
  std::ranges::sort(found, {}, key);
  lines.insert(lines.end(), found.begin(), std::unique(found.begin(), found.end()));
}

/// Lines that name particles in other ways than `U V` are kept as written, so that they still mean the same
/// on another mesh or at another Size. They are only put in order of their kinds.
void orderByKind(std::vector<ParticleEdit>& lines, glm::ivec2 size) {
  for (ParticleEdit& line : lines) {
    if (auto* cells = std::get_if<Selection>(selectionOf(line)))
      *cells = {cells->u.within(size.x), cells->v.within(size.y)};
  }
  const auto turn = [](const ParticleEdit& line) {
    if (std::holds_alternative<Pos>(line)) return std::variant_size_v<ParticleEdit>;
    return std::holds_alternative<Free>(line) || pinsParticles(line) ? ParticleEdit(Stuck{}).index()
                                                                     : line.index();
  };
  if (!std::ranges::is_sorted(lines, {}, turn)) std::ranges::stable_sort(lines, {}, turn);
}

/// Whether its lines can be merged by particle. An Attach is kept as written.
bool hasPlainSetup(const Sheet& sheet) {
  return std::ranges::all_of(sheet.setup, [](const ParticleEdit& line) {
    return isInGridTerms(line) && !std::holds_alternative<Attach>(line);
  });
}

std::vector<bool> pinnedByAnySet(const Sheet& sheet) {
  std::vector<bool> pinned(sheet.particleCount());
  ParticleFinder finder(sheet);
  for (const ParticleEdit& line : sheet.setup) {
    const bool sticks = pinsParticles(line);
    if (sticks || std::holds_alternative<Free>(line))
      finder.forEach(*selectionOf(line), [&](int particle) { pinned[particle] = sticks; });
  }
  return pinned;
}

}  // namespace

std::vector<bool> pinnedAtStart(const Sheet& sheet) {
  if (sheet.isMesh() || !hasPlainSetup(sheet)) return pinnedByAnySet(sheet);
  const Winners winners = winnersAmong<Stuck, Free>(sheet);
  std::vector<bool> pinned(static_cast<std::size_t>(sheet.size.x) * sheet.size.y);
  for (std::size_t i = 0; i < winners.size(); ++i) {
    pinned[i] = winners[i] != kNoLine && std::holds_alternative<Stuck>(sheet.setup[winners[i]]);
  }
  return pinned;
}

void tidySetup(Sheet& sheet) {
  if (!hasPlainSetup(sheet)) return orderByKind(sheet.setup, sheet.size);
  std::vector<ParticleEdit> lines;
  appendWinners<Stuck>(sheet, winnersAmong<Stuck, Free>(sheet), lines);
  appendMoves(sheet, lines);
  appendWinners<Hole>(sheet, winnersAmong<Hole>(sheet), lines);
  appendSorted<Punch>(sheet, lines, [](const Punch& p) {
    return std::array{p.centre.y, p.centre.x, p.radius};
  });
  appendSorted<Cut>(sheet, lines, [](const Cut& c) {
    return std::array{c.from.y, c.from.x, c.to.y, c.to.x};
  });
  appendWinners<Pos>(sheet, winnersAmong<Pos>(sheet), lines);
  sheet.setup = std::move(lines);
}

void tidyTimeline(Scene& scene) {
  std::vector<Event>& events = scene.timeline;
  const auto forEverySheet = [](const Event& event) {
    return event.edit.sheet == Edit::kEverySheet && belongsToSheet(event.edit);
  };
  // In place wherever it can be, since a recording may be most of the program's memory.
  for (Event& event : events) {
    auto* setting = std::get_if<Setting>(&event.edit.change);
    if (setting) setting->automatic = setting->automatic && attribute(setting->attribute).takesAuto();
    if (setting && setting->automatic) setting->numbers.clear();
    if (!belongsToSheet(event.edit)) event.edit.sheet = Edit::kEverySheet;
    if (scene.sheets.size() == 1 && forEverySheet(event)) event.edit.sheet = 0;
  }
  if (const auto shared = static_cast<std::size_t>(std::ranges::count_if(events, forEverySheet))) {
    std::vector<Event> spread;
    spread.reserve(events.size() + shared * (scene.sheets.size() - 1));
    for (const Event& event : events) {
      if (!forEverySheet(event)) spread.push_back(event);
      for (int sheet = 0; forEverySheet(event) && sheet < std::ssize(scene.sheets); ++sheet)
        spread.emplace_back(event).edit.sheet = sheet;
    }
    events = std::move(spread);
  }
  if (!std::ranges::is_sorted(events, {}, &Event::time)) std::ranges::stable_sort(events, {}, &Event::time);
}

Scene tidied(Scene scene) {
  for (Sheet& sheet : scene.sheets) tidySetup(sheet);
  tidyTimeline(scene);
  return scene;
}

}  // namespace cloth
