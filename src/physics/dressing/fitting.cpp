#include "physics/dressing/fitting.hpp"

#include <cmath>

#include "physics/model/dressing_schedule.hpp"
#include "physics/model/field_math.hpp"
#include "scene/shape/shaped_mesh.hpp"

namespace cloth {
namespace {

/// m/s. A substep is as long as a pull at this speed takes to cross a spacing.
constexpr double kToileWaveSpeed = 43;
constexpr double kMostToileSubsteps = 256;
/// Substeps in a round. Contact answers once a round, and layers are paired anew after so many rounds.
constexpr int kSubstepsOfRound = 3;
constexpr int kRoundsOfPairing = 4;
/// A factor on gravity, so that a long skirt comes down in time.
constexpr float kToileWeight = 2.25F;
/// Shares of its compression that a link undoes in a substep. Panels keep their shape while they are sewn,
/// shrink almost freely while they hang, and then fill out by degrees, so that large folds form first.
constexpr float kSewingFirmness = 0.03F;
constexpr float kHangingFirmness = 0.003F;
constexpr float kFilledFirmness = 0.3F;
/// Shares of its bend that a hinge undoes in a substep: at first, and once the garment has filled out.
constexpr float kFirstSmoothing = 0.3F;
constexpr float kFilledSmoothing = 0.03F;
/// 1/s. The drag in each stage.
constexpr float kSewingDrag = 30;
constexpr float kHangingDrag = 9;
constexpr float kFillingDrag = 15;
/// Spacings. The toile keeps so far from the figure, which covers the voxels' error.
constexpr float kFigureMargin = 0.3F;
/// Spacings a substep: the most by which a point leaves the figure or obeys a hold, and a seam is led round.
constexpr float kLongestPush = 0.1F;
constexpr float kLongestLead = 0.02F;
/// Shares of a stage: of the sewing before hinges act across seams and layers take their order, of the
/// hanging before the arms count for all panels, and of the filling before the holds let go.
constexpr float kNearlySewn = 0.9F;
constexpr float kArmsReturn = 0.8F;
constexpr float kHoldsEnd = 0.5F;

/// The share of the way from one time to another, which stays between 0 and 1.
float progressOf(double now, double begin, double end) {
  return static_cast<float>(std::clamp((now - begin) / (end - begin), 0.0, 1.0));
}

}  // namespace

// A panel whose file does not say is a sleeve if, below the armpits, most of it starts nearest to an arm.
void Fitting::findSleeves(const Scene& scene, const State& state) {
  const Figure& figure = *figure_;
  parts_.clear();
  for (int sheet = 0; sheet < std::ssize(scene.sheets); ++sheet) {
    if (!state.meshes[sheet].startsFlat) continue;
    const ShapedMesh& shaped = *scene.sheets[sheet].mesh;
    const Garment& garment = *shaped.garment;
    const auto startOf = [&](std::size_t vertex) {
      return toFloat4(shaped.placeOfVertex(vertex) - state.origin);
    };
    std::vector<int> votes(garment.pattern->panels.size());
    for (int vertex = 0; vertex < shaped.vertexCount() && !figure.isEmpty(); ++vertex) {
      const Float4 start = startOf(vertex);
      if (dot3(start, figure.up()) > figure.armpitHeight()) continue;
      const bool isAtArm =
          figure.at(start, Figure::kWhole).distance < 0.98F * figure.at(start, Figure::kTrunk).distance;
      votes[garment.panelOfVertex[vertex]] += isAtArm ? 1 : -1;
    }
    for (const int panel : garment.panelOfVertex)
      parts_.push_back(garment.pattern->panels[panel].isSleeve.value_or(votes[panel] >= 0) ? Figure::kWhole
                                                                                           : Figure::kTrunk);
  }
}

void Fitting::advance(const Scene& scene, const std::shared_ptr<const Figure>& figure, Step& step) {
  const double begin = *step.state.dressedFor;
  const double timeStep = step.world.timeStep;
  const double wanted = std::min(timeStep * kToileWaveSpeed / toile_.spacing(), kMostToileSubsteps);
  const int rounds = std::max(static_cast<int>(std::round(wanted / kSubstepsOfRound)), 1);
  const double span = timeStep / rounds;
  const auto seconds = static_cast<float>(span / kSubstepsOfRound);
  const bool touches = begin > kHungAt - timeStep / 2;
  if (std::exchange(figure_, figure) != figure) {
    findSleeves(scene, step.state);
    holds_ = holdsOf(scene, step.state, toile_, *figure);
  }

  for (int round = 0; round < rounds; ++round) {
    const double now = begin + round * span;
    if (touches || round == 0) load(step.state, now, seconds);
    if (!touches && round % kRoundsOfPairing == 0) layers_ = layerPairsOf(toile_, *figure_, parts_, places_);
    {
      const StageTimer timer(step.report, Stage::Triangles);
      for (int count = 1; count <= kSubstepsOfRound; ++count)
        substep(step,
                touches ? now + count * double{seconds} : std::min(now + count * double{seconds}, kHungAt),
                seconds);
    }
    if (touches) {
      store(step, now + span, seconds);
      step.finishSubstep(displacement_, span);
    }
  }
  if (touches) return;
  store(step, begin + timeStep, seconds);
  addDisplacement(step.model, displacement_, step.state);
  step.report.substeps = rounds * kSubstepsOfRound;
}

void Fitting::load(const State& state, double now, float seconds) {
  const float opening = openingOfSeams(now);
  const float earlier = openingOfSeams(now - seconds);
  places_.clear();
  before_.clear();
  pins_.clear();
  for (const Toile::Point& point : toile_.points()) {
    const Float4 place = toFloat4(state.position[point.slot]);
    if (!state.pins.empty() && state.pins.contains(point.slot))
      pins_.emplace_back(places_.size(), toFloat4(state.velocity[point.slot] * seconds));
    places_.push_back(place + point.seamGap * opening);
    before_.push_back(place - toFloat4(state.velocity[point.slot] * seconds) + point.seamGap * earlier);
  }
}

void Fitting::substep(const Step& step, double now, float seconds) {
  const bool isSewn = now > kSewnAt;
  const bool isHung = now > kHungAt;
  const float kept = std::exp(-seconds * (isHung ? kFillingDrag : isSewn ? kHangingDrag : kSewingDrag));
  const Float4 fall =
      isSewn ? toFloat4(step.surroundings.gravity * (kToileWeight * seconds * seconds)) : splat(0);
  const Float4 up = figure_->up();
  for (std::size_t point = 0; point < places_.size(); ++point) {
    const Float4 place = places_[point];
    // Until contact can keep them apart, sleeves and hoods would only fall through the rest.
    const bool hangs =
        isHung || (parts_[point] == Figure::kTrunk && dot3(place, up) < figure_->armpitHeight());
    places_[point] += (place - before_[point]) * kept + (hangs ? fall : splat(0));
    before_[point] = place;
  }
  const float filled = progressOf(now, kHungAt, kFilledAt);
  toile_.smooth(places_, kFirstSmoothing * std::pow(kFilledSmoothing / kFirstSmoothing, filled),
                now > kNearlySewn * kSewnAt);
  toile_.keepLengths(places_, isSewn ? kHangingFirmness * std::pow(kFilledFirmness / kHangingFirmness, filled)
                                     : kSewingFirmness);
  if (filled < kHoldsEnd) {
    for (const auto& [point, direction, least] : holds_) {
      const float lacking =
          least - dot3(places_[point] - toile_.points()[point].seamGap * openingOfSeams(now), direction);
      if (lacking > 0) pushAlong(point, direction, lacking);
    }
  }
  if (!figure_->isEmpty()) {
    if (!isHung && now > kNearlySewn * kSewnAt) keepLayers();
    if (!isSewn) leadSeamsRound();
    keepOffFigure(now);
  }
  for (const auto& [point, move] : pins_) places_[point] = before_[point] + move;
  toile_.closeSeams(places_, openingOfSeams(now));
}

float Fitting::pushAlong(std::size_t point, Float4 direction, float wanted) {
  const float against = std::max(-dot3(places_[point] - before_[point], direction), 0.0F);
  const float push = std::min(wanted, against + kLongestPush * toile_.spacing());
  places_[point] += direction * push;
  before_[point] += direction * std::max(push - against, 0.0F);
  return push;
}

// Left to itself, a shoulder seam that starts too low would close under the arm.
void Fitting::leadSeamsRound() {
  const float spacing = toile_.spacing();
  for (const auto& [from, to, outwards] : toile_.bridges()) {
    const Float4 gap = places_[to] - places_[from];
    const float length = std::sqrt(dot3(gap, gap));
    Figure::Sample deepest;
    for (float along = 0; along < length;) {
      const Figure::Sample sample = figure_->at(places_[from] + gap * (along / length), parts_[from]);
      if (sample.distance < deepest.distance) deepest = sample;
      along += std::max(std::abs(sample.distance), spacing);
    }
    if (deepest.distance == 0) continue;
    const Float4 aside = deepest.normal - outwards * dot3(deepest.normal, outwards) -
                         gap * (dot3(deepest.normal, gap) / (length * length));
    const Float4 push = (outwards + aside) * std::min(-deepest.distance, kLongestLead * spacing);
    places_[from] += push;
    places_[to] += push;
  }
}

void Fitting::keepLayers() {
  // Each point is in several pairs.
  constexpr float kShareOfPair = 0.1F;
  for (const auto& [inner, outer, gap, normal] : layers_) {
    const float lacking = gap - dot3(places_[outer] - places_[inner], normal);
    if (lacking <= 0) continue;
    pushAlong(outer, normal, kShareOfPair * lacking);
    pushAlong(inner, -normal, kShareOfPair * lacking);
  }
}

void Fitting::keepOffFigure(double now) {
  const bool hasArms = progressOf(now, kSewnAt, kHungAt) > kArmsReturn;
  const float friction = now > kSewnAt ? 1 : 0;
  for (std::size_t point = 0; point < places_.size(); ++point) {
    const Figure::Part part = hasArms ? Figure::kWhole : parts_[point];
    const float margin =
        (kFigureMargin + kLayerGap * static_cast<float>(toile_.points()[point].layer)) * toile_.spacing();
    if (!figure_->isWithin(places_[point], part, margin)) continue;
    const auto [distance, normal] = figure_->at(places_[point], part);
    const float depth = margin - distance;
    if (depth <= 0) continue;
    const Float4 move = places_[point] - before_[point];
    const Float4 slide = move - normal * dot3(move, normal);
    const float push = pushAlong(point, normal, depth);
    places_[point] -= slide * std::min(friction * push / std::sqrt(dot3(slide, slide) + 1e-20F), 1.0F);
  }
}

void Fitting::store(Step& step, double now, float seconds) {
  State& state = step.state;
  const float opening = openingOfSeams(now);
  const float earlier = openingOfSeams(now - seconds);
  displacement_.fit(state.slots());
  for (std::size_t index = 0; index < places_.size(); ++index) {
    const Toile::Point& point = toile_.points()[index];
    const Float4 place = places_[index] - point.seamGap * opening;
    displacement_.set(point.slot, toVec3(place) - state.position[point.slot]);
    state.velocity.set(point.slot, toVec3(place - (before_[index] - point.seamGap * earlier)) / seconds);
  }
}

}  // namespace cloth
