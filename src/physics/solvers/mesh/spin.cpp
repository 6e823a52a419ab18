#include "physics/solvers/mesh/spin.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "geometry/disjoint_sets.hpp"

namespace cloth {

std::vector<std::vector<int>> looseBalloons(const Model& model, const State& state) {
  const auto isBlownUp = [](const SheetModel& sheet) { return sheet.mesh && sheet.pressure != 0; };
  if (std::ranges::none_of(model.sheets, isBlownUp)) return {};
  const auto sheetOf = [&](int slot) { return static_cast<int>(&model.sheetAt(slot) - model.sheets.data()); };
  const int ground = static_cast<int>(model.sheets.size());
  DisjointSets joined(ground + 1);
  for (int sheet = 0; sheet < ground; ++sheet) {
    if (!model.sheets[sheet].mesh) joined.join(sheet, ground);
  }
  for (const auto& [slot, pin] : state.pins) joined.join(sheetOf(slot), ground);
  if (state.stitches) {
    for (const Stitch& stitch : *state.stitches) joined.join(sheetOf(stitch.particle), sheetOf(stitch.from));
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

void cancelSpin(const MeshSubstep& substep, std::span<const int> sheets) {
  const MeshParticles& particles = substep.particles;
  const Float4 origin = particles.base[substep.state.grids[sheets.front()].first];
  const auto forEachParticle = [&](const auto& visit) {
    for (const int sheet : sheets) {
      const MeshModel& mesh = *substep.model.sheets[sheet].mesh;
      for (int slot = mesh.first; slot < mesh.first + std::ssize(mesh.masses); ++slot)
        visit(slot, double(mesh.masses[slot - mesh.first]),
              glm::dvec3(toVec3(particles.base[slot] - origin + particles.previous[slot])));
    }
  };
  double total = 0;
  glm::dvec3 moment(0);
  glm::dmat3 spread(0);
  glm::dvec3 torque(0);
  forEachParticle([&](int slot, double mass, glm::dvec3 place) {
    total += mass;
    moment += place * mass;
    spread += glm::outerProduct(place, place * mass);
    torque += glm::cross(place * mass, glm::dvec3(substep.memory.pull[slot]));
  });
  const glm::dvec3 centre = moment / total;
  spread -= glm::outerProduct(centre, moment);
  // The margin keeps cloth that is rolled into a line from having no inertia.
  const glm::dmat3 inertia =
      glm::dmat3(1.0001 * (spread[0][0] + spread[1][1] + spread[2][2]) + 1e-30) - spread;
  const glm::dvec3 spin = glm::inverse(inertia) * torque * double(substep.seconds);
  forEachParticle([&](int slot, double /*mass*/, glm::dvec3 place) {
    substep.memory.lead.add(slot, glm::cross(place - centre, spin));
  });
}

}  // namespace cloth
