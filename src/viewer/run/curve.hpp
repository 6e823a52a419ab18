#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace cloth {

/// One number of one attribute, as the timeline's `At` and `Ramp` lines change it. Each of those lines is a
/// key, at the time when it has its full effect.
class Curve {
 public:
  /// `start` is the attribute's setting before any of them.
  Curve(std::vector<Event> timeline, Setting start, int sheet, std::size_t number);

  /// The time and value of each key, in order of time.
  std::vector<glm::dvec2> keys() const;
  /// The corners of its graph, from time 0 to the last key.
  std::vector<glm::dvec2> graph() const;

  /// Adds a key that is reached by a ramp from the one before it.
  void add(glm::dvec2 key);
  /// Keeps the key between its neighbours, and a ramp that started from it joined to it.
  void move(std::size_t key, glm::dvec2 to);
  void remove(std::size_t key);
  /// Turns a ramp into a jump, or the reverse.
  void toggleRamp(std::size_t key);

  /// The whole timeline, with the other attributes' lines as they were.
  std::vector<Event> timeline() const;

 private:
  double timeOf(std::size_t key) const { return own_[key].rampEnd.value_or(own_[key].time); }
  double timeBefore(std::size_t key) const { return key > 0 ? timeOf(key - 1) : 0; }
  double valueOf(std::size_t key) const { return std::get<Setting>(own_[key].edit.change).numbers[number_]; }

  std::vector<Event> own_;
  std::vector<Event> others_;
  Setting start_;
  int sheet_;
  std::size_t number_;
};

}  // namespace cloth
