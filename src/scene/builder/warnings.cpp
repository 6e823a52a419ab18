#include "scene/builder/warnings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scene/attributes.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

/// A long timeline of wide selections could take as long to follow as to run, so the tracking of pins ends
/// after visiting each particle this often, and so many more for each line.
constexpr std::int64_t kVisitsPerParticle = 256;
constexpr std::int64_t kVisitsPerLine = 256;

/// Whether any of the particles passes. It stops at the end of the first row in which one does.
template <typename Test>
bool anyParticle(const Selection& particles, const Sheet& sheet, Test test) {
  bool found = false;
  const IndexRange rows = particles.v.within(sheet.size.y);
  for (int row = rows.first; row <= rows.last && !found; row += rows.step) {
    Selection{particles.u, IndexRange::only(row)}.forEach(sheet.size,
                                                          [&](int u, int v) { found = found || test(u, v); });
  }
  return found;
}

bool anyWithinOutline(const Selection& particles, const Sheet& sheet) {
  return sheet.outline.shape == Outline::Shape::Rectangle ||
         anyParticle(particles, sheet, [&](int u, int v) { return sheet.contains(u, v); });
}

double tearingRatio(const Sheet& sheet, double breaking) {
  return breaking > 1 ? breaking : breaking / std::max(sheet.spacing().x, sheet.spacing().y);
}

}  // namespace

Doubt doubtOfOutline(const Sheet& sheet) {
  if (anyWithinOutline({}, sheet)) return {};
  return "this Outline leaves no particle of the sheet";
}

Doubt doubtOfBreakingLength(const Sheet& sheet, double breaking) {
  if (breaking > 1) return {};
  return fmt::format("Breaking {} is not above 1, so it is read as a length: {:.4g} times the spacing",
                     breaking, tearingRatio(sheet, breaking));
}

Doubt doubtOfBreakingUnderLimit(const Sheet& sheet, double breaking) {
  const double limit = sheet.mechanics.limit;
  if (limit == 0 || 1 + limit > tearingRatio(sheet, breaking)) return {};
  return fmt::format(
      "Limit {} keeps the cloth from ever stretching as far as Breaking {}, so it will not tear", limit,
      breaking);
}

Doubt doubtOfLateSetting(const Setting& setting) {
  const Attribute& row = attribute(setting.attribute);
  if (row.invalidates != Invalidates::Start && row.id != AttributeId::Frames) return {};
  return fmt::format("{} counts only at the start, so it does nothing later", row.name);
}

PinTracker::PinTracker(const Sheet& sheet)
    : sheet_(sheet), pinned_(pinnedAtStart(sheet)), visitsLeft_(kVisitsPerParticle * std::ssize(pinned_)) {}

bool PinTracker::afford(const Selection& particles) {
  const auto count = [](const IndexRange& range) { return (range.last - range.first) / range.step + 1; };
  if (visitsLeft_ >= 0) {
    visitsLeft_ += kVisitsPerLine - std::int64_t{count(particles.u.within(sheet_.size.x))} *
                                        count(particles.v.within(sheet_.size.y));
  }
  return visitsLeft_ >= 0;
}

void PinTracker::follow(const ParticleEdit& line) {
  const bool sticks = std::holds_alternative<Stuck>(line);
  if (!sticks && !std::holds_alternative<Free>(line)) return;
  const Selection& particles = *selectionOf(line);
  if (afford(particles))
    particles.forEach(sheet_.size, [&](int u, int v) { pinned_[v * sheet_.size.x + u] = sticks; });
}

Doubt PinTracker::doubtOf(const ParticleEdit& line) {
  const auto isPinned = [&](int u, int v) { return pinned_[v * sheet_.size.x + u]; };
  const auto* move = std::get_if<Move>(&line);
  if (move && afford(move->particles) && !anyParticle(move->particles, sheet_, isPinned))
    return "Move acts on pins, and none of these particles is Stuck";
  const auto* stuck = std::get_if<Stuck>(&line);
  if (stuck && afford(stuck->particles) && !anyWithinOutline(stuck->particles, sheet_))
    return "this pins nothing: it lies outside the Outline";
  return {};
}

}  // namespace cloth
