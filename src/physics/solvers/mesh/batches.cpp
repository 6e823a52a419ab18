#include "physics/solvers/mesh/batches.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "physics/constants.hpp"
#include "physics/solvers/mesh/chords.hpp"

namespace cloth {
namespace {

void fillStretch(const MeshModel& mesh, int triangle, const Field& inverseMass, StretchBatch& batch,
                 int lane) {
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

  // All three stresses change at once, so each reckons with enough mobility that together they do not
  // overshoot.
  const double mean = (uu + vv) / 2;
  const double least = 1e-6 * mean;
  const double coupling = uv * uv / ((uu + least) * (vv + least));
  const double largest = mean + glm::length(glm::dvec2((uu - vv) / 2, uv));
  const double reckoned = mesh.membrane.isWoven ? (uu + vv) * (kUnderRelaxation + kShearCoupling * coupling)
                                                : std::max(largest, kUnderRelaxation * mean);
  batch.mobility[0][lane] = static_cast<float>(reckoned);
  batch.mobility[1][lane] = static_cast<float>(kUnderRelaxation * (uu + least));
  batch.mobility[2][lane] = static_cast<float>(kUnderRelaxation * (vv + least));
  batch.lag[0][lane] =
      static_cast<float>((1 - kCarriedStress) * (reckoned - (mesh.membrane.isWoven ? mean : mean / 2)));
}

/// For a mean triangle, whose corners each have the mass of two.
double passStiffnessOf(const MeshModel& mesh) {
  double sum = 0;
  for (const RestTriangle& rest : mesh.triangles) {
    double squares = 0;
    for (const glm::vec2 gradient : rest.gradients) squares += glm::dot(gradient, gradient);
    if (rest.area > 0) sum += rest.area / squares;
  }
  return 4 * mesh.membrane.density * (sum / mesh.mesh->area) /
         ((1 - kCarriedStress) * (kUnderRelaxation - 0.5));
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
  if (filled_.empty()) arrange(model);
  if (std::ranges::equal(filled_, model.sheets, {}, {}, &SheetModel::mesh)) return;
  ofTriangles.forEach(4 * std::int64_t{ofTriangles.places()}, [&](const Slab& slab) {
    if (filled_[slab.sheet] != model.sheets[slab.sheet].mesh) fill(slab, model);
  });
  const auto keepsChords = [](const std::shared_ptr<const MeshModel>& before, const SheetModel& sheet) {
    return !sheet.mesh ||
           (before && before->membrane == sheet.mesh->membrane &&
            (before->restLengths == sheet.mesh->restLengths || before->membrane.breakingRatio > 0));
  };
  if (!std::ranges::equal(filled_, model.sheets, keepsChords)) stringChords(model);
  std::ranges::transform(model.sheets, filled_.begin(), &SheetModel::mesh);
}

void Batches::arrange(const Model& model) {
  filled_.resize(model.sheets.size());
  places_.resize(model.sheets.size());
  for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet) {
    if (!model.sheets[sheet].mesh) continue;
    const ClothMesh& mesh = *model.sheets[sheet].mesh->mesh;
    const int first = ofTriangles.places();
    ofTriangles.add(sheet, mesh, mesh.triangles, kTrianglesOfSlab);
    places_[sheet].resize(mesh.triangles.size());
    for (int place = first; place < ofTriangles.places(); ++place) {
      if (ofTriangles.elements[place] != Arrangement::kEmpty)
        places_[sheet][ofTriangles.elements[place]] = place;
    }
  }
  std::ranges::copy_if(model.allRows, std::back_inserter(rows),
                       [&](const Block& block) { return model.sheets[block.sheet].mesh != nullptr; });
  stretch.resize(ofTriangles.batches());
  bend.resize(ofTriangles.batches());
}

// Cloth that can tear has none, because its triangles must know the whole of their load.
void Batches::stringChords(const Model& model) {
  ofChords = {};
  chords.clear();
  passStiffness.assign(model.sheets.size(), 0);
  for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet) {
    const MeshModel* mesh = model.sheets[sheet].mesh.get();
    if (mesh == nullptr || mesh->membrane.breakingRatio > 0) continue;
    passStiffness[sheet] = passStiffnessOf(*mesh);
    const std::vector<Chord> own = chordsOf(*mesh);
    std::vector<Triangle> ends;
    ends.reserve(own.size());
    for (const auto& [both, length, compliance] : own) ends.push_back({both[0], both[1], both[1]});
    const int first = ofChords.places();
    ofChords.add(sheet, *mesh->mesh, ends, kChordsOfSlab);
    chords.resize(ofChords.batches());
    for (int place = first; place < ofChords.places(); ++place) {
      const int lane = place % kWidestVector;
      const bool isEmpty = ofChords.elements[place] == Arrangement::kEmpty;
      const Chord& chord = own[ofChords.elements[isEmpty ? place - lane : place]];
      ChordBatch& batch = chords[place / kWidestVector];
      for (const int end : {0, 1})
        batch.corners[end][lane] =
            recordOffsetOf(mesh->first + static_cast<int>(chord.ends[isEmpty ? 0 : end]));
      batch.squaredLength[0][lane] = chord.length * chord.length;
      batch.compliance[0][lane] = chord.compliance;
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
      const int triangle = ofTriangles.elements[place];
      // An empty lane reads the particles of the first, which are this thread's.
      const std::array<int, 3> slots =
          mesh.slotsOf(triangle == Arrangement::kEmpty ? ofTriangles.elements[place - lane] : triangle);
      for (int corner = 0; corner < 3; ++corner) {
        stretch[batch].corners[corner][lane] = recordOffsetOf(slots[corner]);
        bend[batch].twins[corner][lane] = 4 * place + corner;
      }
      if (triangle == Arrangement::kEmpty) continue;
      fillStretch(mesh, triangle, model.inverseMass, stretch[batch], lane);
      if (!mesh.flexures.empty()) fillBend(mesh.flexures[triangle], places_[slab.sheet], bend[batch], lane);
    }
  }
}

}  // namespace cloth
