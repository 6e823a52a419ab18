#include "physics/solvers/yarn/yarn_memory.hpp"

#include <glm/geometric.hpp>

namespace cloth {
namespace {

void startYarnMemory(const Model& model, const State& state, YarnMemory& memory) {
  memory.strain.shear.assign(state.links.size(), 0.0F);
  memory.shearShift.assign(state.links.size(), 0.0F);
  for (const int axis : {kAxisU, kAxisV}) {
    memory.forceDensity[axis].assign(state.links.size(), 0.0F);
    Field& length = memory.strain.length[axis];
    length.assign(state.links.size(), 0.0F);
    for (const SheetModel& sheet : model.sheets) {
      Selection{}.forEach(sheet.grid.size(), [&](int u, int v) {
        const int slot = sheet.grid.at(u, v);
        const std::optional<int> other = sheet.grid.neighbour(state.links, slot, forwardSide(axis));
        if (other) length[slot] = glm::distance(state.position[slot], state.position[*other]);
      });
    }
  }
}

}  // namespace

void YarnMemory::follow(const Model& model, const State& state) {
  if (topology == state.topology) return;
  topology = state.topology;
  if (shearShift.empty()) startYarnMemory(model, state, *this);
  for (const int axis : {kAxisU, kAxisV}) {
    const Side side = forwardSide(axis);
    for (std::size_t slot = 0; slot < state.links.size(); ++slot) {
      if (!state.links[slot].has(side)) forceDensity[axis][slot] = 0;
    }
  }
}

}  // namespace cloth
