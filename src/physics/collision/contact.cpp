#include "physics/collision/contact.hpp"

#include "physics/collision/hull_cache.hpp"
#include "physics/collision/impact_zones.hpp"
#include "physics/collision/pair_search.hpp"
#include "physics/collision/solid_contact.hpp"
#include "physics/collision/touch_solver.hpp"

namespace cloth {
namespace {

// Crossings get this many rounds of pushes before their particles are made to move as one.
constexpr int kRoundsOfPushes = 4;

}  // namespace

struct Contact::Parts {
  const Scene* scene = nullptr;
  /// That for which the tiles and pairs stand; none at the start of a step.
  std::optional<std::uint64_t> topology;
  HullCache hulls;
  std::vector<Collider> colliders;
  bool hasPairs = false;  ///< there is more to do than to keep particles off planes
  Tiles tiles;
  std::vector<ParticlePath> paths;
  SolidContact solids;
  PairSearch pairs;
  TouchSolver solver;
  ImpactZones zones;

  void search(PairSearch::Cause cause, const ClothMotion& cloth) {
    tiles.measureCorrected(cloth);
    pairs.update(cause, cloth, tiles, colliders);
    tiles.forgetCorrections();
  }

  /// Corrections may lead into solids, and towards parts that were not near before.
  void followCorrections(const ClothMotion& cloth) {
    if (!tiles.hasDriftedFar() && zones.empty() && pairs.isComplete()) return;
    tiles.measureCorrected(cloth);
    solids.resolveCorrected(cloth, colliders, tiles);
    zones.tieToSolids(solids, tiles);
    zones.apply(cloth, tiles);
    search(PairSearch::Cause::Corrections, cloth);
  }

  /// What contact has undone of the proposed motion does not wear out the lists.
  void finishSubstep(const ClothMotion& cloth) {
    if (!pairs.empty() && !tiles.corrected().empty()) {
      tiles.measureCorrected(cloth);
      pairs.addTravel(PairSearch::Cause::Corrections, tiles);
    }
    tiles.forgetCorrections();
    solids.stopInwardMotion(cloth, tiles);
  }

  /// Ends, as zones can grow only so often.
  void preventCrossings(const ClothMotion& cloth) {
    zones.clear();
    for (int round = 0;; ++round) {
      followCorrections(cloth);
      const std::span<const TouchGroup> crossings = pairs.crossing(cloth, tiles);
      if (crossings.empty()) return;
      if (round < kRoundsOfPushes) {
        solver.solve(cloth, crossings, solids, tiles);
      } else if (zones.absorb(crossings)) {
        zones.apply(cloth, tiles);
      } else {
        return;
      }
    }
  }
};

Contact::Contact() : parts_(std::make_unique<Parts>()) {}
Contact::~Contact() = default;

bool Contact::beginStep(const Scene& scene, std::span<const ObstaclePose> from, const ContactCloth& cloth) {
  Parts& parts = *parts_;
  parts.scene = &scene;
  parts.topology.reset();
  parts.hulls.update(scene);
  parts.colliders.clear();
  for (std::size_t index = 0; index < scene.obstacles.size(); ++index) {
    if (scene.obstacles[index].removed) continue;
    parts.colliders.emplace_back(scene.obstacles[index], parts.hulls[index], from[index], scene.world,
                                 cloth.origin);
  }
  parts.hasPairs = scene.world.selfCollision || std::ranges::any_of(parts.colliders, &Collider::hull);
  return scene.world.selfCollision || !parts.colliders.empty();
}

void Contact::resolve(const ContactCloth& cloth, const ContactSubstep& substep) {
  Parts& parts = *parts_;
  if (parts.topology != cloth.topology) {
    parts.topology = cloth.topology;
    parts.tiles.lay(*parts.scene, cloth);
    parts.pairs.restart(parts.scene->world);
  }
  for (Collider& collider : parts.colliders) collider.setSubstep(substep.begin, substep.end);
  const ClothMotion motion{cloth.links,      cloth.inverseMass, cloth.position, substep.displacement,
                           substep.velocity, substep.seconds,   parts.paths};

  parts.tiles.measureAll(motion);
  parts.solids.resolve(motion, parts.colliders, parts.tiles);
  if (parts.hasPairs) {
    parts.search(PairSearch::Cause::Substep, motion);
    parts.solver.solve(motion, parts.pairs.touching(motion, parts.tiles), parts.solids, parts.tiles);
    parts.preventCrossings(motion);
  }
  parts.finishSubstep(motion);
}

}  // namespace cloth
