#include "physics/dressing/letting_out.hpp"

#include "core/random.hpp"
#include "physics/model/mesh_model.hpp"

namespace cloth {
namespace {

/// Tension over density, in m²/s², as in a strip that hangs some metres long. Under much more, a cuff is
/// drawn deeper into the wrist in one substep than contact can answer, and never comes to rest.
constexpr double kSnugTension = 50;
/// Spacings. A triangle with a corner so near lies on the figure.
constexpr float kOnFigure = 0.6F;

}  // namespace

void letOut(int sheet, const Figure& figure, const Model& model, float spared, State& state) {
  if (figure.isEmpty()) return;
  const MeshModel& mesh = *model.sheets[sheet].mesh;
  const glm::vec2 snug =
      1.0 + spared + kSnugTension * mesh.membrane.density / glm::max(mesh.membrane.stretch, 1e-9);
  const float near = kOnFigure * static_cast<float>(mesh.mesh->spacing);
  std::vector<glm::vec2>& factors = state.meshes[sheet].letOut;
  factors.resize(mesh.triangles.size(), glm::vec2(1));
  for (int triangle = 0; triangle < std::ssize(factors); ++triangle) {
    const std::array<int, 3> slots = mesh.slotsOf(triangle);
    const auto isOnFigure = [&](int slot) {
      return figure.at(toFloat4(state.position[slot]), Figure::kWhole).distance < near;
    };
    if (std::ranges::none_of(slots, isOnFigure)) continue;
    for (const int axis : {kAxisU, kAxisV}) {
      glm::vec3 yarn(0);
      for (const int corner : {1, 2})
        yarn += (state.position[slots[corner]] - state.position[slots[0]]) *
                mesh.triangles[triangle].gradients[corner][axis];
      factors[triangle][axis] *= std::max(glm::length(yarn) / snug[axis], 1.0F);
    }
  }
  state.pinning ^= mixBits(~static_cast<std::uint64_t>(state.step) + mixBits(sheet));
}

}  // namespace cloth
