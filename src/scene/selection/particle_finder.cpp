#include "scene/selection/particle_finder.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <limits>

#include "core/cases.hpp"
#include "scene/selection/border.hpp"
#include "scene/shape/mesh_groups.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// A particle on the surface of a box or a ball is inside, though its place has been rounded to a float.
double roundingSlack(const Sheet& sheet, double magnitude) {
  return 1e-4 * sheet.finestSpacing() + double{std::numeric_limits<float>::epsilon()} * magnitude;
}

std::vector<int> distinctParticles(std::vector<int> particles) {
  std::ranges::sort(particles);
  particles.erase(std::unique(particles.begin(), particles.end()), particles.end());
  std::erase(particles, ParticleFinder::kNone);
  return particles;
}

}  // namespace

std::optional<Selection> gridSelectionOf(const ParticleSet& set, glm::ivec2 size) {
  if (const auto* plain = std::get_if<Selection>(&set)) return *plain;
  const auto* shares = std::get_if<Boxed<PercentSelection>>(&set);
  if (!shares) return std::nullopt;
  return Selection{(*shares)->u.on(size.x), (*shares)->v.on(size.y)};
}

int ParticleFinder::vertexCount() const {
  return sheet_.isMesh() ? sheet_.mesh->vertexCount() : sheet_.size.x * sheet_.size.y;
}

int ParticleFinder::particleOf(int vertex) const {
  static_assert(kNone == ShapedMesh::kUnused);
  if (sheet_.isMesh()) return sheet_.mesh->particleOfVertex[vertex];
  return sheet_.contains(vertex % sheet_.size.x, vertex / sheet_.size.x) ? vertex : kNone;
}

int ParticleFinder::vertexOf(int particle) const {
  return sheet_.isMesh() ? sheet_.mesh->vertexOfParticle[particle] : particle;
}

glm::dvec3 ParticleFinder::restPlaceOfVertex(int vertex) const {
  if (sheet_.isMesh()) return sheet_.mesh->placeOfVertex(vertex);
  const glm::dvec2 along = sheet_.spacing() * glm::dvec2(vertex % sheet_.size.x, vertex / sheet_.size.x);
  return sheet_.base + glm::normalize(sheet_.axisU) * along.x + glm::normalize(sheet_.axisV) * along.y;
}

glm::dvec3 ParticleFinder::placeOf(int particle, Places places) {
  if (places == Places::Start && !posedPlaces_) {
    const std::vector<PosedParticle> pose = poseOf(sheet_);
    posedPlaces_.emplace(pose.empty() ? 0 : sheet_.particleCount());
    for (int each = 0; each < std::ssize(*posedPlaces_); ++each)
      (*posedPlaces_)[each] = placeOf(each, Places::Rest);
    for (const PosedParticle& posed : pose) (*posedPlaces_)[posed.particle] = posed.place;
  }
  if (places == Places::Start && !posedPlaces_->empty()) return (*posedPlaces_)[particle];
  return sheet_.isMesh() ? sheet_.mesh->cloth.places[particle] : restPlaceOfVertex(particle);
}

template <typename Test>
std::vector<int> ParticleFinder::particlesWhere(Places places, Test test) {
  std::vector<int> found;
  const auto count = static_cast<int>(sheet_.particleCount());
  for (int particle = 0; particle < count; ++particle) {
    if ((sheet_.isMesh() || particleOf(particle) != kNone) && test(placeOf(particle, places)))
      found.push_back(particle);
  }
  return found;
}

int ParticleFinder::nearestTo(glm::dvec3 point, Places places) {
  double least = std::numeric_limits<double>::infinity();
  const std::vector<int> everNearer = particlesWhere(places, [&](glm::dvec3 place) {
    const double distance = glm::distance(place, point);
    if (distance >= least) return false;
    least = distance;
    return true;
  });
  return everNearer.empty() ? kNone : everNearer.back();
}

std::vector<int> ParticleFinder::verticesIn(const IndexRange& range) const {
  std::vector<int> found;
  const auto [first, last, step] = range.within(vertexCount());
  for (int vertex = first; vertex <= last; vertex += step) {
    if (const int particle = particleOf(vertex); particle != kNone) found.push_back(particle);
  }
  return found;
}

std::vector<int> ParticleFinder::membersOf(const GroupSelection& group) const {
  const FaceGroup* named = sheet_.isMesh() ? findGroup(sheet_.mesh->polygons, group.name) : nullptr;
  if (!named) return {};
  std::vector<int> found;
  for (const IndexRun& run : std::span(named->vertices).first(named->isLine ? named->vertices.size() : 0)) {
    for (std::uint32_t vertex = run.first; vertex < run.end; ++vertex)
      found.push_back(particleOf(static_cast<int>(vertex)));
  }
  for (const IndexRun& run : named->faces) {
    for (std::uint32_t face = run.first; face < run.end; ++face) {
      for (const std::uint32_t vertex : sheet_.mesh->polygons.face(face))
        found.push_back(particleOf(static_cast<int>(vertex)));
    }
  }
  return distinctParticles(std::move(found));
}

std::vector<int> ParticleFinder::search(const ParticleSet& set, Places places) {
  const auto inBox = [&](const Boxed<BoxSelection>& box) {
    const glm::dvec3 low = glm::min(box->corner, box->oppositeCorner);
    const glm::dvec3 high = glm::max(box->corner, box->oppositeCorner);
    return particlesWhere(places, [&](glm::dvec3 place) {
      return glm::distance(place, glm::clamp(place, low, high)) <= roundingSlack(sheet_, glm::length(place));
    });
  };
  const auto inBall = [&](const Boxed<BallSelection>& ball) {
    const double radius = ball->radius + roundingSlack(sheet_, glm::length(ball->centre));
    return particlesWhere(places,
                          [&](glm::dvec3 place) { return glm::distance(place, ball->centre) <= radius; });
  };
  const auto onBorder = [&](const BorderSelection&) {
    std::vector<int> ends;
    for (const BorderEdge& edge : borderOf(sheet_)) ends.insert(ends.end(), edge.begin(), edge.end());
    return distinctParticles(std::move(ends));
  };
  return std::visit(Cases{inBox, inBall, onBorder,
                          [&](const VertexSelection& vertices) { return verticesIn(vertices.indices); },
                          [&](const Boxed<GroupSelection>& group) { return membersOf(*group); },
                          [&](const auto& /*cells*/) { return find(set, places); }},
                    set);
}

std::vector<int> ParticleFinder::find(const ParticleSet& set, Places places) {
  std::vector<int> found;
  forEach(
      set, [&](int particle) { found.push_back(particle); }, places);
  return found;
}

std::vector<double> ParticleFinder::gradesOf(const ParticleSet& set, std::span<const int> particles) {
  std::vector<double> grades;
  grades.reserve(particles.size());
  if (const std::optional<Selection> cells = gridSelectionOf(set, sheet_.size)) {
    const IndexRange us = cells->u.within(sheet_.size.x);
    const bool alongU = us.last - us.first >= us.step;
    for (const int particle : particles)
      grades.push_back(alongU ? particle % sheet_.size.x : particle / sheet_.size.x);
  } else if (std::holds_alternative<VertexSelection>(set)) {
    while (grades.size() < particles.size()) grades.push_back(static_cast<double>(grades.size()));
  } else {
    glm::dvec3 low = placeOf(particles.front());
    glm::dvec3 high = low;
    for (const int particle : particles) {
      low = glm::min(low, placeOf(particle));
      high = glm::max(high, placeOf(particle));
    }
    const glm::dvec3 spread = high - low;
    const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
    for (const int particle : particles) grades.push_back(placeOf(particle)[axis]);
  }
  return grades;
}

void ParticleFinder::forEachOffset(const Move& move, const std::function<void(int, glm::dvec3)>& visit) {
  if (!move.lastOffset) return forEach(move.particles, [&](int particle) { visit(particle, move.offset); });
  const std::vector<int> particles = find(move.particles);
  if (particles.empty()) return;
  const std::vector<double> grades = gradesOf(move.particles, particles);
  const auto [first, last] = std::ranges::minmax(grades);
  for (std::size_t i = 0; i < particles.size(); ++i) {
    visit(particles[i], first == last
                            ? move.offset
                            : glm::mix(move.offset, *move.lastOffset, (grades[i] - first) / (last - first)));
  }
}

std::vector<PosedParticle> poseOf(const Sheet& sheet) {
  std::vector<PosedParticle> pose;
  if (sheet.pose) pose = *sheet.pose;
  ParticleFinder finder(sheet);
  // A later line for the same particle takes its place, so that the list is bounded by the sheet.
  std::vector<int> entryOf;
  for (const ParticleEdit& line : sheet.setup) {
    const auto* pos = std::get_if<Pos>(&line);
    if (!pos) continue;
    entryOf.resize(sheet.particleCount(), ParticleFinder::kNone);
    const auto place = [&](int particle) {
      if (entryOf[particle] == ParticleFinder::kNone) {
        entryOf[particle] = static_cast<int>(pose.size());
        pose.emplace_back();
      }
      pose[entryOf[particle]] = {particle, pos->position};
    };
    finder.forEach(pos->particles, place, ParticleFinder::Places::Rest);
  }
  return pose;
}

}  // namespace cloth
