// The words by which a line names particles. ParticleFinder says which those are on a given sheet.
#pragma once

#include <cmath>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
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

/// An IndexRange of which each end may be a percentage of the way along the axis.
struct PercentRange {
  struct End {
    double number = 0;
    bool isPercent = false;
    bool operator==(const End&) const = default;
  };

  End first;
  End last;
  int step = 1;

  bool hasPercent() const { return first.isPercent || last.isPercent; }
  IndexRange on(int size) const {
    const auto index = [size](End end) {
      return static_cast<int>(end.isPercent ? std::round(end.number * (size - 1) / 100) : end.number);
    };
    return {index(first), index(last), step};
  }
  bool operator==(const PercentRange&) const = default;
};

/// A `U V` with a percentage in it.
struct PercentSelection {
  PercentRange u;
  PercentRange v;
  bool operator==(const PercentSelection&) const = default;
};

struct VertexSelection {
  IndexRange indices;
  bool operator==(const VertexSelection&) const = default;
};

struct BoxSelection {
  glm::dvec3 corner{0};
  glm::dvec3 oppositeCorner{0};
  bool operator==(const BoxSelection&) const = default;
};

struct BallSelection {
  glm::dvec3 centre{0};
  double radius = 0;
  bool operator==(const BallSelection&) const = default;
};

struct GroupSelection {
  std::string name;
  bool operator==(const GroupSelection&) const = default;
};

struct BorderSelection {
  bool operator==(const BorderSelection&) const = default;
};

/// The large kinds are boxed, since poses and recordings hold millions of the small ones.
using ParticleSet = std::variant<Selection, VertexSelection, BorderSelection, Boxed<PercentSelection>,
                                 Boxed<BoxSelection>, Boxed<BallSelection>, Boxed<GroupSelection>>;

}  // namespace cloth
