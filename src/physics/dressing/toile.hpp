// A toile is a garment's trial in cheap cloth. This one is points joined by links and hinges, with no real
// fabric's figures: it does not stretch, resists sharp bends, and shrinks almost freely instead of wrinkling.
#pragma once

#include "geometry/bounds.hpp"
#include "physics/model/model.hpp"

namespace cloth {

/// Of all the garments that start flat. It has a point for each vertex of their panels.
class Toile {
 public:
  struct Point {
    int slot = 0;
    int layer = 0;     ///< from the innermost; each garment has one for its lapels, above the rest
    Float4 seamGap{};  ///< from its particle, at the start
  };

  /// Two points that are sewn together from opposite sides of the figure.
  struct Bridge {
    int from = 0;
    int to = 0;
    /// Away from both panels, as they start: the side on which the seam must pass the figure.
    Float4 outwards{};
  };

  Toile(const Scene& scene, const State& state);

  std::span<const Point> points() const { return points_; }
  std::span<const Bridge> bridges() const { return bridges_; }
  /// Of a garment's vertex.
  int pointOf(int sheet, std::uint32_t vertex) const {
    return firstPoints_[sheet] + static_cast<int>(vertex);
  }
  bool isLayered() const { return isLayered_; }
  float spacing() const { return spacing_; }

  /// One pass over the links. `firmness` is the share of its compression that each undoes.
  void keepLengths(std::span<Float4> places, float firmness) const;
  /// One pass over the hinges. Those across seams act only once these are shut.
  void smooth(std::span<Float4> places, float stiffness, bool acrossSeams) const;
  /// Leaves each seam open by this share of its first gap.
  void closeSeams(std::span<Float4> places, float opening) const;

 private:
  struct Link {
    int from;
    int to;
    float length;
    float gathered;  ///< shorter on the long side of a seam
  };
  /// The weighted sum of its four points is zero in any even stretch or squeeze of the flat cloth.
  struct Hinge {
    std::array<int, 4> points;
    Float4 weights;
  };

  void addGarment(const ShapedMesh& shaped, int sheet, int firstSlot, int layer);
  void addBridges(const ShapedMesh& shaped, int sheet);

  std::vector<Point> points_;
  std::vector<int> firstPoints_;  ///< by sheet
  std::vector<Bridge> bridges_;
  std::vector<Link> links_;
  std::vector<Hinge> hinges_;
  std::vector<Hinge> seamHinges_;
  std::vector<std::vector<int>> sewnPoints_;  ///< for each particle on a seam
  bool isLayered_ = false;
  float spacing_ = Bounds::kFar;
};

}  // namespace cloth
