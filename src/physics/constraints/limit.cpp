#include "physics/constraints/limit.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "physics/constants.hpp"
#include "physics/constraints/cell_limit.hpp"
#include "physics/constraints/link_limit.hpp"
#include "physics/model/mesh_edges.hpp"

namespace cloth {
namespace {

/// By sheet, the ratio to which obstacles have forced its limit; 0 while they have not.
struct ForcedRatios {
  std::vector<float> ratios;
  std::size_t bytes() const { return ratios.size() * sizeof(float); }
  void archive(Archive& archive) { archive(ratios); }
};

bool hasLimit(const Model& model) {
  return std::ranges::any_of(model.sheets, [](const SheetModel& sheet) { return sheet.limit > 0; });
}

/// A mesh's first rows stand for all of it.
float longestLinkRatio(const Block& rows, const SheetModel& sheet, const State& state,
                       const Field3& displacement) {
  if (!sheet.mesh) return worstLinkRatio(rows, sheet, state, displacement);
  return rows.begin == 0 ? worstEdgeRatio(*sheet.mesh, state.position, displacement) : 0;
}

/// The worst link's or cell's stretch, over that which its sheet allows.
float worstExcess(const Model& model, const State& state, std::span<const float> ratios,
                  const Field3& displacement) {
  return std::ranges::max(model.map(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
    if (sheet.limit == 0) return 0.0F;
    const float worst = std::max(longestLinkRatio(rows, sheet, state, displacement),
                                 worstCellRatio(model, state, rows, displacement));
    return (worst - 1) / std::max(ratios[rows.sheet] - 1, sheet.limit);
  }));
}

}  // namespace

std::vector<float> Limiter::ownRatios(const Model& model, const State& state) {
  std::vector<float> ratios;
  ratios.reserve(model.sheets.size());
  for (const SheetModel& sheet : model.sheets) ratios.push_back(1 + sheet.limit);
  if (const auto* forced = state.memory.find<ForcedRatios>())
    std::ranges::transform(ratios, forced->ratios, ratios.begin(),
                           [](float a, float b) { return std::max(a, b); });
  return ratios;
}

// Pins that are further apart than the limit allows would make it fight itself, so it gives way.
std::span<const float> Limiter::findRatios(const Model& model, const State& state,
                                           const Field3& displacement) {
  ratios_ = ownRatios(model, state);
  if (state.pins.empty()) return ratios_;
  tethers_.update(model, state);
  for (std::size_t sheet = 0; sheet < model.sheets.size(); ++sheet) {
    for (const auto [from, to, length] : tethers_.pinPairs[sheet]) {
      const glm::vec3 apart =
          state.position[to] - state.position[from] + displacement[to] - displacement[from];
      ratios_[sheet] = std::max(ratios_[sheet], glm::length(apart) / length);
    }
  }
  return ratios_;
}

// Once forced, the limit stays a little short of the longest link, and so draws the cloth back as soon as it
// can.
bool Limiter::review(const Model& model, bool isInContact, State& state) {
  if (!hasLimit(model)) return false;
  noMotion_.fit(state.slots());
  findRatios(model, state, noMotion_);
  std::vector<float>& forced = state.memory.get<ForcedRatios>().ratios;
  forced.resize(model.sheets.size());
  std::vector<float> worst(model.sheets.size());
  if (isInContact) {
    const auto ofBlocks = model.map(model.allRows, [&](const Block& rows, const SheetModel& sheet) {
      return std::pair(rows.sheet, sheet.limit > 0 ? longestLinkRatio(rows, sheet, state, noMotion_) : 0);
    });
    for (const auto& [sheet, ratio] : ofBlocks) worst[sheet] = std::max(worst[sheet], ratio);
  }
  bool gaveWay = false;
  for (std::size_t sheet = 0; sheet < forced.size(); ++sheet) {
    const float wanted = 1 + model.sheets[sheet].limit;
    const bool isForced = forced[sheet] > wanted || worst[sheet] > kForcedExcess * ratios_[sheet];
    forced[sheet] = isForced ? worst[sheet] / kYieldedExcess : 0;
    gaveWay |= wanted > 1 && ratios_[sheet] > kYieldedExcess * wanted;
  }
  return gaveWay;
}

void Limiter::tether(const Model& model, const State& state, Field3& displacement, float h) {
  if (state.pins.empty()) return;
  for (Field& drawn : tethers_.drawn) drawn.resize(tethers_.length[0].size());
  pullTethers(model, state, tethers_, ratios_, h, displacement);
}

void Limiter::limitAllButLinks(const Model& model, const State& state, Field3& displacement, float h) {
  if (!hasLimit(model)) return;
  shortenCells(model, state, ratios_, displacement);
  tether(model, state, displacement, h);
}

void Limiter::limit(const Model& model, const State& state, Field3& displacement, Field3& velocity, float h) {
  if (!hasLimit(model)) return;
  proposed_ = displacement;
  findRatios(model, state, displacement);
  tether(model, state, displacement, h);
  for (int pass = 0; pass < kMostLimitPasses; ++pass) {
    // Were the first pass to wait for a margin, the cloth would creep up to it and be jerked back, for ever.
    if (!(worstExcess(model, state, ratios_, displacement) > (pass == 0 ? 1 : kLimitSlack))) break;
    shortenCells(model, state, ratios_, displacement);
    for (std::size_t index = 0; index < model.sheets.size(); ++index) {
      const SheetModel& sheet = model.sheets[index];
      if (sheet.mesh && sheet.limit > 0)
        shortenEdges(*sheet.mesh, model.inverseMass, state.position, ratios_[index], displacement);
    }
    shortenLinks(model, state, displacement);
  }
  stopAlongCorrections(model, proposed_, displacement, h, velocity);
}

}  // namespace cloth
