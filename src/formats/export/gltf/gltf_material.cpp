#include "formats/export/gltf/gltf_material.hpp"

#include "formats/export/png_bytes.hpp"

namespace cloth {

GltfMaterial GltfMaterial::of(const SideLook& look, bool tiles) {
  if (!look.needsImage()) return {look.linearColor()};
  return {{1, 1, 1, look.color().a}, pngBytes(look.image()), tiles};
}

int GltfMaterial::addTo(GltfDocument& document, const std::string& name, bool doubleSided) const {
  GltfDocument::Json surface{{"metallicFactor", 0}, {"roughnessFactor", 0.85}};
  if (png.empty()) {
    surface["baseColorFactor"] = {linearColor.r, linearColor.g, linearColor.b, linearColor.a};
  } else {
    surface["baseColorTexture"]["index"] = document.addTexture(png, tiles);
  }
  return document.add("materials", {{"name", name},
                                    {"pbrMetallicRoughness", std::move(surface)},
                                    {"doubleSided", doubleSided},
                                    {"alphaMode", linearColor.a < 1 ? "BLEND" : "OPAQUE"}});
}

}  // namespace cloth
