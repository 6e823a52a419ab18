#include "scene/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "scene/shape/shaped_mesh.hpp"

namespace cloth {

std::int64_t Sheet::particleCount() const {
  return isMesh() ? mesh->particleCount() : std::int64_t{size.x} * size.y;
}

glm::dvec2 Sheet::spacing() const {
  if (isMesh()) return glm::dvec2(mesh->cloth.spacing);
  if (!dimensions) return glm::dvec2(distance);
  return *dimensions / glm::dvec2(glm::max(size - 1, 1));
}

double Sheet::finestSpacing() const {
  const glm::dvec2 gap = spacing();
  if ((size.x > 1) != (size.y > 1)) return size.x > 1 ? gap.x : gap.y;
  return std::min(gap.x, gap.y);
}

double Sheet::breakingRatio(int axis) const {
  return mechanics.breaking > 1 ? mechanics.breaking : mechanics.breaking / spacing()[axis];
}

bool Sheet::contains(int u, int v) const {
  if (outline.shape == Outline::Shape::Rectangle) return true;
  const glm::dvec2 at{size.x > 1 ? u / (size.x - 1.0) : 0.5, size.y > 1 ? v / (size.y - 1.0) : 0.5};
  if (outline.shape == Outline::Shape::Disc) return glm::length(at - 0.5) <= 0.5 + 1e-9;
  const Image& image = outline.image.content->get();
  const auto column = static_cast<std::size_t>(std::lround(at.x * (image.width - 1)));
  const auto row = static_cast<std::size_t>(std::lround(at.y * (image.height - 1)));
  return image.pixels[4 * (row * static_cast<std::size_t>(image.width) + column) + 3] >= 128;
}

void Sheet::dropPose() {
  std::erase_if(setup, [](const ParticleEdit& line) { return std::holds_alternative<Pos>(line); });
  pose = nullptr;
}

Sheet Sheet::parameters() const {
  return {size,   base,      axisU,      axisV, dimensions, distance, outline,      velocity, jitter,
          fabric, mechanics, appearance, {},    seams,      shape,    subdivisions, mesh,     pose};
}

}  // namespace cloth
