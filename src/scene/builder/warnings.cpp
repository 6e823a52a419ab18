#include "scene/builder/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scene/attributes.hpp"
#include "scene/shape/self_crossings.hpp"
#include "scene/tidy.hpp"

namespace cloth {
namespace {

/// A long timeline of wide selections could take as long to follow as to run, so the tracking of pins ends
/// after visiting each particle this often, and so many more for each line.
constexpr std::int64_t kVisitsPerParticle = 256;
constexpr std::int64_t kVisitsPerLine = 256;

/// It stops at the end of the first row in which one is.
bool anyWithinOutline(const Selection& particles, const Sheet& sheet) {
  bool found = sheet.outline.shape == Outline::Shape::Rectangle;
  const IndexRange rows = particles.v.within(sheet.size.y);
  for (int row = rows.first; row <= rows.last && !found; row += rows.step) {
    Selection{particles.u, IndexRange::only(row)}.forEach(
        sheet.size, [&](int u, int v) { found = found || sheet.contains(u, v); });
  }
  return found;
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

Doubt doubtOfMeshFlaws(const Sheet& sheet) {
  const MeshFlaws& flaws = sheet.mesh->flaws;
  std::string list;
  const auto note = [&](int count, std::string_view one, std::string_view many) {
    if (count > 0) list += fmt::format("{}{} {}", list.empty() ? "" : "; ", count, count == 1 ? one : many);
  };
  note(flaws.withoutArea, "triangle of zero area, left out", "triangles of zero area, left out");
  note(flaws.repeated, "repeated triangle, left out", "repeated triangles, left out");
  note(flaws.flipped, "flipped triangle, turned over", "flipped triangles, turned over");
  note(flaws.slivers, "sliver, with an angle under 5 degrees", "slivers, with an angle under 5 degrees");
  note(flaws.crowdedEdges, "edge with three faces or more", "edges with three faces or more");
  const CrossingCount crossings = countSelfCrossings(*sheet.mesh);
  note(crossings.found, "crossing of an edge through a face",
       crossings.isComplete ? "crossings of an edge through a face"
                            : "or more crossings of an edge through a face");
  note(flaws.pieces > 1 ? flaws.pieces : 0, "", "separate pieces");
  return list.empty() ? Doubt() : "this mesh has " + list;
}

Doubt doubtOfLateSetting(const Setting& setting) {
  const Attribute& row = attribute(setting.attribute);
  if (row.invalidates != Invalidates::Start && row.id != AttributeId::Frames) return {};
  return fmt::format("{} counts only at the start, so it does nothing later", row.name);
}

PinTracker::PinTracker(const Sheet& sheet)
    : sheet_(sheet),
      finder_(sheet),
      pinned_(pinnedAtStart(sheet)),
      visitsLeft_(kVisitsPerParticle * std::ssize(pinned_)) {}

bool PinTracker::afford(const ParticleSet& particles) {
  const auto count = [](const IndexRange& range) {
    return std::int64_t{(range.last - range.first) / range.step + 1};
  };
  std::int64_t visits = std::ssize(pinned_);
  if (const std::optional<Selection> cells = gridSelectionOf(particles, sheet_.size))
    visits = count(cells->u.within(sheet_.size.x)) * count(cells->v.within(sheet_.size.y));
  if (const auto* vertices = std::get_if<VertexSelection>(&particles))
    visits = count(vertices->indices.within(finder_.vertexCount()));
  if (visitsLeft_ >= 0) visitsLeft_ += kVisitsPerLine - visits;
  return visitsLeft_ >= 0;
}

void PinTracker::follow(const ParticleEdit& line) {
  const bool sticks = pinsParticles(line);
  if (!sticks && !std::holds_alternative<Free>(line)) return;
  const ParticleSet& particles = *selectionOf(line);
  if (afford(particles)) finder_.forEach(particles, [&](int particle) { pinned_[particle] = sticks; });
}

Doubt PinTracker::doubtOf(const ParticleEdit& line) {
  if (const auto* move = std::get_if<Move>(&line); move && afford(move->particles)) {
    bool anyPinned = false;
    finder_.forEach(move->particles, [&](int particle) { anyPinned = anyPinned || pinned_[particle]; });
    if (!anyPinned) return "Move acts on pins, and none of these particles is Stuck";
  }
  const std::optional<Selection> cells =
      pinsParticles(line) ? gridSelectionOf(*selectionOf(line), sheet_.size) : std::nullopt;
  if (cells && afford(*cells) && !anyWithinOutline(*cells, sheet_))
    return "this pins nothing: it lies outside the Outline";
  return {};
}

}  // namespace cloth
