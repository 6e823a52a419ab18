#include "soundness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "crossings.hpp"

namespace cloth::testing {
namespace {

/// Turns a profile of heights and radii about the line between two points.
TriangleMesh revolved(glm::dvec3 from, glm::dvec3 to, const std::vector<glm::dvec2>& profile) {
  constexpr std::uint32_t kSides = 12;
  const glm::dvec3 axis = from == to ? glm::dvec3(0, 1, 0) : glm::normalize(to - from);
  const glm::dvec3 first =
      glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.5 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0)));
  TriangleMesh mesh;
  for (const glm::dvec2 ring : profile) {
    const auto start = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t side = 0; side < kSides; ++side) {
      const double angle = glm::two_pi<double>() * side / kSides;
      mesh.vertices.emplace_back(from + axis * ring.x +
                                 (first * std::cos(angle) + glm::cross(axis, first) * std::sin(angle)) *
                                     ring.y);
      if (start == 0) continue;
      const std::uint32_t next = start + (side + 1) % kSides;
      mesh.triangles.push_back({start + side, next, next - kSides});
      mesh.triangles.push_back({start + side, next - kSides, start + side - kSides});
    }
  }
  return mesh;
}

/// A mesh whose corners lie on the shape.
struct Inscribed {
  TriangleMesh operator()(const Capsule& capsule) const {
    constexpr int kRings = 3;
    std::vector<glm::dvec2> profile;
    for (const int end : {0, 1}) {
      for (int ring = 0; ring <= kRings; ++ring) {
        const double angle = glm::half_pi<double>() * (end + static_cast<double>(ring) / kRings);
        profile.emplace_back(end * glm::distance(capsule.from, capsule.to) - capsule.radius * std::cos(angle),
                             capsule.radius * std::sin(angle));
      }
    }
    return revolved(capsule.from, capsule.to, profile);
  }
  TriangleMesh operator()(const Sphere& sphere) const {
    return (*this)(Capsule{sphere.centre, sphere.centre, sphere.radius});
  }
  TriangleMesh operator()(const Cylinder& rod) const {
    const double length = glm::distance(rod.from, rod.to);
    return revolved(rod.from, rod.to, {{0, 0}, {0, rod.radius}, {length, rod.radius}, {length, 0}});
  }
  TriangleMesh operator()(const Box& box) const {
    TriangleMesh mesh = boxMesh(box.edges);
    for (glm::vec3& vertex : mesh.vertices) vertex += box.centre;
    return mesh;
  }
  TriangleMesh operator()(const Mesh& mesh) const { return *mesh.content; }
  TriangleMesh operator()(const Plane& /*plane*/) const { return {}; }
};

}  // namespace

TriangleMesh boxMesh(glm::vec3 edges) {
  TriangleMesh box;
  for (int k = 0; k < 8; ++k) box.vertices.push_back((glm::vec3(k % 2, k / 2 % 2, k / 4 % 2) - 0.5F) * edges);
  box.triangles = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                   {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
  return box;
}

TriangleMesh placedMesh(TriangleMesh mesh, const Frame& frame, int obstacle) {
  const glm::dmat4 toWorld = shapeToWorld(frame.scene->obstacles[obstacle], frame.obstacles[obstacle]);
  for (glm::vec3& vertex : mesh.vertices) vertex = toWorld * glm::dvec4(vertex, 1);
  return mesh;
}

int obstacleCrossings(const Frame& frame) {
  const TriangleMesh surface = surfaceOf(frame);
  int count = 0;
  for (int number = 0; number < std::ssize(frame.obstacles); ++number) {
    const Obstacle& obstacle = frame.scene->obstacles[number];
    if (obstacle.removed) continue;
    if (const auto* plane = std::get_if<Plane>(&obstacle.shape)) {
      const ObstaclePose& pose = frame.obstacles[number];
      for (const int particle : frame.topology->particles())
        count += int{
            glm::dot(glm::dvec3(frame.positions[particle]) - pose.centre, pose.rotation * plane->normal) < 0};
    } else {
      count += countCrossings(surface, placedMesh(std::visit(Inscribed{}, obstacle.shape), frame, number));
    }
  }
  return count;
}

std::optional<std::string> firstFault(Engine& engine, int frames) {
  while (frames-- > 0) {
    if (engine.step().blewUp) return fmt::format("it blows up after frame {}", engine.stepCount());
    const Frame frame = engine.frame();
    if (countCrossings(surfaceOf(frame)) > 0) return fmt::format("it crosses itself in frame {}", frame.step);
    if (obstacleCrossings(frame) > 0) return fmt::format("it crosses an obstacle in frame {}", frame.step);
  }
  return std::nullopt;
}

}  // namespace cloth::testing
