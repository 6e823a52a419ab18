#include "scene/shape/shaped_mesh.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <numeric>
#include <utility>

#include <tuple>
#include "cloth/error.hpp"
#include "core/box_around.hpp"
#include "geometry/subdivision.hpp"
#include "geometry/welding.hpp"
#include "scene/attributes.hpp"
#include "scene/pattern/flat_rest.hpp"
#include "scene/scene_limits.hpp"
#include "scene/shape/grain.hpp"
#include "scene/shape/mesh_groups.hpp"
#include "scene/shape/winding.hpp"

namespace cloth {
namespace {

/// Vertices are at one place if they are nearer than this share of a typical edge.
constexpr double kWeldingShare = 1e-4;
/// How many faces without area may lie between a passenger and its particle.
constexpr int kFarthestPassenger = 8;

PolygonMesh polygonsOfSheet(const Sheet& sheet) {
  const PolygonMesh& file = *sheet.shape->file.content;
  PolygonMesh mesh = sheet.shape->part.empty() ? file : partOfMesh(file, sheet.shape->part);
  if (mesh.faceEnds.empty()) throw InputError("this mesh has no faces");
  const auto triangles = static_cast<std::int64_t>(mesh.triangleCount()) << (2 * sheet.subdivisions);
  if (triangles > kMaxShapeTriangles) {
    throw InputError(fmt::format("with Subdivide {} this mesh has {} triangles; the limit is {}",
                                 sheet.subdivisions, triangles, kMaxShapeTriangles));
  }
  for (int round = 0; round < sheet.subdivisions; ++round) mesh = subdivided(mesh);
  if (std::ssize(mesh.vertices) > kMaxParticles) {
    throw InputError(
        fmt::format("this mesh has {} vertices; the limit is {}", mesh.vertices.size(), kMaxParticles));
  }
  return mesh;
}

glm::dmat4 placementOf(const ShapeLine& line) {
  const glm::dquat rotation(glm::radians(line.rotateDegrees.value_or(glm::dvec3(0))));  // about x, y, then z
  return glm::scale(glm::translate(glm::dmat4(1), line.offset) * glm::mat4_cast(rotation),
                    glm::dvec3(line.scale.value_or(1)));
}

std::vector<glm::dvec3> placesOfVertices(const ShapedMesh& shaped) {
  std::vector<glm::dvec3> places(shaped.polygons.vertices.size());
  for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
    places[vertex] = shaped.placeOfVertex(vertex);
    if (glm::all(glm::lessThanEqual(glm::abs(places[vertex]), glm::dvec3(Value::kHuge)))) continue;
    throw InputError(fmt::format("vertex {} of this mesh, counted from 0, is not a number or lies beyond {}",
                                 vertex, Value::kHuge));
  }
  return places;
}

/// 0 if there are none.
double medianOf(std::vector<double> numbers) {
  if (numbers.empty()) return 0;
  const auto middle = numbers.begin() + std::ssize(numbers) / 2;
  std::nth_element(numbers.begin(), middle, numbers.end());
  return *middle;
}

std::vector<std::uint32_t> pointsOfVertices(const PolygonMesh& mesh, std::span<const glm::dvec3> places) {
  std::vector<double> lengths;
  lengths.reserve(mesh.faceEnds.size());
  for (std::size_t face = 0; face < mesh.faceEnds.size(); ++face) {
    const double length = glm::distance(places[mesh.face(face)[0]], places[mesh.face(face)[1]]);
    if (length > 0) lengths.push_back(length);
  }
  return weldVertices(places, usedVertices(mesh), kWeldingShare * medianOf(std::move(lengths)));
}

/// By key, where its items start in a list that is ordered by key; and then the list's length.
template <typename Items, typename KeysOf>
std::vector<int> startsByKey(const Items& items, std::size_t keys, KeysOf keysOf) {
  std::vector<int> starts(keys + 1);
  for (const auto& item : items) {
    for (const std::uint32_t key : keysOf(item)) ++starts[key + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  return starts;
}

/// Breadth first, piece by piece. Only the vertices that stand for their places get a particle here.
void numberParticles(ShapedMesh& shaped) {
  const std::vector<Facet>& facets = shaped.facets;
  const std::vector<int> starts =
      startsByKey(facets, shaped.vertexCount(), [](const Facet& facet) { return facet.points; });
  std::vector<int> facetsAtPoint(3 * facets.size());
  std::vector<int> ends = starts;
  for (int facet = 0; facet < std::ssize(facets); ++facet) {
    for (const std::uint32_t point : facets[facet].points) facetsAtPoint[ends[point]++] = facet;
  }

  std::vector<int>& order = shaped.vertexOfParticle;
  shaped.particleOfVertex.assign(shaped.vertexCount(), ShapedMesh::kUnused);
  const auto visit = [&](std::uint32_t point) {
    if (shaped.particleOfVertex[point] != ShapedMesh::kUnused) return;
    shaped.particleOfVertex[point] = static_cast<int>(order.size());
    order.push_back(static_cast<int>(point));
  };
  for (int seed = 0; seed < shaped.vertexCount(); ++seed) {
    if (starts[seed] == ends[seed] || shaped.particleOfVertex[seed] != ShapedMesh::kUnused) continue;
    shaped.pieceStarts.push_back(static_cast<int>(order.size()));
    visit(seed);
    for (std::size_t next = order.size() - 1; next < order.size(); ++next) {
      const int point = order[next];
      for (int at = starts[point]; at < ends[point]; ++at)
        std::ranges::for_each(facets[facetsAtPoint[at]].points, visit);
    }
  }
}

/// Makes their points particles, and orders them by the lowest.
void renumberFacets(ShapedMesh& shaped) {
  for (Facet& facet : shaped.facets) {
    for (std::uint32_t& point : facet.points) point = shaped.particleOfVertex[point];
  }
  const auto lowest = [](const Facet& facet) { return std::array{std::ranges::min(facet.points)}; };
  std::vector<int> next = startsByKey(shaped.facets, shaped.vertexOfParticle.size(), lowest);
  std::vector<Facet> ordered(shaped.facets.size());
  for (const Facet& facet : shaped.facets) ordered[next[lowest(facet)[0]]++] = facet;
  shaped.facets = std::move(ordered);
}

/// Gives each corner that has no particle that of the nearer of the corners beside it. Returns whether it
/// gave any.
bool seatCorners(std::span<const std::uint32_t> face, std::span<const glm::dvec3> places,
                 std::span<const std::uint32_t> pointOfVertex, std::span<int> particles) {
  const auto point = [&](std::size_t corner) { return pointOfVertex[face[corner % face.size()]]; };
  bool seatedAny = false;
  for (std::size_t corner = 1; corner <= face.size(); ++corner) {
    int& particle = particles[point(corner)];
    if (particle != ShapedMesh::kUnused) continue;
    const auto unfitness = [&](std::uint32_t beside) {
      return std::pair(particles[beside] == ShapedMesh::kUnused,
                       glm::distance(places[beside], places[point(corner)]));
    };
    const std::uint32_t before = point(corner - 1);
    const std::uint32_t after = point(corner + 1);
    particle = particles[unfitness(after) < unfitness(before) ? after : before];
    seatedAny = seatedAny || particle != ShapedMesh::kUnused;
  }
  return seatedAny;
}

void seatPassengers(ShapedMesh& shaped, std::span<const glm::dvec3> places,
                    std::span<const std::uint32_t> pointOfVertex) {
  const PolygonMesh& mesh = shaped.polygons;
  std::vector<int>& particles = shaped.particleOfVertex;
  bool seatedAny = shaped.flaws.withoutArea > 0;
  for (int round = 0; round < kFarthestPassenger && std::exchange(seatedAny, false); ++round) {
    for (std::size_t face = 0; face < mesh.faceEnds.size(); ++face)
      seatedAny = seatCorners(mesh.face(face), places, pointOfVertex, particles) || seatedAny;
  }
  for (int vertex = 0; vertex < shaped.vertexCount(); ++vertex) {
    const auto point = static_cast<int>(pointOfVertex[vertex]);
    const int particle = particles[vertex] = particles[point];
    if (particle != ShapedMesh::kUnused && shaped.vertexOfParticle[particle] != point)
      shaped.passengers.push_back({vertex, places[point] - shaped.cloth.places[particle]});
  }
}

void joinFacets(ShapedMesh& shaped) {
  ClothMesh& cloth = shaped.cloth;
  const std::size_t particles = cloth.places.size();
  const PairGroups edges = sidesByEdge(shaped.facets, particles);
  cloth.twinOfSide = twinsOfSides(shaped.facets, edges, cloth.places);
  cloth.edgeOfSide.resize(cloth.twinOfSide.size());
  cloth.edges.reserve(edges.size());
  cloth.isClosed = true;
  for (int edge = 0; edge < edges.size(); ++edge) {
    const auto [from, to] = endsOfSide(shaped.facets, edges[edge].front());
    cloth.edges.push_back({static_cast<int>(std::min(from, to)), static_cast<int>(std::max(from, to))});
    for (const int side : edges[edge]) cloth.edgeOfSide[side] = edge;
    cloth.isClosed = cloth.isClosed && edges[edge].size() > 1;
    shaped.flaws.crowdedEdges += edges[edge].size() > 2 ? 1 : 0;
  }
  cloth.triangles.reserve(shaped.facets.size());
  for (const Facet& facet : shaped.facets) cloth.triangles.push_back(facet.points);
}

void measureCloth(ShapedMesh& shaped) {
  ClothMesh& cloth = shaped.cloth;
  std::vector<double> doubledAreas;
  doubledAreas.reserve(cloth.triangles.size());
  for (int triangle = 0; triangle < std::ssize(cloth.triangles); ++triangle)
    cloth.area += doubledAreas.emplace_back(glm::length(cloth.restArea(triangle))) / 2;
  cloth.spacing = std::sqrt(medianOf(std::move(doubledAreas)));  // which for a square grid is its spacing
  std::tie(shaped.low, shaped.high) = boxAround(cloth.places);
}

void layOutShape(const Sheet& sheet, ShapedMesh& shaped) {
  shaped.polygons = polygonsOfSheet(sheet);
  const std::vector<glm::dvec3> places = placesOfVertices(shaped);
  const std::vector<std::uint32_t> pointOfVertex = pointsOfVertices(shaped.polygons, places);
  shaped.facets = soundFacets(shaped.polygons, places, pointOfVertex, shaped.flaws);
  if (shaped.facets.empty()) throw InputError("no face of this mesh has an area");

  numberParticles(shaped);
  shaped.flaws.pieces = static_cast<int>(shaped.pieceStarts.size());
  shaped.cloth.places.reserve(shaped.vertexOfParticle.size());
  for (const int vertex : shaped.vertexOfParticle) shaped.cloth.places.push_back(places[vertex]);
  renumberFacets(shaped);
  seatPassengers(shaped, places, pointOfVertex);
  shaped.flaws.flipped =
      windAlike(shaped.facets, sidesByEdge(shaped.facets, shaped.particleCount()), shaped.cloth.places);
  joinFacets(shaped);
}

/// The vertices that a seam joins are one particle from the start. Panels keep their own winding, so a seam
/// from a right side to a wrong one is a free hinge.
void layOutGarment(const Sheet& sheet, ShapedMesh& shaped) {
  const double scale = sheet.shape->scale.value_or(1);
  CutPattern cut = cutOut(sheet.shape->pattern.content, sheet.distance / scale);
  shaped.polygons = std::move(cut.polygons);
  shaped.garment = std::move(cut.garment);
  const std::vector<glm::dvec3> places = placesOfVertices(shaped);
  const std::vector<std::uint32_t> pointOfVertex = sewnPoints(*shaped.garment);
  shaped.facets = distinctFacets(shaped.polygons, pointOfVertex);
  if (shaped.facets.empty()) throw InputError("the stitches leave nothing of this pattern's panels");

  numberParticles(shaped);
  renumberFacets(shaped);
  shaped.cloth.places.resize(shaped.vertexOfParticle.size());
  std::vector<int> counts(shaped.vertexOfParticle.size());
  for (int vertex = 0; vertex < shaped.vertexCount(); ++vertex) {
    const int particle = shaped.particleOfVertex[vertex] = shaped.particleOfVertex[pointOfVertex[vertex]];
    if (particle == ShapedMesh::kUnused) continue;
    glm::dvec3& mean = shaped.cloth.places[particle];
    mean += (places[vertex] - mean) / double(++counts[particle]);
  }
  joinFacets(shaped);
  shaped.cloth.flatCorners = flatCornersOf(shaped, scale);
}

ShapedMesh shapedMeshOf(const Sheet& sheet) {
  ShapedMesh shaped;
  shaped.placement = placementOf(*sheet.shape);
  (sheet.shape->isPattern() ? layOutGarment : layOutShape)(sheet, shaped);
  measureCloth(shaped);
  shaped.cloth.grain = grainOf(shaped);
  shaped.split = splitAtUvSeams(shaped.polygons);
  return shaped;
}

}  // namespace

void shapeSheet(Sheet& sheet) { replaceGrid(sheet, std::make_shared<const ShapedMesh>(shapedMeshOf(sheet))); }

void replaceGrid(Sheet& sheet, std::shared_ptr<const ShapedMesh> mesh) {
  sheet.mesh = std::move(mesh);
  sheet.size = {ShapedMesh::kRowLength, (sheet.mesh->particleCount() - 1) / ShapedMesh::kRowLength + 1};
  // What is replaced goes back to its default, so that it cannot make equal sheets compare unequal.
  const Sheet plain;
  sheet.base = plain.base;
  sheet.axisU = plain.axisU;
  sheet.axisV = plain.axisV;
  sheet.dimensions = plain.dimensions;
  if (!sheet.shape->isPattern()) sheet.distance = plain.distance;
  sheet.outline = plain.outline;
}

}  // namespace cloth
