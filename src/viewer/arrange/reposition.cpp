#include "viewer/arrange/reposition.hpp"

#include <utility>

#include "core/cases.hpp"
#include "scene/shape/shaped_mesh.hpp"
#include "scene/tidy.hpp"
#include "viewer/arrange/items.hpp"
#include "viewer/arrange/particle_naming.hpp"
#include "viewer/arrange/sewing.hpp"
#include "viewer/rounding.hpp"

namespace cloth {
namespace {

constexpr int kSizeDigits = 4;

bool turns(const Repositioning& change) { return change.turn != glm::dquat(1, 0, 0, 0); }

/// Only the numbers that change are rounded.
glm::dvec3 shifted(glm::dvec3 point, glm::dvec3 shift, int decimals) {
  for (int i = 0; i < 3; ++i) {
    if (toDecimals(shift[i], decimals + 3) != 0) point[i] = toDecimals(point[i] + shift[i], decimals);
  }
  return point;
}

glm::dvec3 carried(glm::dvec3 point, const Repositioning& change) {
  return shifted(point, change.of(point) - point, change.decimals);
}

void stretchLength(double& length, double factor) {
  if (factor != 1) length = rounded(length * factor, kSizeDigits);
}

glm::dvec3 turnedAngles(glm::dvec3 degrees, const glm::dquat& turn) {
  glm::dvec3 angles = toDecimals(eulerDegrees(turn * rotationOf(degrees)), 2);
  // Of the two triples for a rotation, `0 120 0` reads better than `180 60 180`.
  if (std::abs(angles.x) == 180 && std::abs(angles.z) == 180)
    angles = {0, std::copysign(180, angles.y) - angles.y, 0};
  return angles;
}

/// Four decimals, and an axis again after a few turns that lead back to one.
glm::dvec3 turnedWay(glm::dvec3 way, const glm::dquat& turn) {
  way = turn * glm::normalize(way);
  return glm::distance(way, glm::round(way)) < 1e-3 ? toDecimals(way, 0) : toDecimals(way, 4);
}

void repositionObstacle(Obstacle& obstacle, const Repositioning& change) {
  const ObstaclePose pose = poseAt(obstacle, 0);
  const glm::dvec3 shift = change.of(pose.centre) - pose.centre;
  const auto move = [&](glm::dvec3& point, glm::dvec3 further = glm::dvec3(0)) {
    point = shifted(point, shift + further, change.decimals);
  };
  std::visit(Cases{[&](Sphere& sphere) {
                     move(sphere.centre);
                     stretchLength(sphere.radius, change.stretch.x);
                   },
                   [&](Plane& plane) {
                     // Only the part along its normal counts, and so a Floor stays one.
                     const glm::dvec3 normal = glm::normalize(pose.rotation * plane.normal);
                     move(plane.point, normal * glm::dot(shift, normal) - shift);
                   },
                   [&](Box& box) {
                     move(box.centre);
                     for (int i = 0; i < 3; ++i) stretchLength(box.edges[i], change.stretch[i]);
                   },
                   [&](Mesh&) {
                     move(obstacle.offset);
                     stretchLength(obstacle.scale, change.stretch.x);
                   },
                   [&](auto& rod) {
                     const glm::dvec3 growth = (rod.to - rod.from) * (change.stretch.y - 1) / 2.0;
                     move(rod.from, -growth);
                     move(rod.to, growth);
                     stretchLength(rod.radius, change.stretch.x);
                   }},
             obstacle.shape);
  const glm::dquat later = rotationOf(obstacle.turnDegrees);
  if (turns(change))
    obstacle.rotateDegrees =
        turnedAngles(obstacle.rotateDegrees, glm::conjugate(later) * change.turn * later);
}

void repositionMesh(Sheet& sheet, const Repositioning& change) {
  ShapeLine line = *sheet.shape;
  line.offset = carried(line.offset, change);
  if (change.stretch.x != 1) line.scale = rounded(line.scale.value_or(1) * change.stretch.x, kSizeDigits);
  if (turns(change))
    line.rotateDegrees = turnedAngles(line.rotateDegrees.value_or(glm::dvec3(0)), change.turn);
  // So it keeps its vertices, which other lines may name.
  if (line.isPattern()) sheet.distance *= line.scale.value_or(1) / sheet.shape->scale.value_or(1);
  sheet.shape = line;
  shapeSheet(sheet);
}

void repositionGrid(Sheet& sheet, const Repositioning& change) {
  sheet.base = carried(sheet.base, change);
  if (turns(change)) {
    sheet.axisU = turnedWay(sheet.axisU, change.turn);
    sheet.axisV = turnedWay(sheet.axisV, change.turn);
  }
  if (!sheet.dimensions && change.stretch.x == change.stretch.z)
    return stretchLength(sheet.distance, change.stretch.x);
  glm::dvec2 dimensions = sheet.dimensions.value_or(sheet.distance * glm::dvec2(glm::max(sheet.size - 1, 1)));
  stretchLength(dimensions.x, change.stretch.x);
  stretchLength(dimensions.y, change.stretch.z);
  sheet.dimensions = dimensions;
  sheet.distance = Sheet{}.distance;
}

/// Returns whether the set goes by places at all.
bool carrySet(ParticleSet& set, const Repositioning& change) {
  if (const auto* box = std::get_if<Boxed<BoxSelection>>(&set)) {
    set = BoxSelection{carried((*box)->corner, change), carried((*box)->oppositeCorner, change)};
    return true;
  }
  const auto* ball = std::get_if<Boxed<BallSelection>>(&set);
  if (!ball) return false;
  BallSelection next{carried((*ball)->centre, change), (*ball)->radius};
  stretchLength(next.radius, change.stretch.x);
  set = next;
  return true;
}

/// Takes lines from a sheet as it was to the sheet as it is.
class LineCarrier {
 public:
  LineCarrier(const Sheet& before, const Sheet& after, const Repositioning& change)
      : before_(before), after_(after), change_(change) {}

  /// A box cannot turn, so one line may become several.
  std::vector<ParticleEdit> carry(const ParticleEdit& original) {
    ParticleEdit line = original;
    auto* pos = std::get_if<Pos>(&line);
    if (pos) pos->position = toDecimals(change_.of(pos->position), change_.decimals + 3);
    if (auto* disc = std::get_if<DiscCut>(&line)) {
      *disc = {carried(disc->centre, change_), turnedWay(disc->normal, change_.turn), disc->radius};
      stretchLength(disc->radius, change_.stretch.x);
    }
    ParticleSet* set = selectionOf(line);
    if (!set || !carrySet(*set, change_)) return {line};
    const auto places = pos ? ParticleFinder::Places::Rest : ParticleFinder::Places::Start;
    const std::vector<int> particles = before_.find(*selectionOf(original), places);
    if (after_.find(*set, places) == particles) return {line};

    std::vector<ParticleEdit> lines;
    if (const auto* move = std::get_if<Move>(&original); move && move->lastOffset) {
      before_.forEachOffset(*move, [&](int particle, glm::dvec3 offset) {
        lines.emplace_back(Move{VertexSelection{IndexRange::only(after_.vertexOf(particle))}, offset, {}});
      });
      return lines;
    }
    for (const ParticleSet& part : selectionsOf(particles, after_, places))
      *selectionOf(lines.emplace_back(line)) = part;
    return lines;
  }

 private:
  ParticleFinder before_;
  ParticleFinder after_;
  const Repositioning& change_;
};

void carrySetup(const Sheet& before, Sheet& after, const Repositioning& change) {
  std::vector<ParticleEdit> setup;
  // The other lines go by where the pose puts the particles.
  for (const bool posing : {true, false}) {
    after.setup = setup;
    LineCarrier carrier(before, after, change);
    std::vector<ParticleEdit> lines;
    for (const ParticleEdit& line : before.setup) {
      if (std::holds_alternative<Pos>(line) != posing) continue;
      for (ParticleEdit& each : carrier.carry(line)) lines.push_back(std::move(each));
    }
    setup.insert(setup.begin(), lines.begin(), lines.end());
  }
  after.setup = std::move(setup);
}

void carryTimeline(const Scene& before, Scene& after, int sheet, const Repositioning& change) {
  LineCarrier carrier(before.sheets[sheet], after.sheets[sheet], change);
  after.timeline.clear();
  for (const Event& event : before.timeline) {
    const auto* line = event.edit.sheet == sheet ? std::get_if<ParticleEdit>(&event.edit.change) : nullptr;
    if (!line) after.timeline.push_back(event);
    if (!line) continue;
    for (ParticleEdit& each : carrier.carry(*line))
      after.timeline.emplace_back(event).edit.change = std::move(each);
  }
}

void carrySeams(const Scene& before, Scene& after, int moved, const Repositioning& change) {
  for (int sheet = 0; sheet < std::ssize(before.sheets); ++sheet) {
    after.sheets[sheet].seams.clear();
    for (const Seam& old : before.sheets[sheet].seams) {
      const int otherSheet = old.otherSheet.value_or(sheet);
      Seam seam = old;
      const auto slips = [&](int owner, ParticleSet& set, const ParticleSet& was) {
        return owner == moved && carrySet(set, change) &&
               hemOf(after, owner, set) != hemOf(before, owner, was);
      };
      if (slips(sheet, seam.own, old.own) || slips(otherSheet, seam.other, old.other)) {
        sewTogether(after, hemOf(before, sheet, old.own), hemOf(before, otherSheet, old.other));
      } else {
        after.sheets[sheet].seams.push_back(seam);
      }
    }
  }
}

}  // namespace

glm::dvec3 Repositioning::of(glm::dvec3 point) const {
  return from.pivot + shift +
         turn * (from.axes * (stretch * (glm::inverse(from.axes) * (point - from.pivot))));
}

void reposition(Scene& scene, Item item, const Repositioning& change) {
  requireItem(scene, item);
  if (!item.isSheet()) return repositionObstacle(scene.obstacles[item.index], change);
  tidyTimeline(scene);
  const Scene before = scene;
  Sheet& sheet = scene.sheets[item.index];
  sheet.isMesh() ? repositionMesh(sheet, change) : repositionGrid(sheet, change);
  carrySetup(before.sheets[item.index], sheet, change);
  carryTimeline(before, scene, item.index, change);
  carrySeams(before, scene, item.index, change);
}

std::vector<Edit> liveRepositioning(const Obstacle& obstacle, const ObstaclePose& pose, int number,
                                    const Repositioning& change) {
  return {
      {Place{number, shifted(obstacle.place, change.of(pose.centre) - pose.centre, change.decimals)}},
      {Turn{number, turns(change) ? turnedAngles(obstacle.turnDegrees, change.turn) : obstacle.turnDegrees}}};
}

}  // namespace cloth
