// The one place where the solver's slots, link bits and broken edges become what a Frame publishes.
#pragma once

#include <memory>
#include <vector>

#include "engine/grid/rim.hpp"
#include "engine/topology.hpp"
#include "physics/model/state.hpp"

namespace cloth {

/// It serves the states of one run.
class Topologies {
 public:
  Topologies(const Scene& scene, const State& state);

  /// The same pointer as the last time, if the links are the same.
  const std::shared_ptr<const Topology>& of(const State& state);
  int vertexOf(const State& state, int slot) const;

 private:
  struct Source {
    Grid grid;  ///< with no padding, so that its slots are the vertices; a mesh is one row
    std::shared_ptr<const ShapedMesh> mesh;
  };

  std::shared_ptr<const std::vector<Links>> linksByVertex(const State& state) const;

  std::vector<Source> sheets_;
  std::vector<std::vector<RimShift>> rims_;
  std::shared_ptr<const Layout> layout_;
  std::shared_ptr<const Topology> latest_;
  std::uint64_t latestLinks_ = 0;
};

}  // namespace cloth
