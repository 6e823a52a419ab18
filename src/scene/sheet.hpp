#pragma once

#include <array>
#include <cstdint>
#include <glm/vec4.hpp>
#include <optional>
#include <vector>

#include "core/derived.hpp"
#include "scene/asset.hpp"
#include "scene/particle_edit.hpp"
#include "scene/shape/shape_line.hpp"

namespace cloth {

struct ShapedMesh;

enum class Fabric { Silk, Cotton, Knit, Tissue, Wool, Denim, Canvas };

struct Spring {
  double stiffness = 0;
  double damping = 0;
  bool operator==(const Spring&) const = default;
};

/// What a sheet is made of. Pairs are (u, v), and (rising, falling) for cross springs.
/// An optional that is set replaces the classic value below it.
struct Mechanics {
  std::optional<double> density;
  double mass = 2;
  std::array<std::optional<double>, 2> stretch;
  std::array<Spring, 2> nearSprings{{{3000, 50}, {3000, 50}}};
  std::optional<double> shear;
  std::array<Spring, 2> crossSprings{{{2000, 10}, {2000, 10}}};
  std::array<Spring, 2> farSprings{{{500, 10}, {500, 10}}};
  bool nearOn = true;
  bool farOn = true;
  bool crossOn = true;
  std::array<double, 2> bend{0, 0};
  double damping = 0;
  double limit = 0;
  double breaking = 0;  ///< as written; see Sheet::breakingRatio
  std::optional<double> thickness;
  double pressure = 0;
  bool restsFlat = false;  ///< `Rest flat`
  bool operator==(const Mechanics&) const = default;
};

struct Outline {
  enum class Shape { Rectangle, Disc, Image };
  Shape shape = Shape::Rectangle;
  ImageAsset image;
  bool operator==(const Outline&) const = default;
};

struct Material {
  double ambient = 0.25;
  double diffuse = 0.8;
  double specular = 0.05;
  double shininess = 16;
  bool operator==(const Material&) const = default;
};

struct Appearance {
  glm::dvec4 front{0.2, 0.2, 1, 1};
  glm::dvec4 back{0.2, 1, 0.2, 1};
  ImageAsset texture;  ///< shows through to the back, mirrored
  ImageAsset frontTexture;
  ImageAsset backTexture;
  int stripes = 0;
  glm::dvec3 stripeColor{1};
  Material material;
  bool operator==(const Appearance&) const = default;
};

/// Where a `Pos` line puts a particle, as ParticleFinder numbers it.
struct PosedParticle {
  int particle = 0;
  glm::dvec3 place{0};
};

struct Sheet {
  static constexpr double kPatternDistance = 0.015;  ///< the default of a `Pattern`

  glm::ivec2 size{20, 20};  ///< of a mesh, the rows that its particles fill
  glm::dvec3 base{0};
  glm::dvec3 axisU{1, 0, 0};  ///< as written: not parallel, but not always of unit length or square
  glm::dvec3 axisV{0, 0, 1};
  std::optional<glm::dvec2> dimensions;  ///< replaces distance
  double distance = 1;
  Outline outline;
  glm::dvec3 velocity{0};
  double jitter = 0;
  std::optional<Fabric> fabric;
  Mechanics mechanics;
  Appearance appearance;
  std::vector<ParticleEdit> setup;  ///< of two lines of one kind, or Stuck, Attach and Free, the later wins
  std::vector<Seam> seams = {};
  Boxed<ShapeLine> shape = {};  ///< replaces the grid
  int subdivisions = 0;
  Derived<ShapedMesh> mesh = {};  ///< what shapeSheet makes of those two
  /// What the `Pos` lines come to, in the parameters of a run, which lack the set-up.
  Derived<std::vector<PosedParticle>> pose = {};

  bool isMesh() const { return mesh != nullptr; }
  SheetKind kind() const { return isMesh() ? shape->kind() : SheetKind::Grid; }
  /// Those outside an outline count.
  std::int64_t particleCount() const;
  /// Rest distance between neighbours along u and v.
  glm::dvec2 spacing() const;
  /// The smaller spacing of the axes that have more than one particle.
  double finestSpacing() const;
  double thickness() const { return mechanics.thickness.value_or(finestSpacing() / 5); }
  /// The multiple of its rest length at which a link along `axis` (0 for u) tears; 0 for never.
  double breakingRatio(int axis) const;
  /// Whether the outline keeps particle (u, v).
  bool contains(int u, int v) const;
  /// A copy without the set-up, which may be long.
  Sheet parameters() const;
  /// Removes the `Pos` lines, and what they come to.
  void dropPose();
  bool operator==(const Sheet&) const = default;
};

}  // namespace cloth
