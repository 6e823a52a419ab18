#include "physics/solvers/mesh/chords.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <optional>

#include "core/random.hpp"
#include "physics/constants.hpp"

namespace cloth {
namespace {

float cross2(glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; }

/// From a corner to the next, in the triangle's own axes.
glm::vec2 sideOf(const MeshModel& model, int side) {
  const RestTriangle& rest = model.triangles[side / 3];
  const glm::vec2 gradient = rest.gradients[(side + 2) % 3];
  return glm::vec2(gradient.y, -gradient.x) * (2 * rest.area);
}

/// The components of `vector` along `unit` and to its left.
glm::vec2 seenAlong(glm::vec2 unit, glm::vec2 vector) {
  return {glm::dot(unit, vector), cross2(unit, vector)};
}

/// Lays flat the triangles that a ray crosses, with the ray as the x axis. Of the particles that a straight
/// line through them reaches, between half of `reach` and all of it, this finds the one nearest to the ray.
std::optional<Chord> castChord(const MeshModel& model, int corner, glm::vec2 direction, float reach) {
  const ClothMesh& mesh = *model.mesh;
  const auto particleAt = [&](int side) { return mesh.triangles[side / 3][side % 3]; };
  int exit = sideAfter(corner);
  glm::vec2 right = seenAlong(direction, sideOf(model, corner));
  glm::vec2 left = seenAlong(direction, -sideOf(model, sideAfter(exit)));
  glm::vec2 rightmost = right;
  glm::vec2 leftmost = left;
  std::optional<Chord> best;
  float leastSlope = model.membrane.isWoven ? kChordSlant : 1;
  for (int count = 0; count < kMostTrianglesOfChord; ++count) {
    const int entry = mesh.twinOfSide[exit];
    if (entry == ClothMesh::kNoSide || model.triangles[entry / 3].area == 0) break;
    const glm::vec2 ray = seenAlong(glm::normalize(right - left), glm::normalize(sideOf(model, entry)));
    if (model.membrane.isWoven && std::abs(cross2(ray, direction)) > kChordSlant) break;
    const glm::vec2 apex = right + seenAlong(ray, sideOf(model, sideAfter(entry)));
    const float length = glm::length(apex);
    if (!(length <= reach)) break;
    const float slack = 1e-4F * length * length;
    const bool isInSight = cross2(rightmost, apex) > -slack && cross2(apex, leftmost) > -slack;
    const auto end = particleAt(sideAfter(entry, 2));
    if (isInSight && 2 * length > reach && std::abs(apex.y) <= leastSlope * length &&
        end != particleAt(corner)) {
      leastSlope = std::abs(apex.y) / length + 1e-4F;
      best = Chord{{particleAt(corner), end}, length};
    }
    if (apex.y > 1e-4F * length) {
      left = apex;
      if (cross2(apex, leftmost) > 0) leftmost = apex;
      exit = sideAfter(entry);
    } else {
      right = apex;
      if (cross2(rightmost, apex) > 0) rightmost = apex;
      exit = sideAfter(entry, 2);
    }
  }
  return best;
}

/// No ray runs along the border, which bears the most where cloth hangs by its corners. So these follow it.
void addBorderChords(const MeshModel& model, std::vector<Chord>& chords) {
  const ClothMesh& mesh = *model.mesh;
  const Membrane& membrane = model.membrane;
  const auto endOf = [&](int side, int end) { return mesh.triangles[side / 3][(side + end) % 3]; };
  std::vector<int> borderFrom(mesh.places.size(), ClothMesh::kNoSide);
  for (int side = 0; side < std::ssize(mesh.twinOfSide); ++side) {
    if (mesh.twinOfSide[side] == ClothMesh::kNoSide && model.triangles[side / 3].area > 0)
      borderFrom[endOf(side, 0)] = side;
  }
  for (const int first : borderFrom) {
    if (first == ClothMesh::kNoSide) continue;
    const glm::vec2 heading = glm::abs(sideOf(model, first));
    const int axis = heading.x > heading.y ? kAxisU : kAxisV;
    Chord chord{{endOf(first, 0), endOf(first, 0)}};
    double reach = kShortestReach / 2 * mesh.spacing;
    for (int side = first, count = 0; side != ClothMesh::kNoSide && count < kMostTrianglesOfChord;
         side = borderFrom[chord.ends[1]], ++count) {
      const glm::vec2 along = sideOf(model, side);
      if (membrane.isWoven && std::abs(along[1 - axis]) > kChordSlant * glm::length(along)) break;
      chord.ends[1] = endOf(side, 1);
      chord.length += glm::length(along);
      // Past a seam, a garment's start places say nothing of its shape.
      const double straight = glm::distance(mesh.places[chord.ends[0]], mesh.places[chord.ends[1]]);
      if (mesh.isSewn() && straight > 1.001 * chord.length) break;
      if (chord.length > kLongestReach * mesh.spacing || straight < 0.9 * chord.length) break;
      if (chord.length < reach) continue;
      const double area = model.masses[chord.ends[0]] / membrane.density;
      chord.compliance = static_cast<float>(chord.length * chord.length /
                                            std::max(membrane.stretch[axis] * area / 2, 1e-20));
      chords.push_back(chord);
      reach *= 3;
    }
  }
}

}  // namespace

std::vector<Chord> chordsOf(const MeshModel& model) {
  const ClothMesh& mesh = *model.mesh;
  const Membrane& membrane = model.membrane;
  std::vector<Chord> chords;
  std::vector<std::uint8_t> cornersSeen(mesh.places.size());
  const RandomStream random(0, 0);
  for (int corner = 0; corner < 3 * std::ssize(model.triangles); ++corner) {
    if (model.triangles[corner / 3].area == 0) continue;
    const auto particle = mesh.triangles[corner / 3][corner % 3];
    const glm::vec2 right = glm::normalize(sideOf(model, corner));
    const glm::vec2 left = glm::normalize(-sideOf(model, sideAfter(corner, 2)));
    const glm::vec3 chance = random(corner) * 0.5F + 0.5F;
    const auto cast = [&](glm::vec2 direction, double stiffness, double area) {
      const auto reach = static_cast<float>(mesh.spacing * kShortestReach *
                                            std::pow(kLongestReach / kShortestReach, chance.x));
      std::optional<Chord> chord = castChord(model, corner, direction, reach);
      if (!chord) return;
      chord->compliance =
          static_cast<float>(chord->length * chord->length / std::max(stiffness * area, 1e-20));
      chords.push_back(*chord);
    };
    const double area = model.masses[particle] / membrane.density;
    if (!membrane.isWoven) {
      // Lines in all directions give a sheet half the stiffness that lines in one direction would.
      if ((cornersSeen[particle]++ + particle) % kCornersOfChord == 0)
        cast(glm::normalize(glm::mix(right, left, 0.1F + 0.8F * chance.y)), membrane.stretch.x,
             area * kCornersOfChord / 3);
      continue;
    }
    for (const int axis : {kAxisU, kAxisV}) {
      const glm::vec2 yarn = axis == kAxisU ? glm::vec2(1, 0) : glm::vec2(0, 1);
      if (cross2(right, yarn) > -1e-4F && cross2(yarn, left) > 1e-4F)
        cast(yarn, membrane.stretch[axis], area);
    }
  }
  addBorderChords(model, chords);
  std::ranges::stable_sort(chords, {},
                           [](const Chord& chord) { return std::min(chord.ends[0], chord.ends[1]); });
  return chords;
}

}  // namespace cloth
