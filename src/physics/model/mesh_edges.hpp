// What links are to a grid, edges are to a mesh: they are measured, limited and torn.
#pragma once

#include "physics/model/mesh_model.hpp"

namespace cloth {

/// Calls body(from, to, restLength) with the slots of each edge that still has a triangle.
template <typename Body>
void forEachEdge(const MeshModel& model, const Body& body) {
  for (std::size_t edge = 0; edge < model.restLengths.size(); ++edge) {
    const auto [from, to] = model.mesh->edges[edge];
    if (model.restLengths[edge] > 0) body(model.first + from, model.first + to, model.restLengths[edge]);
  }
}

/// The longest edge over its rest length, after the displacement.
float worstEdgeRatio(const MeshModel& model, const Field3& position, const Field3& displacement);

/// One pass that shortens each edge to `ratio` times its rest length.
void shortenEdges(const MeshModel& model, const Field& inverseMass, const Field3& position, float ratio,
                  Field3& displacement);

struct TriangleId {
  int sheet = 0;
  int triangle = 0;
};

/// If the triangle is stretched beyond `Breaking`, breaks the edge that runs most nearly along that stretch.
void tearIfOverstretched(const MeshModel& model, TriangleId id, State& state);

}  // namespace cloth
