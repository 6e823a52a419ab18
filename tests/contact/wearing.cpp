#include "wearing.hpp"

#include <fmt/format.h>

#include <glm/geometric.hpp>
#include <limits>
#include <numbers>

#include "crossings.hpp"
#include "geometry/planar_triangulation.hpp"
#include "scene/obstacle_motion.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// Metres. Patterns place their panels up to a hand's length above where they come to rest.
constexpr double kLongestSlide = 0.2;

TriangleMesh bodyIn(const Frame& frame) {
  const Obstacle& obstacle = frame.scene->obstacles.front();
  const glm::dmat4 toWorld = shapeToWorld(obstacle, frame.obstacles.front());
  TriangleMesh body{verticesAt(obstacle, frame.obstacles.front().age),
                    std::get<Mesh>(obstacle.shape).content->triangles};
  for (glm::vec3& vertex : body.vertices) vertex = toWorld * glm::dvec4(vertex, 1);
  return body;
}

double flatAreaOf(const Pattern& pattern) {
  constexpr int kPoints = 64;
  double area = 0;
  for (const Panel& panel : pattern.panels) {
    std::vector<glm::dvec2> outline;
    for (const PanelEdge& edge : panel.edges) {
      for (int point = 0; point < kPoints; ++point) outline.push_back(edge.curve.at(double(point) / kPoints));
    }
    area += std::abs(areaOfPolygon(outline));
  }
  return area;
}

glm::dvec3 areaVector(const TriangleMesh& mesh, const Triangle& triangle) {
  const auto [a, b, c] = triangle;
  return glm::cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a]) / 2.0F;
}

/// The most of its waistbands' mean, its neckline's mean, and the median of all its vertices.
double slideOf(const ShapedMesh& shaped, std::span<const glm::vec3> places) {
  std::vector<double> drops(places.size());
  for (std::size_t vertex = 0; vertex < places.size(); ++vertex)
    drops[vertex] = shaped.placeOfVertex(vertex).y - places[vertex].y;
  const auto meanOver = [&](std::span<const std::uint32_t> vertices) {
    double mean = 0;
    for (const std::uint32_t vertex : vertices) mean += drops[vertex] / double(vertices.size());
    return mean;
  };
  const double ofMarks = std::max(meanOver(shaped.garment->held), meanOver(shaped.garment->neckline));
  std::ranges::sort(drops);
  return std::max(ofMarks, drops[drops.size() / 2]);
}

/// The share of all directions in which the triangles lie around a point, where back and front cancel.
double enclosureAt(glm::dvec3 point, const TriangleMesh& mesh) {
  double angle = 0;
  for (const Triangle& triangle : mesh.triangles) {
    const auto towards = [&](int k) {
      return glm::normalize(glm::dvec3(mesh.vertices[triangle[k]]) - point);
    };
    const glm::dvec3 a = towards(0);
    const glm::dvec3 b = towards(1);
    const glm::dvec3 c = towards(2);
    angle +=
        2 * std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
  }
  return angle / (4 * std::numbers::pi);
}

/// An empty sleeve or trouser leg hangs beside its limb, so it sees the limb from the front or from afar, and
/// the cloth around it hides nothing of the limb. This looks at a sample of each panel's triangles.
void findStrayPanels(const ShapedMesh& shaped, const TriangleMesh& own, const TriangleMesh& body,
                     std::vector<std::string>& names) {
  constexpr std::size_t kStride = 7;
  const std::vector<Panel>& panels = shaped.garment->pattern->panels;
  std::vector<glm::dvec2> scores(panels.size());
  for (std::size_t index = 0; index < own.triangles.size(); index += kStride) {
    const glm::vec3 place = own.vertices[own.triangles[index][0]];
    const glm::vec3 skin = *std::ranges::min_element(
        body.vertices, {}, [&](glm::vec3 vertex) { return glm::dot(vertex - place, vertex - place); });
    const bool covers = glm::dot(areaVector(own, own.triangles[index]), glm::dvec3(place - skin)) > 0 ||
                        enclosureAt(skin, own) > 0.3;
    scores[shaped.garment->panelOfVertex[shaped.vertexOfSide(3 * int(index))]] +=
        glm::dvec2(covers ? 1 : 0, 1);
  }
  // A lapel may stand up or lie back, and so face either way.
  for (const auto& [sides, isRightToWrong] : shaped.garment->pattern->stitches) {
    if (isRightToWrong)
      scores[sides[int{scores[sides[1].panel].y < scores[sides[0].panel].y}].panel] = {0, 0};
  }
  for (std::size_t panel = 0; panel < panels.size(); ++panel) {
    if (scores[panel].y >= 10 && scores[panel].x < 0.5 * scores[panel].y) names.push_back(panels[panel].name);
  }
}

}  // namespace

std::string Wearing::faults() const {
  std::string list;
  const auto note = [&](bool isFault, const std::string& words) {
    if (isFault) list += (list.empty() ? "" : "; ") + words;
  };
  note(widestSeam > 0, fmt::format("a seam is open by {:.2g} m", widestSeam));
  note(!(areaRatio >= 0.93 && areaRatio <= 1.1),
       fmt::format("its area is off by {:+.1f}%", 100 * (areaRatio - 1)));
  note(selfCrossings > 0, fmt::format("{} crossings of itself", selfCrossings));
  note(bodyCrossings > 0, fmt::format("{} crossings of the body", bodyCrossings));
  note(slide > kLongestSlide, fmt::format("it slid down {:.2f} m", slide));
  for (const std::string& name : strayPanels) note(true, fmt::format("{} is off the body", name));
  note(restingShare < 0.99, fmt::format("{:.1f}% still moves", 100 * (1 - restingShare)));
  return list;
}

Wearing wearingOf(const Engine& engine) {
  const Frame frame = engine.frame();
  const TriangleMesh cloth = surfaceOf(frame);
  const TriangleMesh body = bodyIn(frame);
  Wearing wearing;
  wearing.selfCrossings = countCrossings(cloth);
  wearing.bodyCrossings = countCrossings(cloth, body);
  double area = 0;
  double flatArea = 0;
  for (std::size_t sheet = 0; sheet < frame.scene->sheets.size(); ++sheet) {
    const ShapedMesh& shaped = *frame.scene->sheets[sheet].mesh;
    const std::span places =
        std::span(frame.positions).subspan(frame.layout().sheets[sheet].vertices.first, shaped.vertexCount());
    for (const Garment::SeamLine& line : shaped.garment->seams) {
      for (const auto [one, other] : line)
        wearing.widestSeam = std::max<double>(wearing.widestSeam, glm::distance(places[one], places[other]));
    }
    const TriangleMesh own{frame.positions, (*frame.topology->tessellation)[sheet].triangles};
    for (const Triangle& triangle : own.triangles) area += glm::length(areaVector(own, triangle));
    flatArea += flatAreaOf(*shaped.garment->pattern) *
                std::pow(frame.scene->sheets[sheet].shape->scale.value_or(1), 2);
    wearing.slide = std::max(wearing.slide, slideOf(shaped, places));
    findStrayPanels(shaped, own, body, wearing.strayPanels);
  }
  wearing.areaRatio = area / flatArea;
  const std::vector<glm::vec3> velocities = engine.velocities();
  const std::vector<int> particles = frame.topology->particles();
  const auto resting =
      std::ranges::count_if(particles, [&](int vertex) { return glm::length(velocities[vertex]) < 0.01F; });
  wearing.restingShare = double(resting) / double(particles.size());
  return wearing;
}

}  // namespace cloth
