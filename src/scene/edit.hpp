// Every change to a running scene is an Edit: a typed value whose text is one line of the format.
//
// formats/cloth parses the line, edits/checks.cpp judges it, and edits/apply.cpp writes it into a Scene. The
// engine then reads that scene's fields, or for a ParticleEdit acts on its particles.
#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "core/boxed.hpp"
#include "scene/attributes/attribute_id.hpp"
#include "scene/obstacle.hpp"
#include "scene/particle_edit.hpp"

namespace cloth {

struct Scene;

/// A line that sets parameters, as a row of the attribute table and its values.
struct Setting {
  Setting(AttributeId attribute = {}, std::vector<double> numbers = {}, bool automatic = false,
          ImageAsset image = {})
      : attribute(attribute), automatic(automatic), numbers(std::move(numbers)), image(std::move(image)) {}

  AttributeId attribute;
  bool automatic;               ///< `auto`; the numbers then mean nothing
  std::vector<double> numbers;  ///< one for each of the row's values
  ImageAsset image;             ///< of `Texture` and `Outline`
  bool operator==(const Setting&) const = default;
};

struct Place {
  int obstacle = 0;
  glm::dvec3 offset{0};
  bool operator==(const Place&) const = default;
};

struct Turn {
  int obstacle = 0;
  glm::dvec3 degrees{0};
  bool operator==(const Turn&) const = default;
};

struct Remove {
  int obstacle = 0;
  bool operator==(const Remove&) const = default;
};

struct Edit {
  static constexpr int kEverySheet = -1;

  std::variant<Setting, ParticleEdit, Boxed<Obstacle>, Place, Turn, Remove, Boxed<ShapeLine>, Boxed<Seam>>
      change;
  int sheet = kEverySheet;  ///< means nothing for the world's lines
  bool operator==(const Edit&) const = default;
};

/// `At time LINE`, or `Ramp time rampEnd LINE`. A recording holds millions, which is why the large parts of
/// an edit are boxed.
struct Event {
  double time = 0;
  std::optional<double> rampEnd;
  Edit edit;
  bool operator==(const Event&) const = default;
};

/// Applies `edit` as a change while running does: `Fabric` sets the material alone, and a ParticleEdit is
/// appended to the set-up. A new `Size` rescales the indices of the set-up and the timeline, so that corners
/// stay corners, and a new `Shape` drops the lines that do not fit it. Throws InputError, leaving `scene` as
/// it was, if the result would not be valid.
void applyEdit(Scene& scene, const Edit& edit);

/// Throws InputError if applyEdit would. Takes constant time for a line that names `U V` or a vertex, but for
/// Pos.
void checkEdit(const Scene& scene, const Edit& edit);

/// Whether the edit changes the grid or its start pose, so that the simulation must start again.
bool rebuildsGrid(const Edit& edit);

/// Whether it acts on a sheet, and not on the world or an obstacle.
bool belongsToSheet(const Edit& edit);

/// The sheets that an edit is written to: one stands in for all if it belongs to the world.
template <typename AnyScene>
auto sheetsOf(AnyScene& scene, const Edit& edit) {
  const std::span all(scene.sheets);
  if (!belongsToSheet(edit)) return all.first(1);
  return edit.sheet == Edit::kEverySheet ? all : all.subspan(edit.sheet, 1);
}

// Each of these is null for any other kind of edit.

inline const Setting* settingIn(const Edit& edit, AttributeId id) {
  const auto* setting = std::get_if<Setting>(&edit.change);
  return setting && setting->attribute == id ? setting : nullptr;
}

inline const Obstacle* obstacleIn(const Edit& edit) {
  const auto* boxed = std::get_if<Boxed<Obstacle>>(&edit.change);
  return boxed ? &**boxed : nullptr;
}

}  // namespace cloth
