#include "physics/forces/pressure.hpp"

#include <cmath>
#include <map>
#include <numbers>

#include "physics/model/mesh_model.hpp"

namespace cloth {
namespace {

/// By sheet, the share of its air that has escaped.
struct LostAir {
  std::map<int, double> shares;
  std::size_t bytes() const { return shares.size() * sizeof(*shares.begin()); }
  void archive(Archive& archive) { archive(shares); }
};

}  // namespace

float pressureIn(const Model& model, const State& state, int sheet) {
  const auto* lost = state.memory.find<LostAir>();
  const double left = lost != nullptr && lost->shares.contains(sheet) ? 1 - lost->shares.at(sheet) : 1;
  return static_cast<float>(model.sheets[sheet].pressure * left);
}

// The air leaves at Bernoulli's speed, from a ball of the sheet's area.
void leakAir(const Model& model, double seconds, State& state) {
  constexpr double kAirDensity = 1.2;
  for (int sheet = 0; sheet < std::ssize(model.sheets); ++sheet) {
    const MeshModel* mesh = model.sheets[sheet].mesh.get();
    if (mesh == nullptr || !mesh->mesh->isClosed || mesh->tornArea == 0) continue;
    const double volume = std::pow(mesh->mesh->area, 1.5) / (6 * std::sqrt(std::numbers::pi));
    const double speed = std::sqrt(2 * std::abs(model.sheets[sheet].pressure) / kAirDensity);
    double& lost = state.memory.get<LostAir>().shares[sheet];
    lost = std::min(lost + mesh->tornArea * speed * seconds / volume, 1.0);
  }
}

}  // namespace cloth
