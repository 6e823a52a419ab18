// Everything that changes as a scene runs. A plain value: copying it is a checkpoint.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "core/field.hpp"
#include "physics/model/grid.hpp"
#include "scene/obstacle_pose.hpp"
#include "scene/scene.hpp"

namespace cloth {

enum Axis { kAxisU = 0, kAxisV = 1 };

/// The side on which the link of a particle's slot lies.
inline Side forwardSide(int axis) { return axis == kAxisU ? Side::Right : Side::Up; }

struct PinPlace {
  glm::dvec3 anchor{0};
  glm::dvec3 offset{0};
  glm::dvec3 target() const { return anchor + offset; }
};

/// What `fast` carries from one substep to the next. Empty while another integrator runs.
struct YarnMemory {
  std::array<Field, 2> load;    ///< of each link: the tension to carry over, divided by its length
  std::array<Field, 2> length;  ///< the length that its tension accounts for, which is free of solver error
  Field shear;                  ///< of each cell: likewise the cosine that its stress accounts for
  Field shearShift;             ///< of each cell: how much softer its twist has lately needed it to be
  double substepRate = 0;       ///< substeps per 1/60 s

  bool empty() const { return load[kAxisU].empty(); }
};

struct State {
  std::int64_t step = 0;
  double time = 0;

  /// Rows are padded, so that every neighbour is a fixed offset and kernels need no edge cases.
  std::vector<Grid> grids;
  std::vector<Links> links;
  std::uint64_t topology = 0;  ///< equal values mean equal grids and links
  std::int64_t brokenLinks = 0;

  glm::dvec3 origin{0};  ///< follows the cloth, so that float positions stay precise far from zero
  Field3 position;
  Field3 roundoff;  ///< motion that was below the last bit of the position
  Field3 velocity;

  std::map<int, PinPlace> pins;  ///< by slot
  std::uint64_t pinning = 0;     ///< equal values mean that the same slots are pinned

  std::vector<ObstaclePose> obstacles;
  glm::dvec3 gustDrift{0};  ///< how far the wind has carried the eddies
  double trialSubstep = 0;  ///< where error control starts its next step; 0 for no history
  YarnMemory yarns;

  int slots() const { return position.size(); }
  int particles() const;
  glm::dvec3 worldPosition(int slot) const {
    return origin + (glm::dvec3(position[slot]) + glm::dvec3(roundoff[slot]));
  }
  void setWorldPosition(int slot, glm::dvec3 world);
  void breakLink(const Grid& grid, int slot, Side side);
  /// What an integrator carries over means nothing to another one.
  void forgetSolverMemory() {
    yarns = {};
    trialSubstep = 0;
  }
  std::size_t bytes() const;
};

/// A number that no earlier call returned, for State::topology and State::pinning. It never affects results.
std::uint64_t freshStamp();

/// The scene's first frame, with its set-up lines applied.
State startState(const Scene& scene);

}  // namespace cloth
