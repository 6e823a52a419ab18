#include "physics/model/mesh_edges.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "physics/model/deformation.hpp"

namespace cloth {
namespace {

glm::vec3 edgeAfter(const Field3& position, const Field3& displacement, int from, int to) {
  return (position[to] - position[from]) + (displacement[to] - displacement[from]);
}

}  // namespace

float worstEdgeRatio(const MeshModel& model, const Field3& position, const Field3& displacement) {
  float worst = 0;
  forEachEdge(model, [&](int from, int to, float rest) {
    worst = std::max(worst, glm::length(edgeAfter(position, displacement, from, to)) / rest);
  });
  return worst;
}

void shortenEdges(const MeshModel& model, const Field& inverseMass, const Field3& position, float ratio,
                  Field3& displacement) {
  forEachEdge(model, [&](int from, int to, float rest) {
    const glm::vec3 edge = edgeAfter(position, displacement, from, to);
    const float excess = 1 - ratio * rest / glm::length(edge);
    const float mobility = inverseMass[from] + inverseMass[to];
    if (!(excess > 0 && mobility > 0)) return;
    displacement.add(from, edge * (excess * inverseMass[from] / mobility));
    displacement.add(to, edge * (-excess * inverseMass[to] / mobility));
  });
}

void tearIfOverstretched(const MeshModel& model, TriangleId id, State& state) {
  if (!state.meshes[id.sheet].hasTriangle(id.triangle)) return;
  const RestTriangle& rest = model.triangles[id.triangle];
  const glm::dmat2 strain = strainOf(gradientOf(state.position, model.slotsOf(id.triangle), rest));
  const glm::dmat2 axes = axesOfLaw(model.membrane, strain);
  const auto squaredStretch = [&](glm::dvec2 along) { return 1 + glm::dot(along, strain * along); };
  const glm::dvec2 most = squaredStretch(axes[0]) >= squaredStretch(axes[1]) ? axes[0] : axes[1];
  if (!(squaredStretch(most) > model.membrane.breakingRatio * model.membrane.breakingRatio)) return;

  // A side is square to the gradient of the opposite corner.
  const auto slant = [&](int side) {
    return std::abs(glm::dot(most, glm::normalize(glm::dvec2(rest.gradients[(side + 2) % 3]))));
  };
  const int side = std::ranges::min(std::array{0, 1, 2}, {}, slant);
  state.breakEdge(id.sheet, model.mesh->edgeOfSide[3 * id.triangle + side]);
}

}  // namespace cloth
