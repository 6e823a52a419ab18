// What the yarn solver carries from one substep to the next.
#pragma once

#include "physics/model/model.hpp"

namespace cloth {

struct YarnMemory {
  std::array<Field, 2> forceDensity;  ///< of each link: the tension to carry over, divided by its length
  ElasticStrain strain;
  Field shearShift;            ///< of each cell: how much softer its twist has lately needed it to be
  std::uint64_t topology = 0;  ///< that for which it stands

  /// At first it takes over the cloth as it is: links keep their length, and their tension is found in the
  /// first substep. Later it lets go of the tension of links that have broken.
  void follow(const Model& model, const State& state);

  std::size_t bytes() const { return sizeof(*this) + 6 * shearShift.size() * sizeof(float); }
  void archive(Archive& archive) { archive(forceDensity, strain.length, strain.shear, shearShift, topology); }
};

}  // namespace cloth
