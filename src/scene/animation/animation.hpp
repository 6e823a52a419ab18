#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>

namespace cloth {

/// A pose, as a mix of an animation's own. Times are seconds in a clip, and samples in a cache.
struct Moment {
  /// A share of the change from one time to another.
  struct Change {
    double from = 0;
    double to = 0;
    double share = 0;
  };

  double time = 0;
  Change added = {};
  double restShare = 0;  ///< how far the result is then taken towards the rest pose
};

/// How the vertices of a mesh file move: by one of its clips, or by a point cache.
class Animation {
 public:
  /// Where its keys lie. Outside that it holds still.
  struct Extent {
    double start = 0;
    double end = 0;
    double frame = 0;  ///< the time from one frame to the next, or 0 if it is not known
  };

  virtual ~Animation() = default;
  virtual Extent extent() const = 0;
  /// The memory that it holds.
  virtual std::size_t bytes() const = 0;
  /// Any thread may call it, and its cost goes with the length of the list.
  virtual void place(const Moment& moment, std::span<const std::uint32_t> vertices,
                     std::span<glm::vec3> places) const = 0;
};

}  // namespace cloth
