// A step is cut into one or a few intervals. Each begins with a search along the paths that are foreseen for
// it, which lists the contacts that its substeps solve. Each ends with the fail-safe, along the paths that
// were taken.
#include "physics/collision/collision.hpp"

#include "physics/collision/broadphase/crowding.hpp"
#include "physics/collision/response/contact_impulses.hpp"
#include "physics/collision/response/contact_list.hpp"
#include "physics/collision/response/fail_safe.hpp"

namespace cloth {

struct CollisionMemory {
  CarriedContacts carried;
  NeighbourList neighbours;
  double horizon = 1;  ///< the share of a step that the next interval may take
  bool mayBeTangled = true;
  std::optional<std::size_t> mostCrossings;  ///< that may be untangled before the next regular inspection
  std::size_t obstacles = 0;

  std::size_t bytes() const { return sizeof(CollisionMemory) + carried.bytes() + neighbours.bytes(); }
  void archive(Archive& archive) {
    archive(carried, neighbours, horizon, mayBeTangled, mostCrossings, obstacles);
  }
};

namespace {

/// Sums of substeps that differ by less are the same.
constexpr double kSpanSlack = 1e-6;

}  // namespace

class Collision::Parts {
 public:
  bool beginStep(const Scene& scene, const Model& model, State& state, ContactImpulses* impulses) {
    impulses_ = impulses;
    scene_ = &scene;
    model_ = &model;
    state_ = &state;
    isOvercrowded_ = false;
    obstacles_.beginStep(scene, state);
    if (!scene.world.selfCollision && obstacles_.empty()) {
      if (state.memory.find<CollisionMemory>() != nullptr) state.memory.get<CollisionMemory>() = {};
      return false;
    }
    memory_ = &state.memory.get<CollisionMemory>();
    if (state.step % kStepsBetweenInspections == 0) {
      memory_->mayBeTangled = true;
      memory_->mostCrossings.reset();
    }
    memory_->mayBeTangled |=
        std::exchange(memory_->obstacles, scene.obstacles.size()) != scene.obstacles.size();
    cloth_.update(scene, state);
    interval_.reset();
    lastVelocity_ = state.velocity;
    return true;
  }

  void resolve(const CollisionSubstep& substep) {
    if (isOvercrowded_) return;
    try {
      correct(substep);
    } catch (const Overcrowded&) {
      isOvercrowded_ = true;
    }
  }

  bool isOvercrowded() const { return isOvercrowded_; }
  std::span<const int> tangledSlots() const { return tangles_.points(); }

  std::span<const int> obstaclesIn(const Bounds& region) {
    obstacles_.findNear(region, nearObstacles_);
    return nearObstacles_;
  }

  bool hasContacts() const {
    const auto* memory = state_->memory.find<CollisionMemory>();
    return memory != nullptr && !memory->carried.empty();
  }

 private:
  struct Interval {
    StepSpan span;  ///< as foreseen
    std::uint64_t topology = 0;
    double turn = 0;  ///< of the corners of the obstacles that are near, over the whole step
  };

  float secondsOf(StepSpan span) const {
    return static_cast<float>((span.end - span.begin) * scene_->world.timeStep);
  }

  Search searchOver(Paths& paths, Search::Goal goal, StepSpan span) {
    const World& world = scene_->world;
    const float seconds = secondsOf(span);
    return {cloth_,
            obstacles_,
            paths,
            world.selfCollision,
            static_cast<float>(world.friction),
            goal,
            span,
            seconds,
            static_cast<float>(glm::length(world.gravity)) * seconds * seconds / 2,
            goal == Search::Goal::Contacts ? kPadding * cloth_.finest().spacing : 0};
  }

  /// What is left of the step, in equal parts that are no longer than the horizon and no shorter than a
  /// substep.
  StepSpan nextSpan(StepSpan substep) const {
    const double left = 1 - substep.begin;
    const double length = substep.end - substep.begin;
    const double parts = std::ceil(left / memory_->horizon - kSpanSlack);
    const double end = substep.begin + length * std::max(std::round(left / parts / length), 1.0);
    return {substep.begin, parts <= 1 || end > 1 - kSpanSlack ? 1 : end};
  }

  void correct(const CollisionSubstep& substep) {
    const ClothMotion motion{model_->inverseMass,  state_->position,
                             substep.displacement, state_->velocity,
                             substep.seconds,      impulses_ != nullptr ? &impulses_->gained : nullptr};
    const Search search = searchOver(substepPaths_, Search::Goal::Contacts, {substep.begin, substep.end});
    const bool isFirst = !interval_;
    if (isFirst) beginInterval(motion, search.span);
    bool hasStrayed = false;
    if (!contacts_.empty()) {
      if (isFirst) substepPaths_.fit(state_->slots());
      loadPaths(motion, contacts_.blocks(), substepPaths_);
      if (isFirst) contacts_.begin(search, memory_->carried);
      contacts_.solve(search, secondsOf({interval_->span.begin, substep.begin}),
                      isFirst ? substep.seconds : lastSeconds_);
      hasStrayed = strays(substep.end);
      storePaths(motion, contacts_.blocks(), scene_->world.movement != Movement::Fast, substepPaths_);
      for (const Easing& easing : contacts_.easings())
        motion.addVelocity(easing.particle, toVec3(easing.moved) / -substep.seconds);
    }
    lastSeconds_ = substep.seconds;

    // Contacts with faces that have torn would hold on.
    const bool hasTorn = !contacts_.empty() && state_->topology != interval_->topology;
    const bool isLast = substep.end + (substep.end - substep.begin) / 2 > interval_->span.end &&
                        (interval_->span.end < 1 || substep.end > 1 - kSpanSlack);
    if (hasStrayed || hasTorn || isLast) endInterval(motion, substep.end, hasStrayed);
  }

  /// Shorter paths come near fewer others, so a search that is overcrowded gets a second try.
  void beginInterval(const ClothMotion& motion, StepSpan substep) {
    try {
      searchAhead(motion, substep);
    } catch (const Overcrowded&) {
      if (interval_->span.end < substep.end + kSpanSlack) throw;
      memory_->horizon = substep.end - substep.begin;
      memory_->neighbours = {};  // it was left half renewed
      searchAhead(motion, substep);
    }
  }

  /// A tangle is excused from contact, so a load can widen it faster than it is undone. It then waits.
  void inspectTangles(const ClothMotion& motion, double now) {
    foreseePaths(motion, {lastVelocity_, 0, Bounds::kFar}, cloth_.blocks(), intervalPaths_);
    std::optional<std::size_t>& most = memory_->mostCrossings;
    const std::size_t crossings =
        tangles_.inspect(searchOver(intervalPaths_, Search::Goal::Tangles, {now, now}), broadphase_,
                         narrowphase_, most.value_or(std::numeric_limits<std::size_t>::max()));
    if (!most && crossings > 0)
      most = static_cast<std::size_t>(kTangleGrowth * static_cast<double>(crossings)) + kSpareCrossings;
  }

  void searchAhead(const ClothMotion& motion, StepSpan substep) {
    cloth_.updateCells(*state_);
    intervalPaths_.fit(state_->slots());
    interval_ = {nextSpan(substep), state_->topology};

    tangles_.clear();
    if (memory_->mayBeTangled) inspectTangles(motion, substep.begin);
    const Search search = searchOver(intervalPaths_, Search::Goal::Contacts, interval_->span);
    // The substep's own proposal runs into whatever the cloth presses on, so it counts only where it swerves
    // far from the last velocity, or is most of the interval.
    const float slack = kPressedSwerve * cloth_.finest().spacing * (1 - motion.seconds / search.seconds);
    foreseePaths(motion, {lastVelocity_, search.seconds, slack}, cloth_.blocks(), intervalPaths_);
    suspects_.resize(state_->slots());
    contacts_.find(search, broadphase_, narrowphase_, memory_->neighbours, tangles_, suspects_);
    for (const ClusterRef& ref : broadphase_.involved()) {
      if (ref.collider != kNoCollider)
        interval_->turn = std::max(interval_->turn, obstacles_[ref.collider].turnOfCorners());
    }
    memory_->mayBeTangled = !tangles_.empty();
  }

  /// Whether the particles in contact have gone so far from their foreseen paths that the list is out of
  /// date.
  bool strays(double now) const {
    const StepSpan span = interval_->span;
    const auto share = static_cast<float>((now - span.begin) / (span.end - span.begin));
    int count = 0;
    for (const int first : contacts_.blocks()) {
      const float far = kStrayDistance * cloth_.clearancesAt(first).spacing;
      // One particle in four is enough to tell.
      for (int slot = first + 1; slot < first + kPathBlock; slot += 4) {
        const Path& foreseen = intervalPaths_[slot];
        const Float4 off =
            substepPaths_[slot].start - foreseen.start + substepPaths_[slot].moved - foreseen.moved * share;
        count += 4 * int{dot3(off, off) > far * far};
      }
    }
    return static_cast<float>(count) > kMostStrays * static_cast<float>(model_->particles);
  }

  void endInterval(const ClothMotion& motion, double now, bool hasStrayed) {
    const Interval foreseen = *std::exchange(interval_, std::nullopt);
    const StepSpan span{foreseen.span.begin, now};
    contacts_.end(memory_->carried, motion.seconds);
    if (impulses_ != nullptr) {
      impulses_->add(contacts_.solved(), motion, secondsOf(span));
      // What has bounced off by now is in no contact.
      for (const int number : contacts_.slidingColliders()) impulses_->onObstacles.try_emplace(number, 0.0);
    }

    cloth_.updateCells(*state_);
    endPaths(motion, cloth_.blocks(), intervalPaths_, cloth_.finest().foresight(), suspects_);
    if (std::abs(now - foreseen.span.end) > kSpanSlack || state_->topology != foreseen.topology)
      std::ranges::fill(suspects_, 1);
    const Search search = searchOver(intervalPaths_, Search::Goal::Crossings, span);
    if (!failSafe_.run(search, broadphase_, narrowphase_, tangles_, suspects_)) {
      memory_->mayBeTangled = true;
    }
    memory_->neighbours.addDrift(broadphase_);
    for (const FailSafe::Correction& correction : failSafe_.corrections()) {
      motion.displacement.add(correction.particle, toVec3(correction.change));
      motion.addVelocity(correction.particle, toVec3(correction.change) / search.seconds);
    }

    if (now < 1 - kSpanSlack) lastVelocity_ = motion.velocity;

    const double length = span.end - span.begin;
    const bool missedMuch = static_cast<float>(failSafe_.corrections().size()) >
                            kMostStrays * static_cast<float>(model_->particles);
    const double horizon = missedMuch ? length / 2 : hasStrayed ? length : kIntervalGrowth * memory_->horizon;
    memory_->horizon = std::min({horizon, kMostTurn / foreseen.turn, 1.0});
  }

  const Scene* scene_ = nullptr;
  const Model* model_ = nullptr;
  State* state_ = nullptr;
  CollisionMemory* memory_ = nullptr;
  ContactImpulses* impulses_ = nullptr;

  ClothCollider cloth_;
  ColliderSet obstacles_;
  Broadphase broadphase_;
  Narrowphase narrowphase_;
  Tangles tangles_;
  ContactList contacts_;
  FailSafe failSafe_;

  std::optional<Interval> interval_;
  std::vector<std::uint8_t> suspects_;  ///< by slot, for the fail-safe
  Paths intervalPaths_;
  Paths substepPaths_;
  Field3 lastVelocity_;  ///< with which the next interval starts
  float lastSeconds_ = 0;
  bool isOvercrowded_ = false;
  std::vector<int> nearObstacles_;
};

Collision::Collision() : parts_(std::make_unique<Parts>()) {}
Collision::~Collision() = default;

bool Collision::beginStep(const Scene& scene, const Model& model, State& state, ContactImpulses* impulses) {
  return parts_->beginStep(scene, model, state, impulses);
}

void Collision::resolve(const CollisionSubstep& substep) { parts_->resolve(substep); }
std::span<const int> Collision::obstaclesIn(const Bounds& region) { return parts_->obstaclesIn(region); }
bool Collision::isOvercrowded() const { return parts_->isOvercrowded(); }
std::span<const int> Collision::tangledSlots() const { return parts_->tangledSlots(); }
bool Collision::hasContacts() const { return parts_->hasContacts(); }

}  // namespace cloth
