#include "physics/collision/response/carried_contacts.hpp"

namespace cloth {
namespace {

bool isLedByPoint(const Contact& contact) { return contact.weights[0] > 0.999F; }

}  // namespace

void CarriedContacts::keep(std::span<const Contact> contacts, float seconds) {
  const float perSquare = 1 / (seconds * seconds);
  carried_.clear();
  for (const Contact& contact : contacts) {
    if (!(contact.push > 0)) continue;
    carried_.push_back({contact.particles, toVec3(contact.normal), contact.push * perSquare,
                        toVec3(contact.drag) * perSquare, contact.collider, isLedByPoint(contact)});
  }
}

void CarriedContacts::handOver(std::span<Contact> contacts, int slots, float seconds) const {
  if (carried_.empty()) return;
  // Each particle has a list of the old contacts that it leads and that are not taken yet.
  std::vector<int> first(slots, -1);
  std::vector<int> next(carried_.size());
  for (int index = 0; index < std::ssize(carried_); ++index)
    next[index] = std::exchange(first[carried_[index].particles[0]], index);

  const auto takeFirst = [&](Contact& contact, const auto& isAlike) {
    for (int* link = &first[contact.particles[0]]; *link >= 0; link = &next[*link]) {
      const Carried& old = carried_[*link];
      if (old.collider != contact.collider || !isAlike(old) ||
          glm::dot(old.normal, toVec3(contact.normal)) < kSameSideCosine)
        continue;
      const Float4 drag = toFloat4(old.drag) * (seconds * seconds);
      contact.push = old.push * (seconds * seconds);
      contact.drag = drag - contact.normal * dot3(drag, contact.normal);
      *link = next[*link];
      return;
    }
  };
  const auto touches = [](const Contact& contact) { return contact.gap < kNearlyTouching * contact.reach; };
  for (Contact& contact : contacts) {
    if (touches(contact))
      takeFirst(contact, [&](const Carried& old) { return old.particles == contact.particles; });
  }
  // A point that has slid on to the next triangle.
  for (Contact& contact : contacts) {
    if (touches(contact) && contact.push == 0 && isLedByPoint(contact))
      takeFirst(contact, [](const Carried& old) { return old.isLedByPoint; });
  }
}

}  // namespace cloth
