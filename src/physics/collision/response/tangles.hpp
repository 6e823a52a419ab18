// Cloth that already passes through itself or an obstacle. Contact would hold it there as firmly as it keeps
// other cloth apart, so those parts are excused from it, and are led out instead.
#pragma once

#include <set>

#include "physics/collision/narrowphase/contact.hpp"
#include "physics/collision/narrowphase/narrowphase.hpp"

namespace cloth {

class Tangles {
 public:
  void clear();
  /// Looks the cloth over, with a search for tangles. Returns how many crossings there are to untangle. If
  /// that is more than `most`, they are neither excused nor led out, so that contact holds them as they are.
  std::size_t inspect(const Search& search, Broadphase& broadphase, Narrowphase& narrowphase,
                      std::size_t most);
  void noteBuried(int particle, int collider);

  bool empty() const { return flagged_.empty(); }
  /// The points that take part or lie beside, some of which may be an obstacle's.
  std::span<const int> points() const { return flagged_; }
  bool excuses(const Search& search, PairKind kind, const Pair& pair) const {
    return !empty() && excusesFlagged(search, kind, pair);
  }
  /// Appends the contacts that undo them, for a search that starts where the inspection's did.
  void addContacts(const Search& search, std::vector<Contact>& contacts) const;

 private:
  /// A point of the cloth that is inside an obstacle.
  struct Escape {
    std::array<int, 2> edge;
    double along;
    int collider;
    glm::dvec3 clothNormal;
  };
  enum Flag : std::uint8_t { kCrossed = 1, kInObstacle = 2 };
  /// A particle that is on one side of a crossing, or next to one that is. The sides of crossing k are 2 k
  /// and 2 k + 1.
  using Beside = std::pair<int, int>;

  bool excusesFlagged(const Search& search, PairKind kind, const Pair& pair) const;
  bool areAcrossACrossing(int one, int other) const;
  void flag(int particle, Flag flag);
  void noteCut(const Search& search, const Escape& escape);
  void findCutsOfSolid(const Search& search, NearSolid near);
  void findBuriedInMeshes(const Search& search, std::span<const int> colliders,
                          std::span<const Crossing> crossings, std::span<const int> regions);
  void excuseAround(const Search& search, std::span<const Crossing> crossings);

  std::vector<std::uint8_t> flags_;  ///< by slot
  std::vector<int> flagged_;
  std::set<std::pair<int, int>> buried_;  ///< particles, and the colliders that they are inside
  std::set<std::pair<int, int>> caught_;  ///< those, and the particles of the parts that pass through one
  std::vector<Beside> besides_;           ///< sorted
  std::vector<Escape> escapes_;
  std::vector<Contact> untangling_;
};

}  // namespace cloth
