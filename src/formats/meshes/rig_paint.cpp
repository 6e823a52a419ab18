#include "formats/meshes/rig_paint.hpp"

#include <algorithm>

namespace cloth {

std::shared_ptr<const MeshPaint> paintOfRig(const Rig& rig, const PolygonMesh& mesh) {
  const auto isBare = [](const Rig::Part& part) {
    return !part.material.color && !part.material.texture.content && part.colors.empty();
  };
  if (std::ranges::all_of(rig.parts, isBare)) return nullptr;
  MeshPaint paint{trianglesWithArea(mesh), {}, {}, {}};
  std::size_t triangle = 0;
  for (const Rig::Instance& instance : rig.instances) {
    const Rig::Part& part = rig.parts[instance.part];
    const glm::vec3 color = part.material.color.value_or(glm::vec3(1));
    for (std::size_t i = 0; i < part.mesh.vertices.size(); ++i) {
      paint.colors.push_back(part.colors.empty() ? color : color * part.colors[i]);
      paint.uvs.push_back(part.mesh.uvs.empty() ? glm::vec2(0) : part.mesh.uvs[i]);
    }
    while (triangle < paint.triangles.size() && paint.triangles[triangle][0] < paint.colors.size())
      ++triangle;
    const MeshPaint::Coat coat{triangle, isBare(part), part.material.texture.content};
    if (!paint.coats.empty() && paint.coats.back().isBare == coat.isBare &&
        paint.coats.back().texture == coat.texture)
      paint.coats.pop_back();
    paint.coats.push_back(coat);
  }
  return std::make_shared<const MeshPaint>(std::move(paint));
}

}  // namespace cloth
