// Every change to a running scene is an Edit: a typed value whose text is one line of the format.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "scene/attribute_id.hpp"
#include "scene/obstacle.hpp"
#include "scene/particle_edit.hpp"

namespace cloth {

struct Scene;

/// A line that sets parameters, as a row of the attribute table and its values.
struct Setting {
  AttributeId attribute{};
  std::vector<double> numbers = {};  ///< one for each of the row's values
  bool automatic = false;            ///< `auto`; the numbers then mean nothing
  Asset<Image> image = {};           ///< of `Texture` and `Outline`
  bool operator==(const Setting&) const = default;
};

struct Place {
  int obstacle = 0;
  glm::dvec3 offset{0};
  bool operator==(const Place&) const = default;
};

struct Remove {
  int obstacle = 0;
  bool operator==(const Remove&) const = default;
};

struct Edit {
  static constexpr int kEverySheet = -1;

  std::variant<Setting, ParticleEdit, Obstacle, Place, Remove> change;
  int sheet = kEverySheet;  ///< means nothing for the world's lines
  bool operator==(const Edit&) const = default;
};

/// `At time LINE`, or `Ramp time rampEnd LINE`.
struct Event {
  double time = 0;
  std::optional<double> rampEnd;
  Edit edit;
  bool operator==(const Event&) const = default;
};

/// Applies `edit` as a change while running does: `Fabric` sets the material alone, and a ParticleEdit is
/// appended to the set-up. A new `Size` rescales the indices of the set-up and the timeline, so that corners
/// stay corners. Throws InputError, leaving `scene` as it was, if the result would not be valid.
void applyEdit(Scene& scene, const Edit& edit);

/// Throws InputError if applyEdit would. Takes constant time for a ParticleEdit.
void checkEdit(const Scene& scene, const Edit& edit);

/// Whether the edit changes the grid or its start pose, so that the simulation must start again.
bool rebuildsGrid(const Edit& edit);

/// Sets each value that `target`, a Setting, sets to the given fraction of the way from what it
/// is in `from` to what `target` makes it. At 1 this is exactly applyEdit.
void applyRamp(Scene& scene, const Scene& from, const Edit& target, double fraction);

}  // namespace cloth
