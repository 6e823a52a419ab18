#include "physics/model/mesh_model.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "core/parallel_runs.hpp"
#include "physics/constants.hpp"
#include "physics/model/model.hpp"

namespace cloth {
namespace {

/// Calls body(triangle) for all, in parallel.
template <typename Body>
void forEachTriangle(const ClothMesh& mesh, const Body& body) {
  parallelForRuns(mesh.triangles.size(), kTrianglesOfSlab, 4, [&](int first, int end) {
    for (int triangle = first; triangle < end; ++triangle) body(triangle);
  });
}

RestTriangle restTriangleOf(const ClothMesh& mesh, int triangle) {
  const glm::dvec3 normal = mesh.restArea(triangle);
  const glm::dvec3 grain =
      mesh.grain.empty() ? mesh.restSide(3 * triangle) : glm::dvec3(mesh.grain[triangle]);
  const glm::dvec3 v = glm::normalize(glm::cross(normal, grain));
  const glm::dvec3 u = glm::normalize(glm::cross(v, normal));
  RestTriangle rest{.area = static_cast<float>(glm::length(normal) / 2)};
  for (int corner = 0; corner < 3; ++corner) {
    const glm::dvec3 gradient =
        glm::cross(normal, mesh.restSide(3 * triangle + (corner + 1) % 3)) / glm::dot(normal, normal);
    rest.gradients[corner] = {glm::dot(gradient, u), glm::dot(gradient, v)};
  }
  return rest;
}

/// The gradient of the opposite corner, which stands square on the side.
glm::dvec2 acrossSide(const RestTriangle& rest, int side) { return rest.gradients[(side + 2) % 3]; }

/// A side that is not hinged turns freely, and so is eliminated.
glm::dmat3 turnStiffness(const RestTriangle& rest, glm::dvec2 bend, const std::array<bool, 3>& isHinged) {
  glm::dmat3 stiffness;
  for (int i = 0; i < 3; ++i) {
    for (int j = 0; j < 3; ++j) {
      const glm::dvec2 a = acrossSide(rest, i);
      const glm::dvec2 b = acrossSide(rest, j);
      const double weighted = glm::dot(a * glm::sqrt(bend), b);
      stiffness[i][j] = 4 * rest.area * weighted * weighted / (glm::length(a) * glm::length(b));
    }
  }
  const double negligible = 1e-9 * (stiffness[0][0] + stiffness[1][1] + stiffness[2][2]);
  for (int side = 0; side < 3; ++side) {
    if (isHinged[side]) continue;
    const glm::dvec3 column = stiffness[side];
    if (column[side] > negligible) stiffness -= glm::outerProduct(column, column) / column[side];
    for (int other = 0; other < 3; ++other) stiffness[side][other] = stiffness[other][side] = 0;
  }
  return stiffness;
}

class FlexureBuilder {
 public:
  FlexureBuilder(MeshModel& model, const State& state)
      : model_(model), mesh_(*model.mesh), inverseMasses_(model.masses.size()) {
    std::ranges::transform(model.masses, inverseMasses_.begin(), [](float mass) { return 1 / mass; });
    const int end = model.first + static_cast<int>(model.masses.size());
    for (auto pin = state.pins.lower_bound(model.first); pin != state.pins.lower_bound(end); ++pin)
      inverseMasses_[pin->first - model.first] = 0;
  }

  void build() {
    model_.flexures.resize(model_.triangles.size());
    forEachTriangle(mesh_, [&](int triangle) { findStiffness(triangle); });
    forEachTriangle(mesh_, [&](int triangle) { hinge(triangle); });
    boundFrequencies();
  }

 private:
  /// Three pins make a clamp, which does not bend.
  bool isClamped(int triangle) const {
    return std::ranges::all_of(mesh_.triangles[triangle],
                               [&](auto corner) { return inverseMasses_[corner] == 0; });
  }

  void findStiffness(int triangle) {
    Flexure& flexure = model_.flexures[triangle];
    const RestTriangle& rest = model_.triangles[triangle];
    std::array<bool, 3> isHinged{};
    for (int side = 0; side < 3; ++side) {
      const int twin = mesh_.twinOfSide[3 * triangle + side];
      isHinged[side] = rest.area > 0 && twin != ClothMesh::kNoSide && model_.triangles[twin / 3].area > 0;
      flexure.twins[side] = isHinged[side] ? twin : 3 * triangle + side;
    }
    if (rest.area > 0 && !isClamped(triangle))
      flexure.stiffness = turnStiffness(rest, model_.membrane.bend, isHinged);
  }

  /// How much a fold changes for each corner's move out of the triangle's plane.
  glm::dvec3 leverage(int side) const {
    const RestTriangle& rest = model_.triangles[side / 3];
    const glm::dvec2 inwards = glm::normalize(acrossSide(rest, side % 3));
    const auto of = [&](int offset) {
      return glm::dot(inwards, glm::dvec2(rest.gradients[(side + offset) % 3]));
    };
    return {of(0), of(1), of(2)};
  }

  /// A stiffness for one turn by itself, such that the three together are no softer than the triangle.
  double boundOfTurn(int side) const {
    const glm::mat3& stiffness = model_.flexures[side / 3].stiffness;
    const glm::vec3 row = stiffness[side % 3];
    double sum = 0;
    for (int other = 0; other < 3; ++other) {
      if (row[side % 3] > 0 && stiffness[other][other] > 0)
        sum += std::abs(row[other]) * std::sqrt(row[side % 3] / stiffness[other][other]);
    }
    return sum;
  }

  void hinge(int triangle) {
    Flexure& flexure = model_.flexures[triangle];
    for (int side = 0; side < 3; ++side) {
      const int twin = flexure.twins[side];
      const float own = flexure.stiffness[side][side];
      const float other = model_.flexures[twin / 3].stiffness[twin % 3][twin % 3];
      if (twin == 3 * triangle + side || !(own + other > 0)) continue;
      const bool meetsClamp = isClamped(triangle) || isClamped(twin / 3);
      flexure.share[side] = (meetsClamp ? own : other) / (own + other);
      if (!meetsClamp)
        flexure.compliance[side] =
            static_cast<float>(1 / (boundOfTurn(3 * triangle + side) + boundOfTurn(twin)));
      if (!model_.membrane.restsFlat) {
        flexure.restFold[side] = static_cast<float>(foldBetween(glm::normalize(mesh_.restArea(triangle)),
                                                                glm::normalize(mesh_.restArea(twin / 3)),
                                                                mesh_.restSide(3 * triangle + side)));
      }
    }
  }

  /// A triangle's three corners and those beyond its sides, with what it adds to their squared frequencies.
  struct Loads {
    std::array<std::uint32_t, 6> particles{};
    std::array<float, 6> ofParticle{};
    float total = 0;
  };

  Loads loadsOf(int triangle) const {
    const Flexure& flexure = model_.flexures[triangle];
    Loads loads;
    for (int side = 0; side < 3; ++side) {
      loads.particles[side] = mesh_.triangles[triangle][side];
      loads.particles[3 + side] = mesh_.triangles[flexure.twins[side] / 3][(flexure.twins[side] + 2) % 3];
    }
    for (int side = 0; side < 3; ++side) {
      if (flexure.share[side] == 0) continue;
      const glm::dvec3 own = leverage(3 * triangle + side);
      const glm::dvec3 other = leverage(flexure.twins[side]);
      const std::array<int, 4> places{side, (side + 1) % 3, (side + 2) % 3, 3 + side};
      glm::dvec4 levers = glm::abs(glm::dvec4(own[0] + other[1], own[1] + other[0], own[2], other[2]));
      for (int k = 0; k < 4; ++k) levers[k] *= std::sqrt(inverseMasses_[loads.particles[places[k]]]);
      const double sum = levers.x + levers.y + levers.z + levers.w;
      const double scale = boundOfTurn(3 * triangle + side) * flexure.share[side] * flexure.share[side] * sum;
      for (int k = 0; k < 4; ++k) loads.ofParticle[places[k]] += static_cast<float>(scale * levers[k]);
      loads.total += static_cast<float>(scale * sum);
    }
    return loads;
  }

  // Gershgorin's bound, shared out so that it holds whichever triangles are softened to a lower frequency,
  // and so that a sliver does not have its neighbours softened with it.
  void boundFrequencies() {
    std::vector<Loads> loads(model_.flexures.size());
    forEachTriangle(mesh_, [&](int triangle) { loads[triangle] = loadsOf(triangle); });
    std::vector<float> crowding(inverseMasses_.size());
    for (const auto& [particles, ofParticle, total] : loads) {
      for (int k = 0; k < 6 && total > 0; ++k) crowding[particles[k]] += ofParticle[k] / total;
    }
    forEachTriangle(mesh_, [&](int triangle) {
      float most = 0;
      for (const auto particle : loads[triangle].particles) most = std::max(most, crowding[particle]);
      model_.flexures[triangle].squaredFrequency = kTrueShareOfBound * most * loads[triangle].total;
    });
  }

  MeshModel& model_;
  const ClothMesh& mesh_;
  std::vector<float> inverseMasses_;
};

template <typename ValueOf>
MeshModel::Spread boundsOver(const std::vector<RestTriangle>& triangles, const ValueOf& valueOf) {
  std::vector<std::pair<float, float>> valuesAndAreas;
  double spared = 0;
  for (int triangle = 0; triangle < std::ssize(triangles); ++triangle) {
    valuesAndAreas.emplace_back(valueOf(triangle), triangles[triangle].area);
    spared += (1 - kSoundShare) * triangles[triangle].area;
  }
  std::make_heap(valuesAndAreas.begin(), valuesAndAreas.end());
  const double highest = valuesAndAreas.front().first;
  for (auto end = valuesAndAreas.end(); spared > valuesAndAreas.front().second; --end) {
    spared -= valuesAndAreas.front().second;
    std::pop_heap(valuesAndAreas.begin(), end);
  }
  const double sound = valuesAndAreas.front().first;
  return {sound, std::min(highest, kSliverFactor * sound)};
}

void evenOutMasses(const ClothMesh& mesh, std::vector<float>& masses) {
  for (int sweep = 0; sweep < kMassSweeps; ++sweep) {
    for (auto [light, heavy] : mesh.edges) {
      if (masses[light] > masses[heavy]) std::swap(light, heavy);
      const float lacking =
          std::max(kLightestShare * masses[heavy] - masses[light], 0.0F) / (1 + kLightestShare);
      masses[light] += lacking;
      masses[heavy] -= lacking;
    }
  }
}

}  // namespace

double RestTriangle::sharpness() const {
  glm::dvec3 sum(0);
  for (const glm::dvec2 g : gradients) sum += glm::dvec3(g.x * g.x, g.y * g.y, g.x * g.y);
  return (sum.x + sum.y) / 2 + glm::length(glm::dvec2((sum.x - sum.y) / 2, sum.z));
}

double foldBetween(glm::dvec3 own, glm::dvec3 other, glm::dvec3 side) {
  return std::atan2(glm::dot(glm::cross(own, other), side), glm::dot(own, other) * glm::length(side));
}

Membrane membraneOf(const Sheet& sheet, const ClothMesh& mesh) {
  const Mechanics& mechanics = sheet.mechanics;
  const auto alikeUnlessWoven = [&](double u, double v) {
    return mesh.grain.empty() ? glm::dvec2((u + v) / 2) : glm::dvec2(u, v);
  };
  // A spring between neighbours on a square grid is as stiff as the sheet.
  const auto stretchAlong = [&](int axis) {
    return mechanics.nearOn ? mechanics.stretch[axis].value_or(mechanics.nearSprings[axis].stiffness) : 0;
  };
  Membrane membrane{.isWoven = !mesh.grain.empty()};
  membrane.stretch = alikeUnlessWoven(stretchAlong(kAxisU), stretchAlong(kAxisV));
  membrane.shear = mechanics.crossOn ? mechanics.shear.value_or(0) : 0;
  membrane.bend = alikeUnlessWoven(mechanics.bend[kAxisU], mechanics.bend[kAxisV]);
  membrane.density = mechanics.density.value_or(mechanics.mass * double(mesh.places.size()) / mesh.area);
  membrane.compression =
      glm::min(membrane.stretch, membrane.density * kCompressionWaveSpeed * kCompressionWaveSpeed +
                                     membrane.bend * (kCompressionOfBend / (mesh.spacing * mesh.spacing)));
  membrane.crush = glm::min(membrane.stretch, kCrushStiffening * membrane.compression);
  membrane.dampingTime = mechanics.damping;
  membrane.limit = mechanics.limit;
  membrane.breakingRatio = reachableBreakingRatio(sheet, kAxisU);
  membrane.restsFlat = mechanics.restsFlat;
  return membrane;
}

MeshModel meshModelOf(const Membrane& membrane, const State& state, int sheet) {
  const MeshState& now = state.meshes[sheet];
  const ClothMesh& mesh = *now.mesh;
  MeshModel model;
  model.mesh = now.mesh;
  model.first = state.grids[sheet].first;
  model.membrane = membrane;
  model.triangles.resize(mesh.triangles.size());
  forEachTriangle(mesh, [&](int triangle) { model.triangles[triangle] = restTriangleOf(mesh, triangle); });

  model.masses.resize(mesh.places.size());
  model.restLengths.resize(mesh.edges.size());
  for (int triangle = 0; triangle < std::ssize(mesh.triangles); ++triangle) {
    RestTriangle& rest = model.triangles[triangle];
    for (const auto corner : mesh.triangles[triangle])
      model.masses[corner] += static_cast<float>(membrane.density * rest.area / 3);
    if (!now.hasTriangle(triangle)) {
      model.tornArea += std::exchange(rest, {}).area;
      continue;
    }
    for (int side = 0; side < 3; ++side) {
      model.restLengths[mesh.edgeOfSide[3 * triangle + side]] =
          static_cast<float>(glm::length(mesh.restSide(3 * triangle + side)));
    }
    if (now.letOut.empty()) continue;
    for (glm::vec2& gradient : rest.gradients) gradient /= now.letOut[triangle];
    rest.area *= now.letOut[triangle].x * now.letOut[triangle].y;
    for (int side = 0; side < 3; ++side)
      model.restLengths[mesh.edgeOfSide[3 * triangle + side]] =
          2 * rest.area * glm::length(rest.gradients[(side + 2) % 3]);
  }
  evenOutMasses(mesh, model.masses);
  model.sharpness =
      boundsOver(model.triangles, [&](int triangle) { return model.triangles[triangle].sharpness(); });
  if (membrane.bend == glm::dvec2(0)) return model;
  FlexureBuilder(model, state).build();
  model.squaredFrequency =
      boundsOver(model.triangles, [&](int triangle) { return model.flexures[triangle].squaredFrequency; });
  return model;
}

}  // namespace cloth
