// Where a line of crossings cuts a sheet in two, the smaller part is on the wrong side, and is drawn back
// through (Baraff, Witkin and Kass 2003). Any other line is made shorter (Volino and Magnenat-Thalmann 2006).
#include "physics/collision/response/untangling.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "geometry/disjoint_sets.hpp"

namespace cloth {
namespace {

constexpr int kUndivided = std::numeric_limits<int>::max();

class Untangler {
 public:
  Untangler(const Search& search, std::span<const Crossing> crossings, std::span<const int> regions)
      : search_(search),
        paths_(search.paths),
        crossings_(crossings),
        regions_(regions),
        sizes_(regions.size()) {
    for (int slot = 0; slot < std::ssize(regions); ++slot) {
      // A part that is pinned cannot be the one that goes.
      int& size = sizes_[regions[slot]];
      size = paths_[slot].inverseMass() > 0 && size != kUndivided ? size + 1 : kUndivided;
    }
  }

  std::vector<Contact> run() {
    // The two sides of each line, by the particles that take part in it.
    DisjointSets sides(paths_.size());
    for (const Crossing& crossing : crossings_) {
      sides.join(crossing.parts.edge[0], crossing.parts.edge[1]);
      for (const int corner : crossing.parts.face) sides.join(crossing.parts.face[0], corner);
    }
    const auto sideOf = [&](int point) {
      return paths_.isGuest(point) ? ~paths_.guest(point).collider : sides.find(point);
    };
    const auto lineOf = [&](const Crossing& crossing) {
      return std::pair(sideOf(crossing.parts.edge[0]), sideOf(crossing.parts.face[0]));
    };
    std::map<std::pair<int, int>, Line> lines;
    for (const Crossing& crossing : crossings_) {
      Line& line = lines[lineOf(crossing)];
      line.smallestPart = std::min(line.smallestPart, smallerPartAt(crossing));
    }
    for (const auto& [key, line] : std::map(lines)) lines[{key.second, key.first}];

    std::vector<const Crossing*> undivided;
    for (const Crossing& crossing : crossings_) {
      const auto [own, other] = lineOf(crossing);
      const int ownPart = lines[{own, other}].smallestPart;
      const int otherPart = lines[{other, own}].smallestPart;
      if (std::min(ownPart, otherPart) == kUndivided) {
        undivided.push_back(&crossing);
      } else if (std::pair(ownPart, own) <= std::pair(otherPart, other) &&
                 smallerPartAt(crossing) != kUndivided) {
        drawBack(crossing);
      }
    }
    if (undivided.empty()) return contacts_;

    listThirdCorners(undivided);
    for (const Crossing* crossing : undivided) {
      const auto [own, other] = lineOf(*crossing);
      lines[{own, other}].shortening += shorteningAt(*crossing);
      lines[{other, own}].shortening -= shorteningAt(*crossing);
    }
    for (const Crossing* crossing : undivided) {
      const auto [own, other] = lineOf(*crossing);
      // A line that ends in a fold has both of its sides in one piece, and each crossing goes its own way.
      shorten(*crossing, own == other ? shorteningAt(*crossing) : lines[{own, other}].shortening);
    }
    return contacts_;
  }

 private:
  /// As seen from one of its sides.
  struct Line {
    int smallestPart = kUndivided;
    glm::dvec3 shortening{0};
  };

  glm::dvec3 at(int point) const { return toVec3(paths_[point].start); }
  glm::dvec3 normalOf(const std::array<int, 3>& face) const {
    return glm::normalize(glm::cross(at(face[1]) - at(face[0]), at(face[2]) - at(face[0])));
  }
  std::pair<int, int> partAt(int particle) const { return {sizes_[regions_[particle]], regions_[particle]}; }

  int smallerPartAt(const Crossing& crossing) const {
    const auto [from, to] = crossing.parts.edge;
    if (paths_.isGuest(from) || regions_[from] == regions_[to]) return kUndivided;
    return std::min(partAt(from), partAt(to)).first;
  }

  /// Of a particle of the crossing's edge, against the place in the face where the edge passes.
  void add(const Crossing& crossing, int particle, glm::dvec3 normal, double distance) {
    const auto [a, b, c] = crossing.parts.face;
    const glm::vec3 weights = crossing.piercing.weights;
    Contact contact{{particle, a, b, c}, Float4{1, -weights.x, -weights.y, -weights.z}};
    Clearances clear = search_.cloth.clearancesAt(particle);
    if (paths_.isGuest(a)) {
      contact = Contact::ofPoint(particle);
      contact.collider = paths_.guest(a).collider;
    } else {
      clear = Clearances::between(clear, search_.cloth.clearancesAt(a));
    }
    contact.normal = toFloat4(normal);
    contact.reach = std::min(clear.thickness, clear.spacing / 2);
    contact.gap = static_cast<float>(distance) - contact.reach;
    contact.escapeSpeed = kUntanglingSpeed * clear.escapeSpeed;
    if (paths_[particle].inverseMass() > 0 || !contact.isOfPoint()) contacts_.push_back(contact);
  }

  void drawBack(const Crossing& crossing) {
    const auto [from, to] = crossing.parts.edge;
    const bool firstIsWrong = partAt(from) < partAt(to);
    const int wrong = firstIsWrong ? from : to;
    const glm::dvec3 normal =
        normalOf(crossing.parts.face) * (firstIsWrong == crossing.piercing.fromFront ? -1.0 : 1.0);
    add(crossing, wrong, normal, glm::dot(normal, at(wrong) - at(crossing.parts.face[0])));
  }

  void listThirdCorners(std::span<const Crossing* const> crossings) {
    std::vector<bool> isEnd(paths_.size());
    for (const Crossing* crossing : crossings)
      isEnd[crossing->parts.edge[0]] = isEnd[crossing->parts.edge[1]] = true;
    for (const Cluster& cluster : search_.cloth.tree().clusters()) {
      for (int face = 0; face < 2; ++face) {
        cluster.forEachLaneWith(Cell::kFace + face, [&](int lane) {
          const auto corner = [&](int k) { return cluster.corners[Cell::kFaces[face][k % 3]][lane]; };
          for (int k = 0; k < 3; ++k) {
            const int from = corner(k);
            const int to = corner(k + 1);
            if (isEnd[from] && isEnd[to]) thirdCorners_.emplace(std::minmax(from, to), corner(k + 2));
          }
        });
      }
    }
  }

  /// The way to move the edge that shortens the line most, in the triangles on either side of it.
  glm::dvec3 shorteningAt(const Crossing& crossing) const {
    const auto [from, to] = crossing.parts.edge;
    const glm::dvec3 edge = at(to) - at(from);
    const glm::dvec3 normal = normalOf(crossing.parts.face);
    glm::dvec3 sum(0);
    for (auto [third, end] = thirdCorners_.equal_range(std::minmax(from, to)); third != end; ++third) {
      const glm::dvec3 inwards = at(third->second) - at(from);
      // The line in that triangle. Its slope is bounded, as it grows without end where the two lie flat.
      const glm::dvec3 line = inwards - edge * (glm::dot(inwards, normal) / glm::dot(edge, normal));
      const glm::dvec3 along = line / std::max(glm::length(line), 1e-30);
      sum += along - normal * std::clamp(glm::dot(edge, along) / glm::dot(edge, normal), -10.0, 10.0);
    }
    return sum;
  }

  void shorten(const Crossing& crossing, glm::dvec3 direction) {
    const int particle = crossing.parts.edge[crossing.piercing.along < 0.5 ? 0 : 1];
    if (paths_.isGuest(particle) || !(glm::length(direction) > 1e-3)) return;
    add(crossing, particle, glm::normalize(direction), -search_.cloth.clearancesAt(particle).spacing);
  }

  const Search& search_;
  const Paths& paths_;
  std::span<const Crossing> crossings_;
  std::span<const int> regions_;
  std::vector<int> sizes_;  ///< by region
  std::multimap<std::pair<int, int>, int> thirdCorners_;
  std::vector<Contact> contacts_;
};

}  // namespace

std::vector<int> regionsBetween(const Search& search, std::span<const Crossing> crossings) {
  std::vector<std::pair<int, int>> cut;
  std::vector<bool> isEnd(search.paths.size());
  for (const Crossing& crossing : crossings) {
    cut.emplace_back(crossing.parts.edge[0], crossing.parts.edge[1]);
    isEnd[crossing.parts.edge[0]] = true;
  }
  std::ranges::sort(cut);
  DisjointSets sets(search.paths.slots());
  forEachEdge(search.cloth.tree().clusters(), [&](const Cluster&, int, int from, int to) {
    if (!isEnd[from] || !std::ranges::binary_search(cut, std::pair(from, to))) sets.join(from, to);
  });
  std::vector<int> regions(search.paths.slots());
  for (int slot = 0; slot < std::ssize(regions); ++slot) regions[slot] = sets.find(slot);
  return regions;
}

std::vector<Contact> untanglingContacts(const Search& search, std::span<const Crossing> crossings,
                                        std::span<const int> regions) {
  return crossings.empty() ? std::vector<Contact>() : Untangler(search, crossings, regions).run();
}

}  // namespace cloth
