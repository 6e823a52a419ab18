#include "formats/meshes/animation/clip_pose.hpp"

#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

namespace cloth {
namespace {

glm::dquat rotationAt(const Track& track, double time) {
  std::array<double, 4> value{};
  sampleTrack(track, time, value);
  return glm::normalize(glm::dquat(value[3], value[0], value[1], value[2]));
}

/// A share of the rotation, the short way round.
glm::dquat shareOfRotation(glm::dquat rotation, double share) {
  if (rotation.w < 0) rotation = -rotation;
  const glm::dvec3 axis(rotation.x, rotation.y, rotation.z);
  const double sine = glm::length(axis);
  return sine == 0 ? rotation : glm::angleAxis(2 * share * std::atan2(sine, rotation.w), axis / sine);
}

void poseRotation(const Track& track, const Moment& moment, glm::dquat& rest) {
  glm::dquat rotation = rotationAt(track, moment.time);
  if (const Moment::Change& added = moment.added; added.share != 0) {
    const glm::dquat change = rotationAt(track, added.to) * glm::conjugate(rotationAt(track, added.from));
    rotation = shareOfRotation(change, added.share) * rotation;
  }
  // The way back to rest is chosen by the clip's own pose, lest it flip in the middle of an ease.
  if (moment.restShare > 0) {
    const glm::dquat own = rotationAt(track, moment.time);
    rotation = shareOfRotation(rest * glm::conjugate(own), moment.restShare) * rotation;
  }
  rest = rotation;
}

/// Of any track but a rotation's. `numbers` come in as they are at rest.
template <typename Number>
void poseNumbers(const Track& track, const Moment& moment, std::span<Number> numbers,
                 std::vector<double>& scratch) {
  const std::size_t width = track.width;
  scratch.assign(3 * width, 0);
  sampleTrack(track, moment.time, scratch);
  if (moment.added.share != 0) {
    sampleTrack(track, moment.added.from, std::span(scratch).subspan(width));
    sampleTrack(track, moment.added.to, std::span(scratch).subspan(2 * width));
  }
  for (std::size_t i = 0; i < std::min(width, numbers.size()); ++i) {
    const double posed = scratch[i] + moment.added.share * (scratch[2 * width + i] - scratch[width + i]);
    numbers[i] = static_cast<Number>(posed + moment.restShare * (numbers[i] - posed));
  }
}

void poseVector(const Track& track, const Moment& moment, glm::dvec3& rest, std::vector<double>& scratch) {
  std::array numbers{rest.x, rest.y, rest.z};
  poseNumbers<double>(track, moment, numbers, scratch);
  rest = {numbers[0], numbers[1], numbers[2]};
}

}  // namespace

Pose poseInClip(const Rig& rig, const Clip& clip, const Moment& moment) {
  Pose pose = rig.defaultPose;
  std::vector<NodeTransform> transforms = rig.defaultTransforms;
  std::vector<bool> isMoved(transforms.size());
  std::vector<double> scratch;
  for (const Track& track : clip.tracks) {
    NodeTransform& transform = transforms[track.node];
    if (track.property == Track::Property::Translation)
      poseVector(track, moment, transform.translation, scratch);
    if (track.property == Track::Property::Scale) poseVector(track, moment, transform.scale, scratch);
    if (track.property == Track::Property::Rotation) poseRotation(track, moment, transform.rotation);
    if (track.property != Track::Property::MorphWeights) {
      isMoved[track.node] = true;
      continue;
    }
    for (std::size_t instance = 0; instance < rig.instances.size(); ++instance) {
      const std::span<float> weights = pose.morphWeights[instance];
      if (rig.instances[instance].node == track.node && track.firstTarget < weights.size())
        poseNumbers(track, moment, weights.subspan(track.firstTarget), scratch);
    }
  }
  for (std::size_t node = 0; node < transforms.size(); ++node) {
    if (!isMoved[node]) continue;
    const NodeTransform& transform = transforms[node];
    pose.nodeToParent[node] =
        glm::scale(glm::translate(glm::dmat4(1), transform.translation) * glm::mat4_cast(transform.rotation),
                   transform.scale);
  }
  return pose;
}

}  // namespace cloth
