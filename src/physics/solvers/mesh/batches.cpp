#include "physics/solvers/mesh/batches.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "physics/tuning.hpp"
#include "physics/solvers/mesh/colouring.hpp"

namespace cloth {
namespace {

void fillStretch(const MeshModel& mesh, int triangle, const Field& inverseMass, StretchBatch& batch, int lane) {
  const RestTriangle& rest = mesh.triangles[triangle];
  if (rest.area == 0) return;
  const std::array<int, 3> slots = mesh.slotsOf(triangle);
  glm::dvec3 mobility(0);
  for (int corner = 0; corner < 3; ++corner) {
    const glm::dvec2 g = rest.gradients[corner];
    mobility += glm::dvec3(g.x * g.x, g.y * g.y, g.x * g.y) * double(inverseMass[slots[corner]]);
  }
  
  const auto [uu, vv, uv] = std::array{mobility.x, mobility.y, mobility.z};
  for (int k = 0; k < 4; ++k) batch.gradients[k][lane] = rest.gradients[1 + k / 2][k % 2];
  batch.perArea[0][lane] = 1 / rest.area;
  if (!(uu + vv > 0)) return;

  // All three stresses change at once, so each reckons with enough mobility that together they do not overshoot.
  const double mean = (uu + vv) / 2;
  const double least = 1e-6 * mean;
  const double coupling = uv * uv / ((uu + least) * (vv + least));
  const double reckoned = mesh.membrane.isWoven ? (uu + vv) * (1 + kShearCoupling * coupling)
                                                : mean + glm::length(glm::dvec2((uu - vv) / 2, uv));
  batch.mobility[0][lane] = static_cast<float>(reckoned);
  batch.mobility[1][lane] = static_cast<float>(uu + least);
  batch.mobility[2][lane] = static_cast<float>(vv + least);
  batch.lag[0][lane] = static_cast<float>(reckoned - (mesh.membrane.isWoven ? mean : mean / 2));
}

void fillBend(const Flexure& flexure, const std::vector<int>& places, BendBatch& batch, int lane) {
  for (int side = 0; side < 3; ++side) {
    batch.twins[side][lane] = 4 * places[flexure.twins[side] / 3] + flexure.twins[side] % 3;
    batch.stiffness[side][lane] = flexure.stiffness[side][side];
    batch.stiffness[3 + side][lane] = flexure.stiffness[side][(side + 1) % 3];
    batch.restFold[side][lane] = flexure.restFold[side];
    batch.share[side][lane] = flexure.share[side];
    batch.compliance[side][lane] = flexure.compliance[side];
  }
  batch.squaredFrequency[0][lane] = flexure.squaredFrequency;
}

}  // namespace

void Batches::update(const Model& model) {
  if (filled_.empty()) {
    filled_.resize(model.sheets.size());
    places_.resize(model.sheets.size());
    for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet) {
      if (model.sheets[sheet].mesh) arrange(sheet, *model.sheets[sheet].mesh->mesh);
    }
    std::ranges::copy_if(model.allRows, std::back_inserter(rows),
                         [&](const Block& block) { return model.sheets[block.sheet].mesh != nullptr; });
    stretch.resize(triangles_.size() / kWidestVector);
    bend.resize(stretch.size());
  }
  if (std::ranges::equal(filled_, model.sheets, {}, {}, &SheetModel::mesh)) return;
  parallelFor(static_cast<int>(slabs.size()), 4 * std::int64_t{triangleCount()}, [&](int index) {
    const Slab& slab = slabs[index];
    if (filled_[slab.sheet] != model.sheets[slab.sheet].mesh) fill(slab, model);
  });
  std::ranges::transform(model.sheets, filled_.begin(), &SheetModel::mesh);
}

void Batches::arrange(int sheet, const ClothMesh& mesh) {
  const int triangles = static_cast<int>(mesh.triangles.size());
  // Neighbouring slabs take turns, so two threads have as many each if the count is a multiple of four.
  const int wanted = divideUp(triangles, kTrianglesOfSlab);
  const int slabCount = wanted > 2 ? roundUp(wanted, 4) : wanted;
  const auto startOf = [&](std::int64_t slab) { return static_cast<int>(slab * triangles / slabCount); };
  const auto ofTriangle = [&](int triangle, const auto& visit) { std::ranges::for_each(mesh.triangles[triangle], visit); };
  const auto ofSlab = [&](int slab, const auto& visit) {
    for (int triangle = startOf(slab); triangle < startOf(slab + 1); ++triangle) ofTriangle(triangle, visit);
  };

  std::vector<std::uint64_t> taken(mesh.places.size());
  const std::vector<std::vector<int>> slabColours = colour(0, slabCount, taken, ofSlab);
  phases.resize(std::max(phases.size(), slabColours.size()));
  for (std::size_t phase = 0; phase < slabColours.size(); ++phase) {
    for (const int slab : slabColours[phase]) phases[phase].push_back(static_cast<int>(slabs.size()) + slab);
  }

  places_[sheet].resize(triangles);
  for (int index = 0; index < slabCount; ++index) {
    Slab& slab = slabs.emplace_back(Slab{sheet, {}});
    for (const std::vector<int>& apart : colour(startOf(index), startOf(index + 1), taken, ofTriangle)) {
      const int begin = triangleCount() / kWidestVector;
      for (const int triangle : apart) {
        places_[sheet][triangle] = triangleCount();
        triangles_.push_back(triangle);
      }
      triangles_.resize(roundUp(triangles_.size(), kWidestVector), -1);
      const int count = triangleCount() / kWidestVector - begin;
      const int runs = divideUp(count, Run::kMostBatches);
      for (int run = 0; run < runs; ++run) slab.runs.push_back({begin + run * count / runs, begin + (run + 1) * count / runs});
    }
  }
}

void Batches::fill(const Slab& slab, const Model& model) {
  const MeshModel& mesh = *model.sheets[slab.sheet].mesh;
  for (int batch = slab.begin(); batch < slab.end(); ++batch) {
    stretch[batch] = {};
    bend[batch] = {};
    for (auto& mobility : stretch[batch].mobility) mobility.fill(1);
    for (int lane = 0; lane < kWidestVector; ++lane) {
      const int place = batch * kWidestVector + lane;
      const int triangle = triangles_[place];
      // An empty lane reads the particles of the first, which are this thread's.
      const std::array<int, 3> slots = mesh.slotsOf(triangle < 0 ? triangles_[place - lane] : triangle);
      for (int corner = 0; corner < 3; ++corner) {
        stretch[batch].slots[corner][lane] = slots[corner];
        bend[batch].twins[corner][lane] = 4 * place + corner;
      }
      if (triangle < 0) continue;
      fillStretch(mesh, triangle, model.inverseMass, stretch[batch], lane);
      if (!mesh.flexures.empty()) fillBend(mesh.flexures[triangle], places_[slab.sheet], bend[batch], lane);
    }
  }
}

}  // namespace cloth
