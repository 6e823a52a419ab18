// The lines that act on particles and links. In a sheet's set-up they shape its start; later they are edits.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <type_traits>
#include <variant>

#include "core/boxed.hpp"

namespace cloth {

/// Indices along one axis, both ends included. A negative one counts from the end, so the default is `*`.
struct IndexRange {
  int first = 0;
  int last = -1;
  int step = 1;

  static IndexRange only(int index) { return {index, index, 1}; }
  /// The same range on an axis of `size` particles, with no negative index.
  IndexRange within(int size) const {
    return {first < 0 ? first + size : first, last < 0 ? last + size : last, step};
  }
  bool operator==(const IndexRange&) const = default;
};

/// The `U V` of a line. Once resolved, first <= last and both lie in the grid.
struct Selection {
  IndexRange u;
  IndexRange v;

  static Selection only(int u, int v) { return {IndexRange::only(u), IndexRange::only(v)}; }

  template <typename Visit>
  void forEach(glm::ivec2 size, Visit visit) const {
    const IndexRange us = u.within(size.x);
    const IndexRange vs = v.within(size.y);
    for (int j = vs.first; j <= vs.last; j += vs.step) {
      for (int i = us.first; i <= us.last; i += us.step) visit(i, j);
    }
  }
  bool operator==(const Selection&) const = default;
};

struct Pos {
  Selection particles;
  glm::dvec3 position{0};
  bool operator==(const Pos&) const = default;
};

struct Stuck {
  Selection particles;
  bool operator==(const Stuck&) const = default;
};

struct Free {
  Selection particles;
  bool operator==(const Free&) const = default;
};

/// Sets pins' offset from where they were pinned. Particles that are not pinned are passed over.
struct Move {
  Selection particles;
  glm::dvec3 offset{0};
  Boxed<glm::dvec3> lastOffset;  ///< `to`: graded along the range of u, or of v if u is one index
  bool operator==(const Move&) const = default;
};

struct Hole {
  Selection particles;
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

using ParticleEdit = std::variant<Pos, Stuck, Free, Move, Hole, Punch, Cut>;

/// The `U V` of a ParticleEdit, or null for a Punch or a Cut.
template <typename Line>
auto* selectionOf(Line& line) {
  using Result = std::conditional_t<std::is_const_v<Line>, const Selection*, Selection*>;
  return std::visit(
      [](auto& kind) -> Result {
        if constexpr (requires { kind.particles; }) return &kind.particles;
        return nullptr;
      },
      line);
}

}  // namespace cloth
