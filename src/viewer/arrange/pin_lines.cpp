#include "viewer/arrange/pin_lines.hpp"

#include <cloth/error.hpp>
#include <map>

#include "scene/selection/selection_checks.hpp"
#include "viewer/arrange/particle_naming.hpp"

namespace cloth {
namespace {

/// Of a pin line that fits, those that lie within the outline.
std::vector<int> particlesHeldBy(const ParticleEdit& line, ParticleFinder& finder) {
  if (!holderOf(line) || faultOfLine(line, finder).fault) return {};
  std::vector<int> particles = sortedParticles(finder.find(*selectionOf(line)));
  if (!finder.sheet().isMesh())
    std::erase_if(particles,
                  [&](int particle) { return finder.particleOf(particle) == ParticleFinder::kNone; });
  return particles;
}

}  // namespace

std::optional<Holder> holderOf(const ParticleEdit& line) {
  if (const auto* attach = std::get_if<Attach>(&line)) return attach->obstacle;
  if (std::holds_alternative<Stuck>(line)) return kHeldInPlace;
  return std::holds_alternative<Free>(line) ? std::optional(kHeldByNothing) : std::nullopt;
}

ParticleEdit pinLine(const ParticleSet& particles, Holder holder) {
  if (holder == kHeldByNothing) return Free{particles};
  return holder == kHeldInPlace ? ParticleEdit(Stuck{particles}) : Attach{particles, holder};
}

std::vector<Holder> holdersAfter(const Sheet& sheet, std::span<const ParticleEdit> lines) {
  std::vector<Holder> holders(sheet.particleCount(), kHeldByNothing);
  ParticleFinder finder(sheet);
  for (const ParticleEdit& line : lines) {
    const Holder holder = holderOf(line).value_or(kHeldByNothing);
    for (const int particle : particlesHeldBy(line, finder)) holders[particle] = holder;
  }
  return holders;
}

std::vector<ParticleEdit> pinLinesBetween(const Sheet& sheet, std::vector<Holder> from,
                                          std::span<const Holder> to,
                                          std::span<const ParticleEdit> candidates) {
  ParticleFinder finder(sheet);
  std::vector<ParticleEdit> lines;
  for (const ParticleEdit& line : candidates) {
    const std::vector<int> particles = particlesHeldBy(line, finder);
    const Holder holder = holderOf(line).value_or(kHeldByNothing);
    int mended = 0;
    for (const int particle : particles)
      mended += (holder == to[particle] ? 1 : 0) - (from[particle] == to[particle] ? 1 : 0);
    if (mended <= 0) continue;
    for (const int particle : particles) from[particle] = holder;
    lines.push_back(line);
  }
  std::map<Holder, std::vector<int>> wanting;
  for (int particle = 0; particle < std::ssize(from); ++particle) {
    if (from[particle] != to[particle]) wanting[to[particle]].push_back(particle);
  }
  for (const auto& [holder, particles] : wanting) {
    for (const ParticleSet& set : selectionsOf(particles, finder)) lines.push_back(pinLine(set, holder));
  }
  return lines;
}

void holdFromStart(Sheet& sheet, std::span<const int> vertices, Holder holder) {
  const std::vector<Holder> before = holdersAfter(sheet, sheet.setup);
  std::vector<Holder> after = before;
  const ParticleFinder finder(sheet);
  for (const int vertex : vertices) {
    const int particle = vertex < finder.vertexCount() ? finder.particleOf(vertex) : ParticleFinder::kNone;
    if (particle == ParticleFinder::kNone) throw InputError("the sheet no longer has those particles");
    after[particle] = holder;
  }
  if (after == before) return;
  const std::vector<ParticleEdit> lines = pinLinesBetween(sheet, holdersAfter(sheet, {}), after, sheet.setup);
  std::erase_if(sheet.setup, [](const ParticleEdit& line) { return holderOf(line).has_value(); });
  sheet.setup.insert(sheet.setup.begin(), lines.begin(), lines.end());
}

}  // namespace cloth
