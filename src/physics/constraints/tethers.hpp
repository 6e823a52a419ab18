// Long-range attachments (Kim, Chentanez and Müller 2012). Links pass a pull on one by one; a tether says at
// once that a particle can be no further from a pin than the cloth between them is long.
#pragma once

#include "physics/model/model.hpp"

namespace cloth {

struct Tethers {
  static constexpr int kPerParticle = 2;

  std::array<std::vector<std::int32_t>, kPerParticle> pin;  ///< the slots of the nearest pins
  std::array<Field, kPerParticle> length;  ///< of a path through whole cloth; infinite where there is none
  std::array<Field, kPerParticle> drawn;   ///< the share of itself by which it was last drawn in; for a gauge

  /// Each pin's path to its nearest other pin.
  struct PinPair {
    int from;
    int to;
    float length;
  };
  std::vector<std::vector<PinPair>> pinPairs;  ///< by sheet

  /// Measures the sheets that have a `Limit` again if their links or pins have changed.
  void update(const Model& model, const State& state);

 private:
  using Stamp = std::pair<std::uint64_t, std::uint64_t>;
  std::vector<Stamp> built_;
};

}  // namespace cloth
