#include "physics/model/state_archive.hpp"

#include "physics/model/riding_pins.hpp"

namespace cloth {

void archiveState(Archive& archive, const Scene& scene, State& state) {
  // Naming them all makes a new member an error here, and not a copy that drifts.
  auto& [step, time, grids, meshes, stitches, dressedFor, links, topology, brokenLinks, origin, position,
         roundoff, velocity, pins, pinning, frays, obstacles, gustDrift, memory] = state;
  archive(step, time, grids, stitches, dressedFor, links, topology, brokenLinks, origin, position, roundoff,
          velocity, pinning, frays, obstacles, gustDrift, memory);
  for (auto& [mesh, isBroken, startsFlat, letOut] : meshes) archive(isBroken, startsFlat, letOut);

  std::vector<std::pair<int, PinPlace>> list(pins.begin(), pins.end());
  list.resize(archive.exchange(list.size()));
  for (auto& [slot, pin] : list) {
    auto& [anchor, offset, obstacle, seat] = pin;
    archive(slot, anchor, offset, obstacle);
    archiveSeat(archive, scene, pin);
  }
  pins = {list.begin(), list.end()};
}

}  // namespace cloth
