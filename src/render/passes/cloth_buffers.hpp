#pragma once

#include <optional>
#include <vector>

#include "render/gl/gl_objects.hpp"
#include "render/passes/fraying.hpp"
#include "surface/folds.hpp"
#include "surface/strain.hpp"

namespace cloth {

/// Where one sheet's pieces lie in ClothBuffers.
struct SheetRanges {
  DrawRange triangles;
  DrawRange strands;
  DrawRange loose;

  DrawRange fraying;  ///< of vertices
};

/// A frame's cloth in the graphics card's memory.
class ClothBuffers {
 public:
  ClothBuffers();

  /// Uploads the vertices, and the indices too if a link has changed.
  void update(const Frame& frame);

  const Surface& surface() const { return surface_; }
  const SheetRanges& ranges(std::size_t sheet) const { return ranges_[sheet]; }
  /// How often the indices have been rebuilt.
  int indexUploads() const { return indexUploads_; }

  void draw(GLenum mode, DrawRange range) const;
  /// As draw, with other indices for the same vertices.
  void draw(GLenum mode, const GlBuffer& indices, DrawRange range) const;
  void drawFraying(std::size_t sheet) const;
  /// These two build their indices on first use, since they are seldom shown.
  void drawEdges(std::size_t sheet);
  void drawParticles(std::size_t sheet);

 private:
  /// A range for each sheet; none until they are needed.
  struct OccasionalIndices {
    std::vector<DrawRange> ranges;
    GlBuffer buffer;
  };

  void uploadIndices();
  void uploadDetails(const Frame& frame);
  void uploadFraying();

  Surface surface_;
  std::vector<SheetRanges> ranges_;
  std::optional<FoldMeter> folds_;  ///< of the surface's layout, once fabric has been shown
  StrainMeter strain_;
  std::vector<float> details_;  ///< by vertex, as cloth.vert takes them
  std::vector<ThreadVertex> threads_;
  int indexUploads_ = 0;

  GlVertexArray particleArray_;
  GlBuffer positionBuffer_;
  GlBuffer normalBuffer_;
  GlBuffer uvBuffer_;
  GlBuffer detailBuffer_;
  GlBuffer indexBuffer_;
  OccasionalIndices edges_;
  OccasionalIndices particles_;
  GlVertexArray threadArray_;
  GlBuffer threadBuffer_;
};

}  // namespace cloth
