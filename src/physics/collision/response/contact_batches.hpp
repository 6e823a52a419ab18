// Contacts in batches of eight that share no particle, so that a vector solves them as if one after another.
#pragma once

#include "physics/collision/narrowphase/contact.hpp"

namespace cloth {

struct alignas(32) ContactBatch {
  static constexpr int kContacts = kWidestVector;
  using Values = std::array<float, kContacts>;
  using Vectors = std::array<Values, 3>;

  std::array<std::array<int, 4>, kContacts> particles;
  std::array<Float4, kContacts> weights;
  std::array<Float4, kContacts> shares;
  Vectors normal, surfaceVelocity, drag;
  Values push;
  Values needed;  ///< the least motion along the normal, in this substep
  Values friction;
  Values offset;  ///< the gap, less the weighted places along the normal
  Values perReach;
  Values escapeSpeed;

  Values lastPush;  ///< that of the substep before
  std::array<int, kContacts> sources;
  int count;
};

/// One pass over some batches.
struct ContactPass {
  Path* paths;
  bool ofPoints;  ///< each contact has one particle
  float seconds;  ///< that the paths take
  float age;      ///< the seconds from the contacts' making to the paths' start
  bool aims;      ///< it is the first over these paths, and finds what each contact needs
};

/// What the easing of a particle off an obstacle adds to its motion.
struct Easing {
  int particle;
  Float4 moved;
};

// Vector kernels.

/// Gauss-Seidel with Coulomb's law. Returns the largest change, in reaches.
float relaxBatches(std::span<ContactBatch> batches, const ContactPass& pass);
/// Adds to the paths what the contacts carry over from the last substep, times `scale`.
void carryBatches(std::span<ContactBatch> batches, const ContactPass& pass, float scale);
void findEasings(std::span<const ContactBatch> batches, const ContactPass& pass,
                 std::vector<Easing>& easings);

/// A list of contacts, ready to be solved.
class ContactBatches {
 public:
  /// Where cloth rests depends a little on the order of its contacts, so one that changed from search to
  /// search would shake it. A lasting order follows from the particles alone.
  enum class Order { Lasting, Quick };

  /// The paths start where the contacts were made. Of two contacts of one point, the later has the last word.
  void pack(std::span<const Contact> contacts, const Paths& paths, Order order);
  /// Writes back their pushes and drags.
  void unpack(std::span<Contact> contacts) const;

  bool empty() const { return contacts_ == 0; }
  int size() const { return contacts_; }

  /// Contacts of single points, which are those with obstacles, are solved after the others.
  float relaxJoint(ContactPass pass);
  float relaxPoints(ContactPass pass);
  void carry(ContactPass pass, float scale);
  void listEasings(ContactPass pass, std::vector<Easing>& easings) const;

 private:
  /// Contacts whose particles no other group of the same list has, but for the last, which joins them up.
  using Groups = std::vector<std::vector<ContactBatch>>;

  void packGroups(std::span<const Contact> contacts, std::span<const int> order, const Paths& paths,
                  Groups& groups);
  template <typename Body>
  void forEachGroup(Groups& groups, const Body& body) const;
  float relax(Groups& groups, const ContactPass& pass) const;

  Groups joint_;
  Groups points_;
  int contacts_ = 0;
  std::vector<int> nextBatch_;  ///< by slot: the first that may take it
};

}  // namespace cloth
