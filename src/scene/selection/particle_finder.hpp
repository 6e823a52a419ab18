// Which particles of a sheet a line names. They are numbered within the sheet: a grid's as v * sizeU + u, and
// a mesh's as in its ClothMesh.
#pragma once

#include <functional>
#include <span>

#include "scene/sheet.hpp"

namespace cloth {

/// A set as plain `U V`, if it is that or has percentages.
std::optional<Selection> gridSelectionOf(const ParticleSet& set, glm::ivec2 size);

/// It keeps what it works out, so use one for many lines. The sheet must outlive it, and stay as it is.
class ParticleFinder {
 public:
  static constexpr int kNone = -1;

  /// The places that `box` and `ball` go by: with the sheet's `Pos` lines, or without.
  enum class Places { Start, Rest };

  explicit ParticleFinder(const Sheet& sheet) : sheet_(sheet) {}

  const Sheet& sheet() const { return sheet_; }
  int vertexCount() const;
  /// kNone for a vertex that no face uses, or that is outside the outline.
  int particleOf(int vertex) const;
  int vertexOf(int particle) const;
  glm::dvec3 placeOf(int particle, Places places = Places::Start);
  /// Of any vertex, with no `Pos` line.
  glm::dvec3 restPlaceOfVertex(int vertex) const;
  /// kNone if the sheet has no particle.
  int nearestTo(glm::dvec3 point, Places places = Places::Start);

  /// The set must suit the sheet: see faultOfSet. A particle may come twice, and `U V` takes no heed of the
  /// outline.
  template <typename Visit>
  void forEach(const ParticleSet& set, Visit visit, Places places = Places::Start) {
    if (const std::optional<Selection> cells = gridSelectionOf(set, sheet_.size)) {
      cells->forEach(sheet_.size, [&](int u, int v) { visit(v * sheet_.size.x + u); });
    } else {
      for (const int particle : search(set, places)) visit(particle);
    }
  }
  std::vector<int> find(const ParticleSet& set, Places places = Places::Start);

  /// Gives each of a Move's particles with its offset. With `to`, that is graded along the range of u, or of
  /// v if u is one index; along a range of vertices; or else along the axis on which the particles spread
  /// most.
  void forEachOffset(const Move& move, const std::function<void(int, glm::dvec3)>& visit);

 private:
  std::vector<int> search(const ParticleSet& set, Places places);
  std::vector<int> verticesIn(const IndexRange& range) const;
  std::vector<int> membersOf(const GroupSelection& group) const;
  template <typename Test>
  std::vector<int> particlesWhere(Places places, Test test);
  /// How far along each of a graded Move's particles lies, in any unit.
  std::vector<double> gradesOf(const ParticleSet& set, std::span<const int> particles);

  const Sheet& sheet_;
  std::optional<std::vector<glm::dvec3>> posedPlaces_;  ///< by particle; empty if there is no `Pos` line
};

/// What the sheet's `Pos` lines come to, in their order.
std::vector<PosedParticle> poseOf(const Sheet& sheet);

}  // namespace cloth
