#include "surface/shape_meshes.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "geometry/direction.hpp"

namespace cloth {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr int kAround = 64;
/// The cosine of the angle between faces above which their edge is sharp.
constexpr float kCreaseCosine = 0.7F;
/// Bounds the search at a vertex where very many faces meet.
constexpr int kMostCreases = 16;

constexpr std::uint32_t kNone = ~0U;

struct PatchPoint {
  glm::vec3 position;
  glm::vec3 normal;
};

/// Appends a surface over (s, t) in the unit square, whose front is ds x dt, with a wire every few cells.
template <typename Place>
void addPatch(ShapeMesh& mesh, glm::ivec2 cells, int wireEvery, Place place) {
  for (int j = 0; j <= cells.y; ++j) {
    for (int i = 0; i <= cells.x; ++i) {
      const PatchPoint point = place(glm::vec2(i, j) / glm::vec2(cells));
      const auto here = static_cast<std::uint32_t>(mesh.positions.size());
      const std::uint32_t above = here + cells.x + 1;
      mesh.positions.push_back(point.position);
      mesh.normals.push_back(point.normal);
      if (i < cells.x && (j % wireEvery == 0 || j == cells.y)) mesh.wires.push_back({here, here + 1});
      if (j < cells.y && i % wireEvery == 0) mesh.wires.push_back({here, above});
      if (i == cells.x || j == cells.y) continue;
      mesh.triangles.push_back({here, here + 1, above + 1});
      mesh.triangles.push_back({here, above + 1, above});
    }
  }
}

glm::vec3 aroundY(float turns) { return {std::sin(2 * kPi * turns), 0, std::cos(2 * kPi * turns)}; }

void addSquare(ShapeMesh& mesh, int axis, float side, float offset, int cells) {
  addPatch(mesh, {cells, cells}, 1, [&](glm::vec2 at) {
    PatchPoint point{};
    point.normal[axis] = side;
    point.position[axis] = side * offset;
    point.position[(axis + 1) % 3] = side * (2 * at.x - 1);
    point.position[(axis + 2) % 3] = 2 * at.y - 1;
    return point;
  });
}

void addCylinder(ShapeMesh& mesh) {
  addPatch(mesh, {kAround, 1}, 4, [](glm::vec2 at) {
    return PatchPoint{aroundY(at.x) + glm::vec3(0, 2 * at.y - 1, 0), aroundY(at.x)};
  });
  for (const float side : {-1.0F, 1.0F}) {
    addPatch(mesh, {kAround, 1}, 4, [&](glm::vec2 at) {
      return PatchPoint{aroundY(-side * at.x) * at.y + glm::vec3(0, side, 0), {0, side, 0}};
    });
  }
}

float cornerAngle(const TriangleMesh& mesh, const Triangle& corners, int corner) {
  const auto edge = [&](int step) {
    return directionOf(mesh.vertices[corners[(corner + step) % 3]] - mesh.vertices[corners[corner]],
                       {0, 0, 0});
  };
  return std::acos(std::clamp(glm::dot(edge(1), edge(2)), -1.0F, 1.0F));
}

/// Splits the vertices again where the file's are split. Normals stay as they are, and so smooth across
/// seams.
ShapeMesh paintedMesh(const ShapeMesh& creased, const MeshPaint& paint) {
  std::vector<std::uint32_t> firstCopy(paint.colors.size(), kNone);
  std::vector<std::uint32_t> nextCopy;
  ShapeMesh result;
  const auto copyFor = [&](std::uint32_t inFile, std::uint32_t crease) {
    std::uint32_t copy = firstCopy[inFile];
    for (int tries = 0; copy != kNone && tries < kMostCreases; copy = nextCopy[copy], ++tries) {
      if (result.creases[copy] == crease) return copy;
    }
    nextCopy.push_back(firstCopy[inFile]);
    firstCopy[inFile] = static_cast<std::uint32_t>(result.positions.size());
    result.positions.push_back(creased.positions[crease]);
    result.normals.push_back(creased.normals[crease]);
    result.sources.push_back(creased.sources[crease]);
    result.creases.push_back(crease);
    result.colors.push_back(paint.colors[inFile]);
    result.uvs.push_back(paint.uvs[inFile]);
    return firstCopy[inFile];
  };
  for (std::size_t triangle = 0; triangle < creased.triangles.size(); ++triangle) {
    Triangle& copies = result.triangles.emplace_back();
    for (int i = 0; i < 3; ++i)
      copies[i] = copyFor(paint.triangles[triangle][i], creased.triangles[triangle][i]);
    for (int i = 0; i < 3; ++i) result.wires.push_back({copies[i], copies[(i + 1) % 3]});
  }
  return result;
}

}  // namespace

ShapeMesh primitiveMesh(Primitive primitive) {
  ShapeMesh mesh;
  switch (primitive) {
    case Primitive::Sphere:
      addPatch(mesh, {kAround, kAround / 2}, 4, [](glm::vec2 at) {
        const glm::vec3 point = aroundY(at.x) * std::sin(kPi * at.y) - glm::vec3(0, std::cos(kPi * at.y), 0);
        return PatchPoint{point, point};
      });
      break;
    case Primitive::Cylinder:
      addCylinder(mesh);
      break;
    case Primitive::Cube:
      for (int face = 0; face < 6; ++face) addSquare(mesh, face / 2, face % 2 == 0 ? 1 : -1, 1, 1);
      break;
    case Primitive::Square:
      addSquare(mesh, 1, 1, 0, 16);
  }
  return mesh;
}

ShapeMesh creasedMesh(const TriangleMesh& mesh, const MeshPaint* paint) {
  // A vertex gets one copy for each bunch of faces that lie alike. Its copies form a list.

  std::vector<std::uint32_t> firstCopy(mesh.vertices.size(), kNone);
  std::vector<std::uint32_t> nextCopy;
  ShapeMesh result;
  const auto copyFor = [&](std::uint32_t vertex, glm::vec3 normal) {
    std::uint32_t copy = firstCopy[vertex];
    for (int tries = 0; copy != kNone && tries < kMostCreases; copy = nextCopy[copy], ++tries) {
      if (glm::dot(result.normals[copy], normal) >= kCreaseCosine * glm::length(result.normals[copy]))
        return copy;
    }
    nextCopy.push_back(firstCopy[vertex]);
    firstCopy[vertex] = static_cast<std::uint32_t>(result.positions.size());
    result.positions.push_back(mesh.vertices[vertex]);
    result.normals.emplace_back(0);
    result.sources.push_back(vertex);
    result.creases.push_back(firstCopy[vertex]);
    return firstCopy[vertex];
  };
  for (const Triangle& corners : mesh.triangles) {
    const glm::dvec3 origin = mesh.vertices[corners[0]];
    const glm::vec3 normal = directionOf(glm::cross(glm::dvec3(mesh.vertices[corners[1]]) - origin,
                                                    glm::dvec3(mesh.vertices[corners[2]]) - origin),
                                         {0, 1, 0});
    Triangle& copies = result.triangles.emplace_back();
    for (int i = 0; i < 3; ++i) {
      copies[i] = copyFor(corners[i], normal);
      result.normals[copies[i]] += (cornerAngle(mesh, corners, i) + 1e-3F) * normal;
    }
    for (int i = 0; i < 3; ++i) result.wires.push_back({copies[i], copies[(i + 1) % 3]});
  }
  for (glm::vec3& normal : result.normals) normal = glm::normalize(normal);
  if (paint) return paintedMesh(result, *paint);
  return result;
}

void deformMesh(ShapeMesh& mesh, std::span<const glm::vec3> places) {
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) mesh.positions[i] = places[mesh.sources[i]];
  std::vector<glm::dvec3> sums(mesh.positions.size(), glm::dvec3(0));
  for (const Triangle& corners : mesh.triangles) {
    const glm::vec3 origin = mesh.positions[corners[0]];
    const glm::dvec3 normal = glm::cross(glm::dvec3(mesh.positions[corners[1]] - origin),
                                         glm::dvec3(mesh.positions[corners[2]] - origin));
    for (const std::uint32_t corner : corners) sums[mesh.creases[corner]] += normal;
  }
  for (std::size_t i = 0; i < mesh.normals.size(); ++i)
    mesh.normals[i] = directionOf(sums[mesh.creases[i]], {0, 1, 0});
}

}  // namespace cloth
