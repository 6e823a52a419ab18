// The lines that act on particles and links. In a sheet's set-up they shape its start; later they are edits.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <type_traits>
#include <variant>

#include "core/boxed.hpp"
#include "scene/selection/particle_set.hpp"

namespace cloth {

struct Pos {
  ParticleSet particles;
  glm::dvec3 position{0};
  bool operator==(const Pos&) const = default;
};

struct Stuck {
  ParticleSet particles;
  bool operator==(const Stuck&) const = default;
};

/// Pins that ride on an obstacle, each by the nearest point of its surface.
struct Attach {
  ParticleSet particles;
  int obstacle = 0;
  bool operator==(const Attach&) const = default;
};

struct Free {
  ParticleSet particles;
  bool operator==(const Free&) const = default;
};

/// Sets pins' offset from where they were pinned. Particles that are not pinned are passed over.
struct Move {
  ParticleSet particles;
  glm::dvec3 offset{0};
  Boxed<glm::dvec3> lastOffset;  ///< `to`: see ParticleFinder::forEachOffset
  bool operator==(const Move&) const = default;
};

struct Hole {
  ParticleSet particles;
  bool operator==(const Hole&) const = default;
};

struct Punch {
  glm::dvec2 centre{0};
  double radius = 0;
  bool operator==(const Punch&) const = default;
};

struct Cut {
  glm::dvec2 from{0};
  glm::dvec2 to{0};
  bool operator==(const Cut&) const = default;
};

/// `Cut edge i j`, between two vertices.
struct EdgeCut {
  int from = 0;
  int to = 0;
  bool operator==(const EdgeCut&) const = default;
};

/// `Cut disc`: breaks each link that passes through it at the start.
struct DiscCut {
  glm::dvec3 centre{0};
  glm::dvec3 normal{1, 0, 0};
  double radius = 0;
  bool operator==(const DiscCut&) const = default;
};

using ParticleEdit = std::variant<Pos, Stuck, Attach, Free, Move, Hole, Punch, Cut, EdgeCut, DiscCut>;

/// `Sew`. It is no ParticleEdit, since it holds from the start and may name a second sheet.
struct Seam {
  ParticleSet own;
  ParticleSet other;
  std::optional<int> otherSheet;
  bool operator==(const Seam&) const = default;
};

/// The particles that a ParticleEdit names, or null for a Punch or any kind of Cut.
template <typename Line>
auto* selectionOf(Line& line) {
  using Result = std::conditional_t<std::is_const_v<Line>, const ParticleSet*, ParticleSet*>;
  return std::visit(
      [](auto& kind) -> Result {
        if constexpr (requires { kind.particles; }) return &kind.particles;
        return nullptr;
      },
      line);
}

/// Whether it is a Stuck or an Attach.
inline bool pinsParticles(const ParticleEdit& line) {
  return std::holds_alternative<Stuck>(line) || std::holds_alternative<Attach>(line);
}

/// Whether it is written in `U V` or in grid coordinates.
inline bool isInGridTerms(const ParticleEdit& line) {
  const ParticleSet* set = selectionOf(line);
  return set ? std::holds_alternative<Selection>(*set)
             : std::holds_alternative<Punch>(line) || std::holds_alternative<Cut>(line);
}

}  // namespace cloth
