// The faces and UVs of an .obj. Those of a Shape are the user's own, as far as they have not torn.
#pragma once

#include <functional>

#include "engine/frame.hpp"

namespace cloth {

/// Indices from 0 into the file's vertices and UVs.
struct ObjCorner {
  std::uint32_t vertex = 0;
  std::optional<std::uint32_t> uv;
};

struct ObjFace {
  std::vector<ObjCorner> corners;
  bool hasNormals = true;  ///< not if it is wound against the cloth, whose normals would shade it from behind
};

/// From (0, 0) at an image's bottom left.
std::vector<glm::vec2> objUvsOf(const Frame& frame);
void forEachObjFace(const Frame& frame, const std::function<void(const ObjFace&)>& visit);

}  // namespace cloth
