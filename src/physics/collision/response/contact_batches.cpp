#include "physics/collision/response/contact_batches.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace cloth {
namespace {

/// In particles of a light kernel.
constexpr int kWorkOfContact = 2;
constexpr int kMostGroups = 16;

void setLane(ContactBatch::Vectors& vectors, int lane, Float4 value) {
  for (int axis = 0; axis < 3; ++axis) vectors[axis][lane] = value[axis];
}

void append(ContactBatch& batch, const Contact& contact, int source, const Paths& paths) {
  const int lane = batch.count++;
  const auto yield = [&](int k) { return paths[contact.particles[k]].inverseMass(); };
  batch.sources[lane] = source;
  batch.particles[lane] = contact.particles;
  batch.weights[lane] = contact.weights;
  batch.shares[lane] = sharesOf(contact.weights, Float4{yield(0), yield(1), yield(2), yield(3)});
  setLane(batch.normal, lane, contact.normal);
  setLane(batch.surfaceVelocity, lane, contact.surfaceVelocity);
  setLane(batch.drag, lane, contact.drag);
  batch.push[lane] = batch.lastPush[lane] = contact.push;
  batch.friction[lane] = contact.friction;
  batch.offset[lane] = contact.gap - dot3(contact.normal, contact.weightedSum(paths, &Path::start));
  batch.perReach[lane] = 1 / contact.reach;
  batch.escapeSpeed[lane] = contact.escapeSpeed;
}

/// Neighbours share particles, and would each have to wait for the last, so they are dealt out into hands.
constexpr int kHands = 13;

std::vector<int> dealtOut(const std::vector<int>& order) {
  std::vector<int> dealt;
  dealt.reserve(order.size());
  for (std::size_t hand = 0; hand < kHands; ++hand) {
    for (std::size_t at = hand; at < order.size(); at += kHands) dealt.push_back(order[at]);
  }
  return dealt;
}

std::vector<int> dealtByParticles(std::span<const Contact> contacts, const std::vector<int>& order,
                                  int slots) {
  const auto handOf = [](const Contact& contact) { return contact.particles[0] % kHands; };
  const int perHand = divideUp(slots, kHands);
  const auto placeOf = [&](int index) {
    return handOf(contacts[index]) * perHand + contacts[index].particles[0] / kHands;
  };
  // A counting sort, in bins of about one contact each.
  const int shift = std::bit_width(static_cast<unsigned>(slots / (order.size() + 1)));
  std::vector<int> starts((kHands * perHand >> shift) + 2);
  for (const int index : order) ++starts[(placeOf(index) >> shift) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<int> sorted(order.size());
  for (const int index : order) sorted[starts[placeOf(index) >> shift]++] = index;
  const auto keyOf = [&](int index) {
    const std::array<int, 4>& particles = contacts[index].particles;
    return std::tuple(placeOf(index), particles[1], particles[2], particles[3], index);
  };
  for (int first = 0; const int end : std::span(starts).first(starts.size() - 1)) {
    if (end - first > 1) std::ranges::sort(std::span(sorted).subspan(first, end - first), {}, keyOf);
    first = end;
  }
  return sorted;
}

/// Cuts the room into slabs that hold about as many contacts each.
class Slabs {
 public:
  Slabs(std::span<const Contact> contacts, std::span<const int> chosen, const Paths& paths) : paths_(paths) {
    const int slabs = std::clamp(static_cast<int>(chosen.size()) / kContactsOfGroup, 1, kMostGroups);
    if (slabs == 1) return;
    constexpr std::size_t kSampleGap = 31;
    std::vector<Float4> samples;
    Bounds bounds;
    for (std::size_t at = 0; at < chosen.size(); at += kSampleGap)
      bounds.add(samples.emplace_back(paths[contacts[chosen[at]].particles[0]].start));
    axis_ = bounds.longestAxis();
    std::ranges::sort(samples, {}, [&](Float4 sample) { return sample[axis_]; });
    // Walls stand at round places, and so stay there while the cloth does.
    const float step =
        std::exp2(std::floor(std::log2(bounds.halfSize()[axis_] / kMostGroups + 1 / Bounds::kFar)));
    // An even number suits two, four or eight cores.
    for (int even = slabs / 2 * 2, wall = 1; wall < even; ++wall)
      walls_.push_back(step * std::round(samples[wall * samples.size() / even][axis_] / step));
  }

  int count() const { return static_cast<int>(walls_.size()) + 1; }
  /// count() for a contact that spans a wall.
  int of(const Contact& contact) const {
    if (walls_.empty()) return 0;
    const int first = of(contact.particles[0]);
    const auto isBeside = [&](int particle) { return of(particle) == first; };
    return std::ranges::all_of(contact.particles, isBeside) ? first : count();
  }

 private:
  int of(int particle) const {
    return static_cast<int>(
        std::ranges::count_if(walls_, [&](float wall) { return paths_[particle].start[axis_] > wall; }));
  }

  const Paths& paths_;
  int axis_ = 0;
  std::vector<float> walls_;
};

}  // namespace

void ContactBatches::pack(std::span<const Contact> contacts, const Paths& paths, Order order) {
  contacts_ = static_cast<int>(contacts.size());
  nextBatch_.resize(paths.slots());
  std::vector<int> joint;
  std::vector<int> points;
  for (int index = 0; index < contacts_; ++index)
    (contacts[index].isOfPoint() ? points : joint).push_back(index);
  packGroups(contacts,
             order == Order::Quick ? dealtOut(joint) : dealtByParticles(contacts, joint, paths.slots()),
             paths, joint_);
  packGroups(contacts, points, paths, points_);
}

void ContactBatches::packGroups(std::span<const Contact> contacts, std::span<const int> order,
                                const Paths& paths, Groups& groups) {
  const Slabs slabs(contacts, order, paths);
  groups.resize(slabs.count() + 1);
  std::vector<std::vector<int>> members(groups.size());
  for (const int index : order) members[slabs.of(contacts[index])].push_back(index);
  forEachGroup(groups, [&](int group) {
    std::vector<ContactBatch>& batches = groups[group];
    batches.clear();
    int firstOpen = 0;
    for (const int index : members[group]) {
      const Contact& contact = contacts[index];
      int batch = firstOpen;
      for (const int particle : contact.particles) batch = std::max(batch, nextBatch_[particle]);
      while (batch < std::ssize(batches) && batches[batch].count == ContactBatch::kContacts) ++batch;
      if (batch == std::ssize(batches)) batches.emplace_back();
      append(batches[batch], contact, index, paths);
      for (const int particle : contact.particles) nextBatch_[particle] = batch + 1;
      // A batch that has long been passed over is given up, or every contact would try it.
      constexpr int kMostOpen = 64;
      firstOpen = std::max(firstOpen, static_cast<int>(batches.size()) - kMostOpen);
      while (firstOpen < std::ssize(batches) && batches[firstOpen].count == ContactBatch::kContacts)
        ++firstOpen;
    }
    for (const int index : members[group]) {
      for (const int particle : contacts[index].particles) nextBatch_[particle] = 0;
    }
  });
}

void ContactBatches::unpack(std::span<Contact> contacts) const {
  for (const Groups* groups : {&joint_, &points_}) {
    for (const std::vector<ContactBatch>& batches : *groups) {
      for (const ContactBatch& batch : batches) {
        for (int lane = 0; lane < batch.count; ++lane) {
          Contact& contact = contacts[batch.sources[lane]];
          contact.push = batch.push[lane];
          contact.drag = Float4{batch.drag[0][lane], batch.drag[1][lane], batch.drag[2][lane], 0};
        }
      }
    }
  }
}

template <typename Body>
void ContactBatches::forEachGroup(Groups& groups, const Body& body) const {
  const int apart = static_cast<int>(groups.size()) - 1;
  if (apart < 0) return;
  parallelFor(apart, std::int64_t{contacts_} * kWorkOfContact, body);
  body(apart);
}

float ContactBatches::relax(Groups& groups, const ContactPass& pass) const {
  std::array<float, kMostGroups + 1> changes{};
  forEachGroup(groups, [&](int group) {
    if (!groups[group].empty()) changes[group] = relaxBatches(groups[group], pass);
  });
  return std::ranges::max(changes);
}

float ContactBatches::relaxJoint(ContactPass pass) {
  pass.ofPoints = false;
  return relax(joint_, pass);
}

float ContactBatches::relaxPoints(ContactPass pass) {
  pass.ofPoints = true;
  return relax(points_, pass);
}

void ContactBatches::carry(ContactPass pass, float scale) {
  for (Groups* groups : {&joint_, &points_}) {
    pass.ofPoints = groups == &points_;
    forEachGroup(*groups, [&](int group) { carryBatches((*groups)[group], pass, scale); });
  }
}

void ContactBatches::listEasings(ContactPass pass, std::vector<Easing>& easings) const {
  for (const std::vector<ContactBatch>& batches : points_) findEasings(batches, pass, easings);
}

}  // namespace cloth
