#include "physics/forces/energy.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "physics/forces/mesh_forces.hpp"
#include "physics/model/mesh_edges.hpp"

namespace cloth {
namespace {

/// Adds up one block of rows, in double.
class Tally {
 public:
  ClothSums sums;

  void addParticle(const Model& model, const SheetModel& sheet, const State& state, glm::dvec3 gravity,
                   const ElasticStrain* strain, int u, int v) {
    const int slot = sheet.grid.at(u, v);
    if (!state.links[slot].exists()) return;
    const glm::dvec3 velocity = state.velocity[slot];
    sums.mass += sheet.mass(u, v);
    sums.kinetic += sheet.mass(u, v) * glm::dot(velocity, velocity) / 2;
    sums.gravitational -= sheet.mass(u, v) * glm::dot(gravity, state.worldPosition(slot));
    if (sheet.mesh) return;

    const auto at = [&](int du, int dv) { return glm::dvec3(state.position[sheet.grid.at(u + du, v + dv)]); };
    const auto has = [&](int element) { return (model.elements[slot] & bitOf(element)) != 0; };
    const std::array<double, 2> widthShare{sheet.share(kAxisV, v), sheet.share(kAxisU, u)};
    const Elasticity& elasticity = sheet.elasticity;

    for (int kind = 0; kind < kSpringKinds; ++kind) {
      const SpringModel& spring = elasticity.springs[kind];
      const bool isLink = kind <= kNearV;
      if (!has(kind) || !(isLink || spring.acts())) continue;
      const SpringEnds ends = kSpringEnds[kind];
      double extension = glm::distance(at(ends.fromU, ends.fromV), at(ends.toU, ends.toV)) - spring.rest;
      if (isLink) {
        addStretch(std::max(extension / spring.rest, 0.0));
        if (strain != nullptr) extension = strain->length[kind][slot] - spring.rest;
      }
      store(spring.stiffness * (spring.halvedOnBorder ? widthShare[kind] : 1), extension);
    }
    if (has(kFarU)) store(elasticity.bend[kAxisU] * widthShare[kAxisU], at(0, 0) - 2.0 * at(1, 0) + at(2, 0));
    if (has(kFarV)) store(elasticity.bend[kAxisV] * widthShare[kAxisV], at(0, 0) - 2.0 * at(0, 1) + at(0, 2));
    if (has(kCell)) {
      const glm::dvec3 rising = at(1, 1) - at(0, 0);
      const glm::dvec3 falling = at(0, 1) - at(1, 0);
      const double cosine = (glm::dot(rising, rising) - glm::dot(falling, falling)) / (4 * sheet.cellArea());
      store(elasticity.shear * sheet.cellArea(),
            strain != nullptr ? strain->shear[slot] : cosine - sheet.restCosine);
      store(elasticity.twist, at(0, 0) - at(1, 0) - at(0, 1) + at(1, 1));
    }
  }

  void addMesh(const MeshModel& mesh, const Field3& position) {
    sums.membrane = membraneEnergyOf(mesh, position);
    sums.elastic += bendingEnergyOf(mesh, position);
    forEachEdge(mesh, [&](int from, int to, double rest) {
      addStretch(std::max(glm::distance(position[from], position[to]) / rest - 1, 0.0));
    });
  }

 private:
  template <typename Strain>
  void store(double stiffness, Strain strain) {
    sums.elastic += stiffness * glm::dot(strain, strain) / 2;
  }

  void addStretch(double stretch) {
    ++sums.links;
    sums.stretch += stretch;
    sums.mostStretch = std::max(sums.mostStretch, stretch);
  }
};

}  // namespace

ClothSums sumOverCloth(const Model& model, const State& state, glm::dvec3 gravity,
                       const ElasticStrain* strain) {
  const std::vector<Tally> tallies =
      model.map(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
        Tally tally;
        if (sheet.mesh && rows.begin == 0) tally.addMesh(*sheet.mesh, state.position);
        Selection{{}, {rows.begin, rows.end - 1}}.forEach(sheet.grid.size(), [&](int u, int v) {
          tally.addParticle(model, sheet, state, gravity, strain, u, v);
        });
        return tally;
      });
  ClothSums total;
  for (const Tally& tally : tallies) {
    total.kinetic += tally.sums.kinetic;
    total.gravitational += tally.sums.gravitational;
    total.elastic += tally.sums.elastic;
    total.membrane += tally.sums.membrane;
    total.stretch += tally.sums.stretch;
    total.mostStretch = std::max(total.mostStretch, tally.sums.mostStretch);
    total.mass += tally.sums.mass;
    total.links += tally.sums.links;
  }
  return total;
}

}  // namespace cloth
