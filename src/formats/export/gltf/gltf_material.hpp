#pragma once

#include "formats/export/gltf/gltf_document.hpp"
#include "formats/export/sheet_look.hpp"

namespace cloth {

struct GltfMaterial {
  glm::dvec4 linearColor{1};
  std::string png = {};  ///< replaces the colour
  bool tiles = false;

  static GltfMaterial of(const SideLook& look, bool tiles);
  /// Returns its index.
  int addTo(GltfDocument& document, const std::string& name, bool doubleSided) const;
  bool operator==(const GltfMaterial&) const = default;
};

}  // namespace cloth
