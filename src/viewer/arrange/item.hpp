#pragma once

#include <functional>

#include "scene/scene.hpp"

namespace cloth {

/// A sheet or an obstacle of a scene's start.
struct Item {
  enum class Kind { Sheet, Obstacle };

  Kind kind = Kind::Sheet;
  int index = 0;

  bool isSheet() const { return kind == Kind::Sheet; }
  bool isIn(const Scene& scene) const {
    return index < (isSheet() ? std::ssize(scene.sheets) : std::ssize(scene.obstacles));
  }
  bool operator==(const Item&) const = default;
};

/// A change that no further line could make, since it alters or takes out those that are there. It throws
/// InputError if it does not fit, and may then leave the scene half changed.
using Rearrangement = std::function<void(Scene&)>;

}  // namespace cloth
