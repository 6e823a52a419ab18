// An order of elements that suits vector instructions and threads. A batch holds eight that share no
// particle, a run a few such batches, and a slab a patch of the cloth.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/parallel.hpp"
#include "scene/shape/cloth_mesh.hpp"

namespace cloth {

struct Run {
  static constexpr int kMostBatches = 8;
  int begin = 0;
  int end = 0;
};

struct Slab {
  int sheet = 0;
  std::vector<Run> runs;

  int begin() const { return runs.front().begin; }
  int end() const { return runs.back().end; }
};

/// It does not depend on the number of threads.
struct Arrangement {
  static constexpr int kEmpty = -1;

  /// By place, which is eight times the batch plus the lane: an element's number in its sheet, or kEmpty.
  std::vector<int> elements;
  std::vector<Slab> slabs;
  std::vector<std::vector<int>> phases;  ///< slabs that share no particle

  /// Appends a sheet's elements, which are given by their particles, with neighbours near each other.
  void add(int sheet, const ClothMesh& mesh, std::span<const Triangle> particles, int ofSlab);
  int places() const { return static_cast<int>(elements.size()); }
  int batches() const;

  template <typename Body>
  void forEach(std::int64_t work, const Body& body) const {
    parallelFor(static_cast<int>(slabs.size()), work, [&](int index) { body(slabs[index]); });
  }
  /// For work that writes to the slab's particles.
  template <typename Body>
  void forEachInTurn(std::int64_t work, const Body& body) const {
    for (const std::vector<int>& phase : phases) {
      parallelFor(static_cast<int>(phase.size()), work, [&](int index) { body(slabs[phase[index]]); });
    }
  }
};

}  // namespace cloth
