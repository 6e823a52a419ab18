// Straight paths of particles over a stretch of time, laid out for work that picks them from all over.
#pragma once

#include <span>
#include <vector>

#include "core/field.hpp"
#include "geometry/bounds.hpp"

namespace cloth {

struct alignas(32) Path {
  Float4 start{};  ///< with the inverse mass in its fourth lane
  Float4 moved{};
  float inverseMass() const { return start[3]; }
};

/// A vertex of an obstacle that has been given a path among the cloth's.
struct Guest {
  int collider = 0;
  int vertex = 0;
};

/// One for each slot of the cloth, and then one for each guest.
class Paths {
 public:
  void fit(int slots) {
    slots_ = slots;
    resizeGuests(0);
  }
  void resizeGuests(std::size_t count) {
    guests_.resize(count);
    paths_.resize(slots_ + count);
  }

  int slots() const { return slots_; }
  int size() const { return static_cast<int>(paths_.size()); }
  bool isGuest(int point) const { return point >= slots_; }
  Guest& guest(int point) { return guests_[point - slots_]; }
  const Guest& guest(int point) const { return guests_[point - slots_]; }

  Path& operator[](int point) { return paths_[point]; }
  const Path& operator[](int point) const { return paths_[point]; }
  Path* data() { return paths_.data(); }
  const Path* data() const { return paths_.data(); }

 private:
  int slots_ = 0;
  std::vector<Path> paths_;
  std::vector<Guest> guests_;
};

/// Renumbers the guests among some points by their places in `kept`, and adds those that it lacks.
/// `places` goes by their old numbers, and has -1 for those.
template <typename GuestOf>
void keepGuests(std::span<int> points, int slots, std::span<int> places, std::vector<Guest>& kept,
                const GuestOf& guestOf) {
  for (int& point : points) {
    if (point < slots) continue;
    int& place = places[point - slots];
    if (place < 0) {
      place = slots + static_cast<int>(kept.size());
      kept.push_back(guestOf(point));
    }
    point = place;
  }
}

/// Slots are copied to and from paths in blocks of this many.
inline constexpr int kPathBlock = kWidestVector;

/// The cloth in the solver's arrays, over one substep.
struct ClothMotion {
  const Field& inverseMass;
  const Field3& position;  ///< at the start
  Field3& displacement;
  Field3& velocity;  ///< at the end
  float seconds;
  Field3* gained;  ///< if not null, it sums the changes of velocity

  void addVelocity(int slot, glm::vec3 change) const {
    velocity.add(slot, change);
    if (gained != nullptr) gained->add(slot, change);
  }
};

/// Some seconds at a velocity, and whatever the substep's displacement adds to that beyond `slack`.
struct Forecast {
  const Field3& velocity;
  float seconds;
  float slack;
};

// Each of these acts on the blocks that begin at the given slots.

/// Sets the paths to the substep's.
void loadPaths(const ClothMotion& cloth, std::span<const int> blocks, Paths& paths);
void foreseePaths(const ClothMotion& cloth, const Forecast& forecast, std::span<const int> blocks,
                  Paths& paths);
/// Makes the paths end where the substep does, from the starts that they have. Flags the slots whose ends
/// move by more than `tolerance`.
void endPaths(const ClothMotion& cloth, std::span<const int> blocks, Paths& paths, float tolerance,
              std::span<std::uint8_t> strayed);
/// Takes the paths for the substep's displacement, and changes the velocity to match.
/// With `stops`, a particle is left along its correction with just the speed at which it moved.
void storePaths(const ClothMotion& cloth, std::span<const int> blocks, bool stops, Paths& paths);

}  // namespace cloth
