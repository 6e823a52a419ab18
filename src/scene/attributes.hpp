// The attribute table: one row for each line that sets parameters. The parser, the printer, `Ramp`, the
// panel and the reference manual all read it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"

namespace cloth {

/// One number of a line. A Switch is 0 or 1, and a Choice is an index into `choices`.
struct Value {
  enum class Kind { Real, Integer, Switch, Choice };
  /// Leaves room below the largest float.
  static constexpr double kHuge = 1e30;
  /// The `min` of a value that must be above 0.
  static constexpr double kTiny = 1e-30;

  std::string_view name;
  Kind kind = Kind::Real;
  std::string_view unit = {};
  double min = -kHuge;
  double max = kHuge;
  double usualMin = -10;  ///< the range of a slider
  double usualMax = 10;
  bool logarithmic = false;
  std::span<const std::string_view> choices = {};
};

enum class Scope { Sheet, World };

enum class Group { Grid, Fabric, Springs, Movement, Forces, Contact, Look };
inline constexpr std::array<std::string_view, 7> kGroupNames{"Grid",   "Fabric",  "Springs", "Movement",
                                                             "Forces", "Contact", "Look"};

/// What a change makes stale.
enum class Invalidates {
  Picture,  ///< no particle moves differently
  Model,    ///< forces, masses or the integrator
  Start,    ///< only the start state, so it shows at the next reset
  Grid,     ///< the simulation must start again
};

/// How a line's values are written. In a Setting they are always one number for each of the row's Values.
enum class Syntax {
  Plain,
  OrAuto,     ///< or the word `auto`: Setting::automatic
  Color,      ///< alpha may be left out
  Stripes,    ///< the colour may be left out
  Gravity,    ///< one number stands for that much along -y
  Direction,  ///< two axis names stand for six numbers
  Outline,    ///< one Choice, in the order of Outline::Shape; the last takes Setting::image
  Image,      ///< no numbers, only Setting::image; an empty path is `none`
};

struct Attribute {
  AttributeId id{};
  std::string_view name;            ///< "Near"
  std::string_view qualifier = {};  ///< "u", or empty
  Scope scope = Scope::World;
  Group group = Group::Look;
  Invalidates invalidates = Invalidates::Model;
  Syntax syntax = Syntax::Plain;
  bool classic = false;
  std::vector<Value> values = {};
  std::string_view help = {};

  /// A shorthand such as `Near` or `KD` sets these rows' numbers, from number `firstOfPart` on.
  std::vector<AttributeId> parts = {};
  int firstOfPart = 0;
  /// Any other row reads and writes the scene through these. Use currentSetting and applyEdit.
  Setting (*read)(const World&, const Sheet&) = nullptr;
  void (*write)(World&, Sheet&, const Setting&) = nullptr;

  /// "Near u".
  std::string label() const;
  bool takesAt() const { return invalidates != Invalidates::Grid; }
  bool takesRamp() const;
  bool takesAuto() const { return syntax == Syntax::OrAuto || id == AttributeId::ColorBackground; }
};

std::span<const Attribute> attributes();
const Attribute& attribute(AttributeId id);

/// What the attribute is now, for the given sheet if it belongs to one. Where something else is in force
/// (`Mass` under `Density`, an automatic `Thickness`) the numbers are the nearest equivalent.
Setting currentSetting(const Scene& scene, AttributeId id, int sheet = 0);

/// Whether applying currentSetting would change nothing: false for `Mass` under `Density`, and for `Near`
/// when u and v differ.
bool isInForce(const Scene& scene, AttributeId id, int sheet = 0);

/// currentSetting and applyEdit for one sheet, with no checks.
Setting readSetting(const World& world, const Sheet& sheet, AttributeId id);
void writeSetting(World& world, Sheet& sheet, const Setting& setting);

/// The Settings of its parts that a shorthand such as `KS` stands for; any other Setting stands for itself.
std::vector<Setting> expandSetting(const World& world, const Sheet& sheet, const Setting& setting);

std::string_view nameOf(Movement movement);
std::string_view nameOf(Shading shading);
std::string_view nameOf(Fabric fabric);
/// The name of its line: "Sphere", "Floor", "Pole".
std::string_view nameOf(const Obstacle& obstacle);

}  // namespace cloth
