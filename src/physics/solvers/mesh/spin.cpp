#include "physics/solvers/mesh/spin.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "geometry/disjoint_sets.hpp"

namespace cloth {
namespace {

/// The moment of some vectors, weighted by mass.
struct MomentSum {
  double mass = 0;
  glm::dvec3 places{0};
  glm::dvec3 vectors{0};
  glm::dvec3 moment{0};

  void add(double own, glm::dvec3 place, glm::dvec3 vector) {
    mass += own;
    places += place * own;
    vectors += vector * own;
    moment += glm::cross(place, vector * own);
  }
  glm::dvec3 aboutCentre() const { return moment - glm::cross(places / mass, vectors); }
};

}  // namespace

std::vector<std::vector<int>> looseBalloons(const Model& model, const State& state) {
  const auto isBlownUp = [](const SheetModel& sheet) { return sheet.mesh && sheet.pressure != 0; };
  if (std::ranges::none_of(model.sheets, isBlownUp)) return {};
  const int ground = static_cast<int>(model.sheets.size());
  DisjointSets joined(ground + 1);
  for (int sheet = 0; sheet < ground; ++sheet) {
    if (!model.sheets[sheet].mesh) joined.join(sheet, ground);
  }
  for (const auto& [slot, pin] : state.pins) joined.join(model.sheetOf(slot), ground);
  if (state.stitches) {
    for (const Stitch& stitch : *state.stitches)
      joined.join(model.sheetOf(stitch.particle), model.sheetOf(stitch.from));
  }
  std::vector<std::vector<int>> bodies(ground + 1);
  for (int sheet = 0; sheet < ground; ++sheet) {
    if (joined.find(sheet) != joined.find(ground)) bodies[joined.find(sheet)].push_back(sheet);
  }
  std::erase_if(bodies, [&](const std::vector<int>& sheets) {
    return std::ranges::none_of(sheets, [&](int sheet) { return isBlownUp(model.sheets[sheet]); });
  });
  return bodies;
}

// The angular momentum must have changed by the torque of the outer loads alone.
void cancelSpin(const MeshSubstep& substep, std::span<const int> sheets) {
  MeshParticles& particles = substep.particles;
  const State& state = substep.state;
  const auto forEachParticle = [&](const auto& visit) {
    for (const int sheet : sheets) {
      const MeshModel& mesh = *substep.model.sheets[sheet].mesh;
      for (int slot = mesh.first; slot < mesh.first + std::ssize(mesh.masses); ++slot) {
        const glm::dvec3 base = toVec3(particles.base[slot]);
        visit(slot, double(mesh.masses[slot - mesh.first]), base,
              base + glm::dvec3(toVec3(particles.offset[slot])));
      }
    }
  };
  MomentSum before;
  MomentSum after;
  MomentSum loads;
  glm::dmat3 spread(0);
  forEachParticle([&](int slot, double mass, glm::dvec3 base, glm::dvec3 end) {
    before.add(mass, state.position[slot], state.velocity[slot] + substep.memory.lead[slot]);
    after.add(mass, end, toVec3(particles.offset[slot] - particles.previous[slot]));
    loads.add(mass, base, toVec3(particles.load[slot]));
    spread += glm::outerProduct(end, end * mass);
  });
  const double h = substep.passSeconds;
  const glm::dvec3 excess =
      after.aboutCentre() - before.aboutCentre() * h - loads.aboutCentre() * (substep.seconds / h);
  const glm::dvec3 centre = after.places / after.mass;
  spread -= glm::outerProduct(centre, after.places);
  // The margin keeps cloth that is rolled into a line from having no inertia.
  const glm::dmat3 inertia =
      glm::dmat3(1.0001 * (spread[0][0] + spread[1][1] + spread[2][2]) + 1e-30) - spread;
  const glm::dvec3 turn = glm::inverse(inertia) * excess;
  forEachParticle([&](int slot, double /*mass*/, glm::dvec3 /*base*/, glm::dvec3 end) {
    particles.previous[slot] += toFloat4(glm::cross(turn, end - centre));
  });
}

}  // namespace cloth
