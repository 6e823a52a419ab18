#include "physics/collision/colliders/collision_mesh.hpp"

#include <glm/gtc/quaternion.hpp>
#include <numbers>

namespace cloth {
namespace {

Cell edgeCell(int from, int to, bool ownsFrom, bool ownsTo) {
  Cell cell{{from, to, to, to}};
  cell.add(Cell::kPoint, ownsFrom);
  cell.add(Cell::kPoint + 1, ownsTo);
  cell.add(Cell::kEdge, from != to);
  return cell;
}

std::shared_ptr<const CollisionMesh> prism(const std::vector<glm::dvec3>& section, glm::dvec3 halfAxis) {
  const auto sides = static_cast<int>(section.size());
  std::vector<glm::vec3> vertices;
  std::vector<Cell> cells;
  for (int side = 0; side < sides; ++side) {
    vertices.emplace_back(section[side] - halfAxis);
    vertices.emplace_back(section[side] + halfAxis);
    const int next = (side + 1) % sides;
    cells.push_back(edgeCell(2 * side, 2 * next, true, false));
    cells.push_back(edgeCell(2 * side + 1, 2 * next + 1, true, false));
    cells.push_back(edgeCell(2 * side, 2 * side + 1, false, false));
  }
  return std::make_shared<CollisionMesh>(std::move(vertices), cells, 0.0F);
}

struct MeshOfSolid {
  double tolerance;

  std::shared_ptr<const CollisionMesh> operator()(const HalfSpace& /*plane*/) const { return nullptr; }

  std::shared_ptr<const CollisionMesh> operator()(const RoundSolid& round) const {
    const glm::vec3 end = round.axis * round.halfLength;
    const bool isLong = round.halfLength > 0;
    const std::array cells{edgeCell(0, int{isLong}, true, isLong)};
    return std::make_shared<CollisionMesh>(std::vector{-end, end}, cells, static_cast<float>(round.radius));
  }

  std::shared_ptr<const CollisionMesh> operator()(const BoxSolid& box) const {
    const double x = box.half.x;
    const double z = box.half.z;
    return prism({{x, 0, z}, {x, 0, -z}, {-x, 0, -z}, {-x, 0, z}}, {0, box.half.y, 0});
  }

  std::shared_ptr<const CollisionMesh> operator()(const CylinderSolid& cylinder) const {
    const double needed = std::numbers::pi * std::sqrt(cylinder.radius / (2 * tolerance));
    const int sides = static_cast<int>(std::clamp(std::ceil(needed), 8.0, 256.0));
    // The prism lies outside the cylinder, so whatever is kept out of it is out of both.
    const glm::dvec3 out = squareTo(cylinder.axis) * (cylinder.radius / std::cos(std::numbers::pi / sides));
    std::vector<glm::dvec3> section(sides);
    for (int side = 0; side < sides; ++side)
      section[side] = glm::angleAxis(2 * std::numbers::pi * side / sides, cylinder.axis) * out;
    return prism(section, cylinder.axis * cylinder.halfLength);
  }
};

}  // namespace

std::shared_ptr<const CollisionMesh> CollisionMesh::of(const Solid& solid, double tolerance) {
  return std::visit(MeshOfSolid{tolerance}, solid);
}

CollisionMesh::CollisionMesh(std::vector<glm::vec3> vertices, std::span<const Cell> cells, float radius)
    : vertices_(std::move(vertices)), radius_(radius) {
  cluster(cells);
}

CollisionMesh::CollisionMesh(const std::vector<glm::vec3>& vertices, std::vector<Triangle> triangles) {
  TriangleMesh thin{{}, std::move(triangles)};
  std::vector<int> renumbered(vertices.size(), -1);
  for (Triangle& triangle : thin.triangles) {
    for (std::uint32_t& vertex : triangle) {
      if (renumbered[vertex] < 0) {
        renumbered[vertex] = static_cast<int>(thin.vertices.size());
        thin.vertices.push_back(vertices[vertex]);
        sources_.push_back(vertex);
      }
      vertex = renumbered[vertex];
    }
  }
  vertices_ = thin.vertices;
  cluster(cellsOf(thin));
  faces_.emplace(std::move(thin));
}

void CollisionMesh::cluster(std::span<const Cell> cells) {
  tree_ = ClusterTree(cells, vertices_, ClusterTree::Purpose::Obstacle);
  nodeBounds_ = boundsOfNodes(vertices_);
  if (!nodeBounds_.empty()) bounds_ = nodeBounds_[0];
}

std::vector<Bounds> CollisionMesh::boundsOfNodes(std::span<const glm::vec3> places) const {
  std::vector<Bounds> boxes(tree_.nodes().size());
  for (std::size_t index = boxes.size(); index-- > 0;) {
    const ClusterTree::Node& node = tree_.nodes()[index];
    if (node.height > 0) {
      boxes[index] = boxes[node.child];
      boxes[index].add(boxes[node.child + 1]);
    } else if (node.child >= 0) {
      for (const auto& corners : tree_.clusters()[node.child].corners) {
        for (const int corner : corners) boxes[index].add(toFloat4(places[corner]));
      }
    }
  }
  return boxes;
}

}  // namespace cloth
