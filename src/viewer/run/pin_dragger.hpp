// Grabs, dragged pins and gliding corners. Each is only a series of Stuck, Move and Free edits, so that a
// recording repeats it.
#pragma once

#include <span>
#include <vector>

#include "engine/engine.hpp"
#include "engine/particle_lines.hpp"
#include "viewer/run/grab_limit.hpp"

namespace cloth {

/// A pin on its way somewhere.
struct Pull {
  enum class Kind { Drag, Grab, Glide };

  Kind kind = Kind::Drag;
  int particle = 0;
  glm::dvec3 anchor{0};
  glm::dvec3 start{0};  ///< this and the next two are offsets from the anchor
  glm::dvec3 offset{0};
  glm::dvec3 goal{0};
  bool held = false;
  bool thrown = false;  ///< a grab that has had its last move, and is freed before the next step
  std::shared_ptr<const GrabLimit> limit = {};  ///< of a grab
};

/// A plain value, kept with each frame of the history. Particles that the scene no longer has are passed
/// over.
class PinDragger {
 public:
  explicit PinDragger(const Frame& start) : layout_(start.topology->layout), lines_(start) {}

  /// Takes hold of pins. A particle that is none is pinned until letGo.
  void hold(Engine& engine, std::span<const int> particles);
  /// Leads what is held to this far from where it was taken.
  void lead(glm::dvec3 shift);
  void letGo();

  /// Pins a particle if it is not, and brings it gently to a place.
  void glide(Engine& engine, int particle, glm::dvec3 place);
  /// Ends the pulls on these particles, which are in rising order.
  void forget(std::span<const int> particles);
  /// Frees all pins; if there are none, pins those that it freed last.
  void toggleAllPins(Engine& engine);

  /// Makes the edits that are due before a step.
  void advance(Engine& engine);

  const std::vector<Pull>& pulls() const { return pulls_; }
  /// How many particles toggleAllPins would pin again.
  std::size_t releasedCount() const { return released_ ? released_->size() : 0; }

 private:
  void startPulls(Engine& engine, std::span<const int> particles, Pull::Kind kind);
  void move(Engine& engine, Pull& pull) const;
  template <typename Line, typename... Fields>
  void applyToAll(Engine& engine, std::span<const int> particles, Fields... fields) const;

  std::shared_ptr<const Layout> layout_;
  ParticleLines lines_;
  std::vector<Pull> pulls_;
  std::shared_ptr<const std::vector<Pin>> released_;
};

}  // namespace cloth
