#pragma once

#include "formats/export/gltf_document.hpp"
#include "scene/sheet.hpp"

namespace cloth {

/// A glTF material looks the same from both sides. So this is the front's colour, stripes and texture; or the
/// back's, if only that has a texture. Returns its index.
int addMaterial(GltfDocument& document, const Appearance& appearance, bool blending, bool tiles);

}  // namespace cloth
