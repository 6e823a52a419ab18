#include "physics/solvers/mesh/arrangement.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/field.hpp"
#include "geometry/bounds.hpp"

namespace cloth {
namespace {

/// Sorts items into colours, within each of which no two touch the same particle. forEachParticle(item,
/// visit) visits those of one item. `taken` is scratch with a zero for each particle, and is left so.
template <typename ForEachParticle>
std::vector<std::vector<int>> colour(std::vector<int> waiting, std::vector<std::uint64_t>& taken,
                                     const ForEachParticle& forEachParticle) {
  std::vector<std::vector<int>> colours;

  // A round has as many colours as a word has bits. Only the hub of a fan needs more.
  while (!waiting.empty()) {
    const std::size_t firstColour = colours.size();
    std::vector<int> left;
    for (const int item : waiting) {
      std::uint64_t near = 0;
      forEachParticle(item, [&](auto particle) { near |= taken[particle]; });
      if (~near == 0) {
        left.push_back(item);
        continue;
      }
      const int free = std::countr_one(near);
      forEachParticle(item, [&](auto particle) { taken[particle] |= std::uint64_t{1} << free; });
      if (firstColour + free == colours.size()) colours.emplace_back();
      colours[firstColour + free].push_back(item);
    }
    for (const int item : waiting) forEachParticle(item, [&](auto particle) { taken[particle] = 0; });
    waiting = std::move(left);
  }
  return colours;
}

std::vector<int> numbers(int first, int end) {
  std::vector<int> all(end - first);
  std::iota(all.begin(), all.end(), first);
  return all;
}

/// Halves them along their longest axis, again and again, so that a batch is a small patch of the cloth.
void orderByPlace(const ClothMesh& mesh, std::span<const Triangle> particles, std::span<int> elements) {
  constexpr std::size_t kPatch = 32;
  if (elements.size() <= kPatch) {
    std::ranges::sort(elements);
    return;
  }
  const auto placeOf = [&](int element) { return mesh.places[particles[element][0]]; };
  Bounds bounds;
  for (const int element : elements) bounds.add(toFloat4(placeOf(element) - placeOf(elements.front())));
  const std::size_t half = elements.size() / 2;
  std::ranges::nth_element(
      elements, elements.begin() + std::ssize(elements) / 2, {},
      [&, axis = bounds.longestAxis()](int element) { return std::pair(placeOf(element)[axis], element); });
  orderByPlace(mesh, particles, elements.first(half));
  orderByPlace(mesh, particles, elements.subspan(half));
}

}  // namespace

int Arrangement::batches() const { return places() / kWidestVector; }

void Arrangement::add(int sheet, const ClothMesh& mesh, std::span<const Triangle> particles, int ofSlab) {
  // Neighbouring slabs take turns, so two threads have as many each if the count is a multiple of four.
  const int wanted = divideUp(static_cast<int>(particles.size()), ofSlab);
  const int slabCount = wanted > 2 ? roundUp(wanted, 4) : wanted;
  const auto startOf = [&](std::int64_t slab) {
    return static_cast<int>(slab * std::ssize(particles) / slabCount);
  };
  const auto visitElement = [&](int element, const auto& visit) {
    std::ranges::for_each(particles[element], visit);
  };
  const auto visitSlab = [&](int slab, const auto& visit) {
    for (int element = startOf(slab), end = startOf(slab + 1); element < end; ++element)
      visitElement(element, visit);
  };

  std::vector<std::uint64_t> taken(mesh.places.size());
  const std::vector<std::vector<int>> slabColours = colour(numbers(0, slabCount), taken, visitSlab);
  phases.resize(std::max(phases.size(), slabColours.size()));
  for (std::size_t phase = 0; phase < slabColours.size(); ++phase) {
    for (const int slab : slabColours[phase]) phases[phase].push_back(static_cast<int>(slabs.size()) + slab);
  }

  for (int index = 0; index < slabCount; ++index) {
    Slab& slab = slabs.emplace_back(Slab{sheet, {}});
    std::vector<int> own = numbers(startOf(index), startOf(index + 1));
    orderByPlace(mesh, particles, own);
    for (const std::vector<int>& apart : colour(std::move(own), taken, visitElement)) {
      const int begin = batches();
      elements.insert(elements.end(), apart.begin(), apart.end());
      elements.resize(roundUp(elements.size(), kWidestVector), kEmpty);
      const int count = batches() - begin;
      const int runs = divideUp(count, Run::kMostBatches);
      for (int run = 0; run < runs; ++run)
        slab.runs.push_back({begin + run * count / runs, begin + (run + 1) * count / runs});
    }
  }
}

}  // namespace cloth
