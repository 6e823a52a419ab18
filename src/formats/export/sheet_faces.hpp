// A sheet as an .obj or a .usda has it. The faces and UVs of a Shape are the user's own, as far as they have
// not torn.
#pragma once

#include <functional>

#include "engine/frame.hpp"

namespace cloth {

/// Indices from 0 into the sheet's vertices and UVs.
struct FaceCorner {
  std::uint32_t vertex = 0;
  std::optional<std::uint32_t> uv;
};

struct SheetFace {
  std::vector<FaceCorner> corners;
  bool hasNormals = true;  ///< not if it is wound against the cloth, whose normals would shade it from behind
};

/// The entries of Layout::exported that are a sheet's.
std::span<const std::uint32_t> exportedOf(const Layout& layout, std::size_t sheet);
/// From (0, 0) at an image's bottom left. A Shape whose file has none gives none.
std::vector<glm::vec2> uvsOfSheet(const Frame& frame, std::size_t sheet);
/// Likewise, but those that it is drawn with, one for each vertex.
std::vector<glm::vec2> vertexUvsOfSheet(const Layout& layout, std::size_t sheet);
void forEachFaceOfSheet(const Frame& frame, std::size_t sheet,
                        const std::function<void(const SheetFace&)>& visit);

}  // namespace cloth
