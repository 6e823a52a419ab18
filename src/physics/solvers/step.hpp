// One step in progress: what an integrator may read, and the one way in which it moves the cloth.
#pragma once

#include "physics/collision/collision.hpp"
#include "physics/constraints/limit.hpp"
#include "physics/forces/forces.hpp"
#include "physics/model/mesh_edges.hpp"
#include "physics/solvers/blow_up.hpp"
#include "physics/solvers/force_gauge.hpp"
#include "physics/solvers/step_report.hpp"

namespace cloth {

/// What a substep does to the cloth.
struct Motion {
  Field3 displacement;
  Field3 velocity;  ///< at its end

  void fit(int slots) {
    displacement.fit(slots);
    velocity.fit(slots);
  }
};

/// What steps derive from the scene and the state. It is reused, but never affects a result.
struct Workspace {
  Model model;
  Surroundings surroundings;
  MeshLoads meshLoads;
  Limiter limiter;
  Collision collision;
  std::unique_ptr<ForceGauge> gauge;  ///< null unless forces are measured
};

/// What a solver knows of the stresses. Only what they account for tears the cloth.
struct KnownStrain {
  const ElasticStrain* ofLinks = nullptr;
  std::vector<TriangleId> overloaded;  ///< the only triangles that may tear
};

class Step {
 public:
  /// Draws the wind, and sets pins and obstacles on their way.
  Step(const Scene& scene, State& state, Workspace& workspace, StepReport& report);

  const World& world;
  const Model& model;
  const Surroundings& surroundings;
  State& state;
  StepReport& report;

  Phase phase() const { return {state.position, state.velocity}; }
  /// That at which the next substep begins.
  double time() const { return state.time + elapsed_; }
  bool canTouch() const { return canTouch_; }
  /// Whether the cloth touches something, or there is an obstacle for it to hit.
  bool expectsContact() const {
    return canTouch_ && (!scene_.obstacles.empty() || workspace_.collision.hasContacts());
  }
  const Scene& scene() const { return scene_; }
  ForceContext forceContext() const { return {model, surroundings, state.links, workspace_.meshLoads}; }
  /// Evaluates the forces at `at`, for a method that steps by `explicitStep`, or by 0 if it is stable in any
  /// air.
  void evaluate(Phase at, float explicitStep, std::span<const Update> updates);
  void evaluate(Phase at, float explicitStep, std::initializer_list<Update> updates) {
    evaluate(at, explicitStep, std::span(updates.begin(), updates.size()));
  }

  /// Ends a substep of `seconds`: `Limit`, seams, contact, the move itself, and tearing. Uses up `motion`.
  void commit(Motion& motion, double seconds);
  /// The first of those, for an integrator that limits its links itself.
  Limiter& limiter() const { return workspace_.limiter; }
  /// The others, with the velocity at the substep's end already in the state. Cloth tears by its true shape
  /// unless a strain is known.
  void finishSubstep(Field3& displacement, double seconds, const KnownStrain* strain = nullptr);

  /// Null unless there are pins whose forces are measured.
  ForceGauge* pinGauge() { return state.pins.empty() ? nullptr : workspace_.gauge.get(); }

  /// Puts pins, obstacles and the clock exactly where the step ends. False if the cloth blew up.
  bool finish();

 private:
  void tear(const KnownStrain* strain);

  const Scene& scene_;
  Workspace& workspace_;
  std::optional<BlowUpCheck> blowUpCheck_;
  bool canTouch_ = false;
  double elapsed_ = 0;
};

/// In the coming step, by its velocity, its spin or its playback.
bool anyObstacleMoves(const Scene& scene, const State& state);

/// Moves the origin to the cloth if the cloth has gone far from it.
void followCloth(const Model& model, State& state);

}  // namespace cloth
