// How a frame's vertices are joined. It describes any triangle mesh, and says nothing of what made it.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/layout.hpp"
#include "geometry/triangle_mesh.hpp"

namespace cloth {

/// The two ends of a line.
using Segment = std::array<std::uint32_t, 2>;

/// A link between two particles, which can stretch and break. A triangle's side need not be one.
struct ClothEdge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  float restLength = 0;
  bool operator==(const ClothEdge&) const = default;
};

/// The side of a triangle that a tear, a cut or a hole has laid open.
struct TornEdge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  std::uint32_t inner = 0;  ///< the triangle's third corner
};

/// What there is to draw of one sheet.
struct SheetTessellation {
  std::vector<Triangle> triangles;
  std::vector<TornEdge> tornEdges;
  std::vector<Segment> strands;      ///< edges that no triangle shows
  std::vector<std::uint32_t> loose;  ///< the vertices whose role is Loose
  std::vector<int> lostTriangles;    ///< of a mesh: those of its ClothMesh that are gone, rising
};

enum class VertexRole : std::uint8_t {
  Unused,  ///< it only keeps its place in the list, as one outside an outline does
  Loose,   ///< a particle with no edge
  Joined,  ///< a particle with an edge
  Welded,  ///< a further vertex of another's particle, across a seam
};

inline bool isParticle(VertexRole role) { return role == VertexRole::Loose || role == VertexRole::Joined; }

/// Two vertices that are one particle. Triangles may use either, each with its own UV. Edges and pins use
/// `particle` alone.
struct Weld {
  std::uint32_t vertex = 0;
  std::uint32_t particle = 0;
};

/// An outline keeps whole particles, which leaves a staircase. The rim is smooth if each outermost one is
/// drawn further out, by the sum of two vectors between its neighbours, each with its weight.
struct RimVertex {
  std::uint32_t vertex = 0;
  std::array<Segment, 2> tangents{};
  glm::vec2 weights{0};
};

/// Shared by all frames until a link breaks, so comparing pointers tells when to rebuild index buffers. All
/// indices are those of Frame::positions.
struct Topology {
  std::shared_ptr<const Layout> layout;  ///< shared until the run starts again
  std::vector<VertexRole> roles;         ///< by vertex
  std::vector<Weld> welds;               ///< in order of `vertex`
  std::vector<RimVertex> rim;
  Lazy<std::vector<SheetTessellation>> tessellation;  ///< by sheet
  Lazy<std::vector<std::vector<ClothEdge>>> edges;    ///< by sheet

  /// The vertex by which edges and pins know this one's particle.
  std::uint32_t particleOf(std::uint32_t vertex) const {
    if (roles[vertex] != VertexRole::Welded) return vertex;
    return std::ranges::lower_bound(welds, vertex, {}, &Weld::vertex)->particle;
  }
  /// The vertices whose role passes the test, in order.
  template <typename Test>
  std::vector<int> verticesWhere(Test test) const {
    std::vector<int> vertices;
    for (int vertex = 0; vertex < std::ssize(roles); ++vertex) {
      if (test(roles[vertex])) vertices.push_back(vertex);
    }
    return vertices;
  }
  /// Those of all sheets, in order.
  std::vector<Triangle> triangles() const {
    std::vector<Triangle> all;
    for (const SheetTessellation& sheet : *tessellation)
      all.insert(all.end(), sheet.triangles.begin(), sheet.triangles.end());
    return all;
  }
  std::vector<int> particles() const { return verticesWhere(isParticle); }
  std::vector<int> joinedParticles() const {
    return verticesWhere([](VertexRole role) { return role == VertexRole::Joined; });
  }
};

}  // namespace cloth
