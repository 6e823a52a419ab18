// The contacts that one search foresees, and their solution in each substep until the next search.
#pragma once

#include "physics/collision/narrowphase/neighbour_list.hpp"
#include "physics/collision/narrowphase/solid_contacts.hpp"
#include "physics/collision/response/carried_contacts.hpp"
#include "physics/collision/response/contact_batches.hpp"
#include "physics/collision/response/tangles.hpp"

namespace cloth {

/// A steady contact keeps the plane that the search gave it, and carries its force from substep to substep. A
/// sliding one is measured again, and solved from nothing, in each substep.
class ContactList {
 public:
  /// Runs the search. Notes the particles that are inside solids in `tangles`, and flags as `suspects` those
  /// that may cross something even if they come as foreseen.
  void find(const Search& search, Broadphase& broadphase, Narrowphase& narrowphase, NeighbourList& neighbours,
            Tangles& tangles, std::span<std::uint8_t> suspects);
  /// Readies the steady contacts, with the forces that are carried over, for substeps on these paths.
  void begin(const Search& substep, const CarriedContacts& carried);
  void end(CarriedContacts& carried, float seconds);
  /// After that, those of the last substep.
  std::span<const Contact> solved() const { return steady_; }
  std::span<const int> slidingColliders() const { return slidingColliders_; }

  bool empty() const { return blocks_.empty(); }
  /// The first slots of the blocks of paths that it reads and moves.
  std::span<const int> blocks() const { return blocks_; }

  /// Corrects the paths of a substep that starts `age` seconds after the search's, and after one of
  /// `lastSeconds`.
  void solve(const Search& substep, float age, float lastSeconds);
  /// What that did only to ease particles off obstacles, which should leave them no speed.
  std::span<const Easing> easings() const { return easings_; }

 private:
  struct SlidingPoint {
    int particle;
    int collider;
  };

  void findPairs(const Search& search, const Broadphase& broadphase, Narrowphase& narrowphase,
                 NeighbourList& neighbours, Tangles& tangles, std::span<std::uint8_t> suspects);
  void addSlidingPair(const Search& search, const NearPair& near);
  void addSteadyPairs(const Search& search);
  void listBlocks(int slots);
  void findSliding(const Search& substep);

  std::vector<Contact> steady_;
  ContactBatches steadyBatches_;
  std::array<std::vector<Pair>, 2> slidingPairs_;  ///< of points and faces, and of edges
  std::vector<Guest> slidingGuests_;
  std::vector<SlidingPoint> slidingPoints_;
  std::vector<int> slidingColliders_;
  std::vector<int> blocks_;
  std::vector<Easing> easings_;

  // Scratch.
  std::vector<std::uint8_t> stale_;
  std::array<RunResults<NearPair>, 2> keptPairs_;
  RunResults<SolidFind> solidFinds_;
  std::vector<const NearPair*> steadyPairs_;
  std::vector<int> guestPlaces_;
  RunResults<Contact> contactRuns_;
  std::vector<Contact> sliding_;
  ContactBatches slidingBatches_;
};

/// Leaves each point's contact with the firmest obstacle for last.
void sortByFirmness(std::vector<Contact>& contacts, const ColliderSet& obstacles);

}  // namespace cloth
