// The one place where the solver's rows, columns and link bits become what a Frame publishes.
#pragma once

#include <memory>
#include <vector>

#include "engine/grid/rim.hpp"
#include "engine/topology.hpp"
#include "physics/model/state.hpp"

namespace cloth {

/// valueAt(slot) for every vertex, in the order of Frame::positions.
template <typename ValueAt>
auto inVertexOrder(const State& state, ValueAt valueAt) {
  std::vector<decltype(valueAt(0))> values(state.particles());
  auto* out = values.data();
  for (const Grid& grid : state.grids) {
    Selection{}.forEach(grid.size(), [&](int u, int v) { *out++ = valueAt(grid.at(u, v)); });
  }
  return values;
}

/// It serves the states of one run.
class GridTopologies {
 public:
  GridTopologies(const Scene& scene, const State& state);

  /// The same pointer as the last time, if the links are the same.
  const std::shared_ptr<const Topology>& of(const State& state);
  int vertexOf(const State& state, int slot) const;

 private:
  std::vector<Grid> grids_;  ///< with no padding, so that their slots are the vertices
  std::vector<std::vector<RimShift>> rims_;
  std::shared_ptr<const Layout> layout_;
  std::shared_ptr<const Topology> latest_;
  std::uint64_t latestLinks_ = 0;
};

}  // namespace cloth
