// Everything that changes as a scene runs. A plain value: copying it is a checkpoint.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "core/field.hpp"
#include "physics/model/grid.hpp"
#include "physics/model/solver_memory.hpp"
#include "scene/obstacle_pose.hpp"
#include "scene/scene.hpp"
#include "scene/shape/cloth_mesh.hpp"

namespace cloth {

enum Axis { kAxisU = 0, kAxisV = 1 };

/// The side on which the link of a particle's slot lies.
inline Side forwardSide(int axis) { return axis == kAxisU ? Side::Right : Side::Up; }

struct Seat;

struct PinPlace {
  glm::dvec3 anchor{0};
  glm::dvec3 offset{0};
  std::optional<int> obstacle = {};       ///< that which it rides on
  std::shared_ptr<const Seat> seat = {};  ///< null until the first step after `Attach`

  glm::dvec3 target() const { return anchor + offset; }
  void stopRiding() { *this = {anchor, offset}; }
};

/// What changes of a sheet that is a mesh. A triangle lasts until one of its edges breaks.
struct MeshState {
  std::shared_ptr<const ClothMesh> mesh;  ///< null for a grid
  std::vector<std::uint8_t> isBroken;     ///< by edge
  bool startsFlat = false;                ///< it is a garment, and no saved pose
  /// By triangle, for a garment that is too tight: the factors by which its yarns have been lengthened.
  std::vector<glm::vec2> letOut = {};

  bool hasTriangle(int triangle) const {
    const int* edges = &mesh->edgeOfSide[3 * static_cast<std::size_t>(triangle)];
    return (isBroken[edges[0]] | isBroken[edges[1]] | isBroken[edges[2]]) == 0;
  }
};

/// Of a seam: it draws a particle to a point between two neighbours on the other side. All are slots.
struct Stitch {
  int particle = 0;
  int from = 0;
  int to = 0;
  float share = 0;     ///< of the way from `from` to `to`
  float startGap = 0;  ///< how far apart they were at the start
};

struct State {
  std::int64_t step = 0;
  double time = 0;

  /// Rows are padded, so that every neighbour is a fixed offset and kernels need no edge cases.
  /// A mesh has rows too, but with no padding and no links: its particle i is in slot `first + i`.
  std::vector<Grid> grids;
  std::vector<MeshState> meshes;                        ///< by sheet
  std::shared_ptr<const std::vector<Stitch>> stitches;  ///< null if nothing is sewn
  std::optional<double> dressedFor;                     ///< seconds, while garments are being put on
  std::vector<Links> links;
  std::uint64_t topology = 0;  ///< a hash of the grids, links and edges, so equal values mean equal ones
  std::int64_t brokenLinks = 0;

  glm::dvec3 origin{0};  ///< follows the cloth, so that float positions stay precise far from zero
  Field3 position;
  Field3 roundoff;  ///< motion that was below the last bit of the position
  Field3 velocity;

  std::map<int, PinPlace> pins;  ///< by slot
  std::uint64_t pinning = 0;     ///< a hash of the slots that are pinned, and of what is let out
  /// The cells beside a link that breaks may not turn their diagonals. That is for cloth in contact, where a
  /// triangle that appeared could lie across whatever is near.
  bool frays = false;

  std::vector<ObstaclePose> obstacles;
  glm::dvec3 gustDrift{0};  ///< how far the wind has carried the eddies
  SolverMemory memory;

  int slots() const { return position.size(); }
  int particles() const;
  /// Of a particle as ParticleFinder numbers it.
  int slotOf(int sheet, int particle) const {
    return grids[sheet].at(particle % grids[sheet].sizeU, particle / grids[sheet].sizeU);
  }
  glm::dvec3 worldPosition(int slot) const {
    return origin + (glm::dvec3(position[slot]) + glm::dvec3(roundoff[slot]));
  }
  void setWorldPosition(int slot, glm::dvec3 world);
  void breakLink(const Grid& grid, int slot, Side side);
  void breakEdge(int sheet, int edge);
  /// Holds a particle where it is. Like unpin, it does nothing if that is so already.
  void pin(int slot);
  void unpin(int slot);
  /// What an integrator carries over means nothing to another one.
  void forgetSolverMemory() { memory = {}; }
  std::size_t bytes() const;
};

/// The scene's first frame, with its set-up lines applied.
State startState(const Scene& scene);

}  // namespace cloth
