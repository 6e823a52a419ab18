#include "physics/solvers/mesh/hot_spots.hpp"

#include <algorithm>
#include <cmath>

#include "physics/constants.hpp"

namespace cloth {

void HotSpots::choose(const Batches& batches, std::span<const float> errors,
                      std::span<std::uint8_t> extraSweeps) {
  float perBound = 1 / kHotError;
  const auto sweepsFor = [&](float error) {
    return std::isfinite(error) ? static_cast<int>(std::min(float(kMostExtraSweeps), error * perBound)) : 0;
  };
  const auto work = [&] {
    std::int64_t sum = 0;
    for (const float error : errors) sum += sweepsFor(error);
    return static_cast<float>(sum);
  };
  while (work() > kHotShare * static_cast<float>(errors.size()) + kFreeHotBatches) perBound *= 0.8F;
  for (std::size_t batch = 0; batch < errors.size(); ++batch) {
    extraSweeps[batch] = static_cast<std::uint8_t>(
        std::clamp<int>(extraSweeps[batch], sweepsFor(errors[batch]), sweepsFor(kHotSlack * errors[batch])));
  }

  sweeps_.clear();
  for (int sweep = 0; sweep < kMostExtraSweeps; ++sweep) {
    const std::size_t first = sweeps_.size();
    for (const Slab& slab : batches.ofTriangles.slabs) {
      for (const Run run : slab.runs) {
        for (int batch = run.begin; batch < run.end; ++batch) {
          if (extraSweeps[batch] <= sweep) continue;
          if (sweeps_.size() == first || sweeps_.back().sheet != slab.sheet)
            sweeps_.push_back({slab.sheet, {}});
          std::vector<Run>& runs = sweeps_.back().runs;
          if (batch == run.begin || runs.empty() || runs.back().end != batch) runs.push_back({batch, batch});
          ++runs.back().end;
        }
      }
    }
    if (sweeps_.size() == first) break;
  }
}

void HotSpots::relax(const MeshSubstep& substep) const {
  for (const Slab& sweep : sweeps_) relaxAgain(substep, sweep);
}

}  // namespace cloth
